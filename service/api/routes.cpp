#include "api/routes.hpp"

#include <algorithm>

#include "api/access.hpp"
#include "api/encode.hpp"
#include "api/handlers.hpp"
#include "api/metrics.hpp"
#include "api/search.hpp"
#include "api/webhook.hpp"
#include "daemon/queue/leases.hpp"

namespace redherring {
namespace {

/// Neither forge sends anything larger.
constexpr std::uint64_t max_delivery_bytes = std::uint64_t{25} << 20;
constexpr std::uint64_t max_upload_bytes = std::uint64_t{2} << 30;
constexpr std::uint64_t max_pasted_bytes = std::uint64_t{256} << 20;
constexpr std::uint64_t max_form_bytes = std::uint64_t{1} << 20;
constexpr std::uint64_t max_excerpt_bytes = std::uint64_t{64} << 10;
/// Anyone can send one, and JSON of this size cannot nest deep enough to harm.
constexpr std::uint64_t max_login_bytes = std::uint64_t{4} << 10;

using Handler = std::function<Response(const Services&, const Request&)>;

}  // namespace

std::vector<Route> make_routes(const Settings& settings, const Services& services,
                               const ForgeAccounts& accounts, const std::function<void()>& wake) {
  const auto operator_only = [&](const Request& request) {
    require_operator(settings, request, services.clock());
  };
  const auto signed_only = [&settings](const Request& request) {
    if (settings.webhook_secret.empty()) {
      throw HttpError(401,
                      "deliveries are refused until the daemon is started with REDHERRING_WEBHOOK_SECRET");
    }
    if (request.header("x-hub-signature-256").empty()) {
      throw HttpError(401, "the delivery is not signed; give the webhook its secret");
    }
  };
  const auto stored = [&services, wake](Handler handler) {
    return [&services, wake, handle = std::move(handler)](const Request& request) {
      try {
        Response response = handle(services, request);
        if (request.method == "POST") wake();
        return response;
      } catch (const StoreError& error) {
        report_store_error(error);
        throw HttpError(503, "the database is not available, and nothing was stored",
                        "The daemon cannot reach its database.");
      }
    };
  };
  const auto gitlab_only = [&settings](const Request& request) {
    if (settings.gitlab_secret.empty())
      throw HttpError(401,
                      "deliveries are refused until the daemon is started with REDHERRING_GITLAB_SECRET");
    if (request.header("x-gitlab-token").empty() && request.header("webhook-signature").empty())
      throw HttpError(401, "the delivery has no token and is not signed; give the webhook its secret");
  };
  const auto webhook = [&, queue = std::make_shared<QueueGauge>()](const std::string& path, auto guard,
                                                                   auto handler) {
    return counting_refused_deliveries(
        {.method = "POST",
         .path = path,
         .lane = Lane::urgent,
         .max_body_bytes = max_delivery_bytes,
         .guard = guard,
         .handler = stored([&settings, queue, handler](const Services& with, const Request& request) {
           return handler(with, settings, *queue, request);
         })});
  };
  const auto listing = [&](const std::string& path, const Handler& handler) {
    return Route{.method = "GET", .path = path, .guard = operator_only, .handler = stored(handler)};
  };
  const auto reading_log = [&](const std::string& path, std::uint64_t max_bytes, const Handler& handler) {
    return Route{"POST", path, Lane::bulk, max_bytes, true, operator_only, stored(handler)};
  };
  const auto session = [&](const std::string& method, auto handler) {
    return Route{
        .method = method,
        .path = "/api/v1/session",
        .max_body_bytes = method == "POST" ? max_login_bytes : 0,
        .handler = [&, handler](const Request& request) { return handler(services, settings, request); }};
  };

  std::vector<Route> routes{
      webhook("/webhook", signed_only, post_webhook),
      webhook("/webhook/gitlab", gitlab_only, post_gitlab_webhook),
      reading_log("/api/v1/logs", max_upload_bytes, post_log),
      reading_log("/api/v1/diagnose", max_pasted_bytes, post_diagnose),
      reading_log("/api/v1/signatures/draft", max_pasted_bytes, post_draft),
      {.method = "POST",
       .path = "/api/v1/signatures/try",
       .lane = Lane::bulk,
       .max_body_bytes = max_form_bytes,
       .guard = operator_only,
       .handler = stored(post_trial)},
      {.method = "POST",
       .path = "/api/v1/signatures/find",
       .max_body_bytes = max_excerpt_bytes,
       .guard = operator_only,
       .handler = stored(post_signature_search)},
      session("GET", get_session),
      session("POST", post_session),
      session("DELETE", delete_session),
      listing("/api/v1/overview", get_overview),
      listing("/api/v1/trends", get_trends),
      listing("/api/v1/filters", get_filters),
      listing("/api/v1/problem", get_problem),
      listing("/api/v1/failure", get_failure),
      listing("/api/v1/host", get_host),
      listing("/api/v1/images", get_images),
      listing("/api/v1/search",
              [memory = std::make_shared<SearchMemory>()](const Services& with, const Request& request) {
                return get_search(with, *memory, request);
              }),
      listing("/api/v1/signatures", get_signatures),
      listing("/api/v1/audit", get_audit),
      listing("/api/v1/logs", get_log),
      listing("/api/v1/failures", get_failures),
      listing("/api/v1/problems", get_problems),
      listing("/api/v1/tests", get_tests),
      listing("/api/v1/test", get_test),
      listing("/api/v1/hosts", get_hosts),
      listing("/api/v1/status", get_status),
      {.method = "GET",
       .path = "/metrics",
       .guard = operator_only,
       .handler = [&services, accounts](const Request&) { return get_metrics(services, accounts); }},
      {.method = "GET",
       .path = "/healthz",
       .lane = Lane::network,
       .handler =
           [](const Request&) {
             return json_response({{"status", "ok"}});
           }},
  };
  std::ranges::move(static_routes(), std::back_inserter(routes));
  for (Route& route : routes) measure_route(route);
  return routes;
}

}  // namespace redherring
