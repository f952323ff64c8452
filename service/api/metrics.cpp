#include "api/metrics.hpp"

#include <algorithm>

#include "api/access.hpp"
#include "daemon/metrics.hpp"
#include "daemon/queue/leases.hpp"
#include "daemon/recording/suspects.hpp"
#include "history/counts/selection.hpp"
#include "store/queue/queue.hpp"
#include "store/tables/passing_logs.hpp"
#include "store/tables/repositories.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

constexpr std::size_t max_suspects_named = 50;
constexpr Metric deliveries_metric{"deliveries_total", "counter",
                                   "Webhook deliveries, by what became of them."};

void count_delivery(const std::string& outcome, double amount = 1) {
  process_metrics().add(deliveries_metric, {{"outcome", outcome}}, amount);
}

void count_answer(const std::string& path, unsigned status, std::string_view body = "") {
  process_metrics().add({"http_requests_total", "counter", "Requests that reached a route."},
                        {{"route", path}, {"status", std::to_string(status)}});
  if (!path.starts_with("/webhook")) return;
  if (status == 202) return count_delivery(contains(body, "queued") ? "queued" : "ignored");
  count_delivery(status == 401 ? "unauthorised" : status < 500 ? "malformed" : "failed");
}

template <typename Call>
auto counting_refusals(const std::string& path, Call call) {
  try {
    return call();
  } catch (const std::exception& error) {
    const auto* refusal = dynamic_cast<const HttpError*>(&error);
    count_answer(path, refusal != nullptr ? refusal->status() : 500);
    throw;
  }
}

void measure_route(Route& route) {
  if (route.guard) {
    route.guard = [path = route.path, guard = route.guard](const Request& request) {
      counting_refusals(path, [&] { guard(request); });
    };
  }
  route.handler = [path = route.path, handler = route.handler](const Request& request) {
    const auto start = std::chrono::steady_clock::now();
    Response response = counting_refusals(path, [&] { return handler(request); });
    process_metrics().observe(
        {"http_request_seconds", "histogram", "The time to carry out a request, once it has been received."},
        {{"route", path}}, std::chrono::steady_clock::now() - start);
    count_answer(path, response.status, response.body);
    return response;
  };
}

void add_gauge(Metrics& gauges, std::string_view name, std::string_view help, const Labels& labels,
               std::int64_t value) {
  gauges.add({name, "gauge", help}, labels, static_cast<double>(value));
}

void gauge_work(Metrics& gauges, Connection& db, Time now) {
  const QueueDepth queue = queue_depth(db, now);
  for (const auto& [state, count] : {std::pair("running", queue.running), std::pair("ready", queue.ready),
                                     std::pair("delayed", queue.delayed), std::pair("parked", queue.parked)})
    add_gauge(gauges, "queue_tasks", "Tasks in the queue.", {{"state", state}}, count);
  add_gauge(gauges, "queue_oldest_seconds",
            "The age of the oldest task that is neither parked nor a passing job's log.", {},
            queue.oldest / std::chrono::seconds(1));

  const PassingLogCounts logs = count_passing_logs(db);
  for (const auto& [outcome, count] : {std::pair("read", logs.read), std::pair("missing", logs.missing),
                                       std::pair("left_out", logs.left_out)})
    add_gauge(gauges, "passing_logs", "Passing jobs, by what became of their logs.", {{"outcome", outcome}},
              count);

  const std::vector<RepositoryStatus> statuses = repository_statuses(db);
  for (const auto& [kind, error] : {std::pair("polling", &RepositoryStatus::poll_error),
                                    std::pair("settings", &RepositoryStatus::settings_error),
                                    std::pair("webhook", &RepositoryStatus::webhook_error)}) {
    add_gauge(gauges, "repositories_in_error", "Repositories that cannot be read, counted up to 100.",
              {{"kind", kind}}, std::ssize(statuses) - std::ranges::count(statuses, "", error));
  }
}

void gauge_findings(Metrics& gauges, const Census& census, Time now) {
  const Selection all = select_hits(census, {.with_recovered = false});
  std::map<Verdict, std::int64_t> verdicts{
      {Verdict::flake, 0}, {Verdict::environment, 0}, {Verdict::code, 0}, {Verdict::unknown, 0}};
  for (const CountedJob* job : all.diagnosed) ++verdicts[all.verdict_of(*job)];
  for (const auto& [verdict, count] : verdicts)
    add_gauge(gauges, "failures", "Stored failed jobs.", {{"verdict", std::string(name_of(verdict))}}, count);
  std::size_t jobs = 0;
  for (const auto& block : census.blocks) jobs += block->jobs.size();
  add_gauge(gauges, "jobs", "Stored jobs that passed or failed.", {}, static_cast<std::int64_t>(jobs));

  const std::vector<PlaceRecord> suspects = current_suspects(census, std::nullopt, now);
  add_gauge(gauges, "suspect_hosts", "Hosts and nodes that are suspect.", {}, std::ssize(suspects));
  for (const PlaceRecord& suspect :
       std::span(suspects).first(std::min(suspects.size(), max_suspects_named))) {
    Labels labels{{"kind", std::string(name_of(suspect.attribute))}, {"host", suspect.name}};
    if (!suspect.cluster_name.empty()) labels.emplace_back("cluster", suspect.cluster_name);
    add_gauge(gauges, "suspect_host_info", "Names up to 50 of the suspects.", labels, 1);
  }
}

void gauge_quotas(Metrics& gauges, ForgeAccount& account, Time now) {
  const bool is_github = account.kind() == ForgeKind::github;
  for (const Quota& quota : account.quotas()) {
    const Labels labels{{"installation", quota.holder}};
    if (quota.allowance) {
      add_gauge(gauges, is_github ? "github_quota_remaining" : "gitlab_quota_remaining",
                "Requests that were left at the last reply.", labels, quota.allowance->remaining);
    }
    add_gauge(gauges, is_github ? "github_blocked_seconds" : "gitlab_blocked_seconds",
              "How much longer a rate limit holds calls back.", labels,
              std::max(quota.blocked_until - now, Duration()) / std::chrono::seconds(1));
  }
}

Response get_metrics(const Services& services, const ForgeAccounts& accounts) {
  const Time now = services.clock();
  Metrics gauges;
  bool is_up = true;
  try {
    const Census census = services.database.read([&](Connection& db) {
      gauge_work(gauges, db, now);
      return services.census->read(db);
    });
    gauge_findings(gauges, census, now);
  } catch (const StoreError& error) {
    report_store_error(error);
    is_up = false;
  }
  add_gauge(gauges, "database_up", "Whether the database answered this scrape.", {}, is_up ? 1 : 0);
  add_gauge(
      gauges, "build_info", "The release and its catalog.",
      {{"version", REDHERRING_VERSION}, {"catalog", services.configs.shared_matcher().catalog().version()}},
      1);
  for (ForgeAccount* account : accounts) gauge_quotas(gauges, *account, now);
  return {200, "text/plain; version=0.0.4; charset=utf-8", gauges.text() + process_metrics().text()};
}

}  // namespace

std::vector<Route> with_metrics(std::vector<Route> routes, const Settings& settings, const Services& services,
                                const ForgeAccounts& accounts) {
  routes.push_back(
      {.method = "GET",
       .path = "/metrics",
       .guard = [&](const Request& request) { require_operator(settings, request, services.clock()); },
       .handler = [&services, accounts](const Request&) { return get_metrics(services, accounts); }});
  for (Route& route : routes) measure_route(route);
  // An alert sees no increase in a series that starts with its first event.
  for (const char* outcome : {"queued", "ignored", "unauthorised", "malformed", "failed"})
    count_delivery(outcome, 0);
  return routes;
}

}  // namespace redherring
