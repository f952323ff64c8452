#include "api/metrics.hpp"

#include <algorithm>

#include <prometheus/gauge.h>
#include <prometheus/text_serializer.h>

#include "daemon/metrics.hpp"
#include "daemon/queue/leases.hpp"
#include "daemon/recording/suspects.hpp"
#include "history/counts/selection.hpp"
#include "read/bytes/clean.hpp"
#include "store/queue/queue.hpp"
#include "store/tables/passing_logs.hpp"
#include "store/tables/repositories.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

constexpr std::size_t max_suspects_named = 50;

template <typename Result>
void report_refusals(std::function<Result(const Request&)>& step,
                     const std::function<void(unsigned)>& report) {
  if (!step) return;
  step = [report, inner = std::move(step)](const Request& request) {
    try {
      return inner(request);
    } catch (const std::exception& error) {
      const auto* refusal = dynamic_cast<const HttpError*>(&error);
      report(refusal != nullptr ? refusal->status() : 500);
      throw;
    }
  };
}

void add_gauge(prometheus::Registry& gauges, const std::string& name, const std::string& help,
               const prometheus::Labels& labels, std::int64_t value) {
  // Prometheus drops the whole scrape for one name that is not UTF-8.
  prometheus::Labels cleaned;
  for (const auto& [label, text] : labels) cleaned[label] = squeeze(clean(text));
  prometheus::BuildGauge()
      .Name("redherring_" + name)
      .Help(help)
      .Register(gauges)
      .Add(cleaned)
      .Increment(static_cast<double>(value));
}

void gauge_work(prometheus::Registry& gauges, Connection& db, Time now) {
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

void gauge_findings(prometheus::Registry& gauges, const Census& census, Time now) {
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
    prometheus::Labels labels{{"kind", std::string(name_of(suspect.attribute))}, {"host", suspect.name}};
    if (!suspect.cluster_name.empty()) labels.emplace("cluster", suspect.cluster_name);
    add_gauge(gauges, "suspect_host_info", "Names up to 50 of the suspects.", labels, 1);
  }
}

void gauge_quotas(prometheus::Registry& gauges, ForgeAccount& account, Time now) {
  const bool is_github = account.kind() == ForgeKind::github;
  for (const Quota& quota : account.quotas()) {
    const prometheus::Labels labels{{"installation", quota.holder}};
    if (quota.allowance) {
      add_gauge(gauges, is_github ? "github_quota_remaining" : "gitlab_quota_remaining",
                "Requests that were left at the last reply.", labels, quota.allowance->remaining);
    }
    add_gauge(gauges, is_github ? "github_blocked_seconds" : "gitlab_blocked_seconds",
              "How much longer a rate limit holds calls back.", labels,
              std::max(quota.blocked_until - now, Duration()) / std::chrono::seconds(1));
  }
}

}  // namespace

void watch_refusals(Route& route, const std::function<void(unsigned)>& report) {
  report_refusals(route.guard, report);
  report_refusals(route.handler, report);
}

void measure_route(Route& route) {
  const auto count = [path = route.path](unsigned status) {
    process_metrics().http_requests.Add({{"route", path}, {"status", std::to_string(status)}}).Increment();
  };
  watch_refusals(route, count);
  route.handler = [count, path = route.path, handler = std::move(route.handler)](const Request& request) {
    const auto start = std::chrono::steady_clock::now();
    Response response = handler(request);
    observe_duration(process_metrics().http_request_seconds, {{"route", path}},
                     std::chrono::steady_clock::now() - start);
    count(response.status);
    return response;
  };
}

Response get_metrics(const Services& services, const ForgeAccounts& accounts) {
  const Time now = services.clock();
  prometheus::Registry gauges;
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
  const prometheus::TextSerializer text;
  return {200, "text/plain; version=0.0.4; charset=utf-8",
          text.Serialize(gauges.Collect()) + text.Serialize(process_metrics().registry.Collect())};
}

}  // namespace redherring
