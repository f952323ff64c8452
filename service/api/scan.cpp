#include "api/scan.hpp"

namespace redherring {

Json scan_jobs(const RequestScope& scope, const JobPage& page,
               const std::function<bool(const SelectedHit&)>& read) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(500);
  std::vector<SelectedHit> jobs = select_hits(scope.census, scope.filter).first_hits();
  const auto remaining = page.remaining(jobs);
  std::size_t seen = 0;
  for (bool wants_more = true; wants_more && seen < remaining.size();)
    wants_more = read(remaining[seen++]) && std::chrono::steady_clock::now() < deadline;
  return {{"scanned", jobs.size() - remaining.size() + seen},
          {"total", jobs.size()},
          {"next", JobPage::next(remaining, seen)}};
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
