#include "api/webhook.hpp"

#include "api/encode.hpp"
#include "api/handlers.hpp"
#include "api/metrics.hpp"
#include "daemon/metrics.hpp"
#include "daemon/queue/tasks.hpp"
#include "forge/github/webhook.hpp"
#include "forge/gitlab/webhook.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

prometheus::Counter& deliveries_that_were(const std::string& outcome) {
  return process_metrics().deliveries.Add({{"outcome", outcome}});
}

std::string condensed_payload_of(const Request& request) {
  // curl labels every body as a form unless it is told otherwise.
  const bool is_form =
      contains(to_lower(request.header("content-type")), "application/x-www-form-urlencoded");
  std::string_view body = request.body;
  if (!is_form || trim(body).starts_with('{')) return condense_github_delivery(body);
  // Only this field is decoded, since there may be millions.
  while (!body.starts_with("payload=")) {
    if (!contains(body, "&")) throw HttpError(400, "the form has no field \"payload\"");
    body.remove_prefix(body.find('&') + 1);
  }
  return condense_github_delivery(parse_form(body.substr(0, body.find('&'))).at("payload"));
}

/// Without a task, the delivery is of no interest. That is no error, for which GitLab would disable the
/// webhook.
Response accept_delivery(const Services& services, const Settings& settings, QueueGauge& queue,
                         const std::optional<Task>& task) {
  if (task) {
    if (queue.read(services.database) >= settings.max_queue)
      throw HttpError(
          503, "the queue is full (max_queue), so this was not stored; /api/v1/status says what holds it up");
    services.database.write_queue([&](Connection& db) { enqueue(db, *task, services.clock()); });
  }
  const std::string outcome = task ? "queued" : "ignored";
  deliveries_that_were(outcome).Increment();
  return json_response({{"status", outcome}}, 202);
}

}  // namespace

Route counting_refused_deliveries(Route route) {
  // An alert sees no increase in a series that starts with its first event.
  for (const char* outcome : {"queued", "ignored", "unauthorised", "malformed", "failed"})
    deliveries_that_were(outcome);
  watch_refusals(route, [](unsigned status) {
    deliveries_that_were(status == 401 ? "unauthorised" : status < 500 ? "malformed" : "failed").Increment();
  });
  return route;
}

Response post_webhook(const Services& services, const Settings& settings, QueueGauge& queue,
                      const Request& request) {
  if (!is_authentic(settings.webhook_secret, request.body, request.header("x-hub-signature-256"))) {
    throw HttpError(
        401, "the signature does not match; the webhook's secret must equal REDHERRING_WEBHOOK_SECRET");
  }
  const std::string event = request.header("x-github-event");
  std::string payload;
  bool is_of_interest = false;
  try {
    payload = condensed_payload_of(request);
    const std::optional<Delivery> delivery = parse_github_delivery(event, payload);
    is_of_interest = delivery && settings.allows_owner(delivery->owner);
  } catch (const PayloadError& error) {
    throw HttpError(400, std::string("bad payload: ") + error.what());
  }
  if (event.empty()) throw HttpError(400, "the header X-GitHub-Event is missing");
  return accept_delivery(services, settings, queue,
                         is_of_interest ? std::optional(delivery_task(event, payload)) : std::nullopt);
}

Response post_gitlab_webhook(const Services& services, const Settings& settings, QueueGauge& queue,
                             const Request& request) {
  const GitLabProof proof{request.header("x-gitlab-token"), request.header("webhook-id"),
                          request.header("webhook-timestamp"), request.header("webhook-signature")};
  if (!is_from_gitlab(settings.gitlab_secret, request.body, proof, services.clock())) {
    throw HttpError(401,
                    "the webhook's secret token or signing token must equal REDHERRING_GITLAB_SECRET, and a "
                    "signature must be less than five minutes old");
  }
  std::optional<CondensedHook> hook;
  try {
    hook = condense_gitlab_hook(request.body);
  } catch (const PayloadError& error) {
    throw HttpError(400, std::string("bad payload: ") + error.what());
  }
  const bool is_of_interest = hook && (hook->repository.name.empty() || settings.serves(hook->repository));
  return accept_delivery(
      services, settings, queue,
      is_of_interest ? std::optional(delivery_task(gitlab_event, hook->payload)) : std::nullopt);
}

}  // namespace redherring
