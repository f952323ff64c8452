#include "api/scan.hpp"

#include <algorithm>

#include "store/tables/kept_logs.hpp"

namespace redherring {

LogScan::LogScan(const RequestScope& scope, const JobPage& page)
    : deadline_(std::chrono::steady_clock::now() + std::chrono::milliseconds(500)),
      keep_logs_days_(scope.services.settings.keep_logs_days),
      kept_(kept_log_keys(scope.db)),
      jobs_(select_hits(scope.census, scope.filter).first_hits()),
      earlier_(jobs_.size() - page.remaining(jobs_).size()) {}

bool LogScan::has_log(const SelectedHit& job) const {
  return std::ranges::binary_search(kept_, job.job->diagnosis->key);
}

Json LogScan::run(const std::function<bool(const SelectedHit&)>& read) const {
  const auto count_logs = [&](std::span<const SelectedHit> some) {
    return std::ranges::count_if(some, [&](const SelectedHit& job) { return has_log(job); });
  };
  std::size_t scanned = earlier_;
  std::int64_t logs = count_logs(earlier_jobs());
  for (bool wants_more = true; wants_more && scanned < jobs_.size(); ++scanned) {
    if (!has_log(jobs_[scanned])) continue;
    ++logs;
    wants_more = read(jobs_[scanned]) && std::chrono::steady_clock::now() < deadline_;
  }
  return {{"scanned", scanned},
          {"total", jobs_.size()},
          {"next", JobPage::next(jobs_, scanned)},
          {"read", logs},
          {"expired", std::ssize(jobs_) - logs - count_logs(jobs().subspan(scanned))},
          {"keep_logs_days", keep_logs_days_}};
}

Json encode_match(const Hit& stored) {
  const Job& job = stored.job;
  const Failure& failure = stored.failure;
  return {{"repo", stored.repository},
          {"id", job.id},
          {"job", or_null(job.name)},
          {"workflow", or_null(job.workflow)},
          {"branch", or_null(job.branch)},
          {"host", or_null(stored.host)},
          {"cluster_name", or_null(stored.nodes.cluster)},
          {"nodes", stored.nodes.all},
          {"blamed_nodes", stored.nodes.blamed},
          {"finished_at", format_time(job.finished_at)},
          {"verdict", name_of(failure.verdict)},
          {"signature", or_null(failure.cause.value_or(Cause{}).signature)},
          {"problem", stored.problem_id}};
}

}  // namespace redherring
