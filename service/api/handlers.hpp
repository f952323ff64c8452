/// One function for each route; openapi.yaml describes them. Each throws HttpError to refuse.
#pragma once

#include <vector>

#include "config/settings.hpp"
#include "daemon/queue/queue_gauge.hpp"
#include "daemon/services.hpp"
#include "http/message.hpp"

namespace redherring {

Response post_webhook(const Services& services, const Settings& settings, QueueGauge& queue,
                      const Request& request);
Response post_gitlab_webhook(const Services& services, const Settings& settings, QueueGauge& queue,
                             const Request& request);
Response post_log(const Services& services, const Request& request);
Response get_log(const Services& services, const Request& request);
Response get_failures(const Services& services, const Request& request);
Response get_failure(const Services& services, const Request& request);
Response get_overview(const Services& services, const Request& request);
Response get_trends(const Services& services, const Request& request);
Response get_filters(const Services& services, const Request& request);
Response get_problems(const Services& services, const Request& request);
Response get_problem(const Services& services, const Request& request);
Response get_tests(const Services& services, const Request& request);
Response get_test(const Services& services, const Request& request);
Response get_hosts(const Services& services, const Request& request);
Response get_host(const Services& services, const Request& request);
Response get_images(const Services& services, const Request& request);
Response get_signatures(const Services& services, const Request& request);
Response post_signature_search(const Services& services, const Request& request);
Response post_diagnose(const Services& services, const Request& request);
Response post_draft(const Services& services, const Request& request);
Response post_trial(const Services& services, const Request& request);
Response get_audit(const Services& services, const Request& request);
Response get_status(const Services& services, const Request& request);

Response get_session(const Services& services, const Settings& settings, const Request& request);
Response post_session(const Services& services, const Settings& settings, const Request& request);
Response delete_session(const Services& services, const Settings& settings, const Request& request);

/// The dashboard's files and the API's description, which hold no data and are open to all.
std::vector<Route> static_routes();

}  // namespace redherring
