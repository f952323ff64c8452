#include "daemon/intake/pass_finder.hpp"

#include <algorithm>

namespace redherring {
namespace {

/// Each costs a request. A job may have passed in a run that failed, but less often.
constexpr int max_runs_searched = 6;
constexpr int max_failed_runs_searched = 3;

}  // namespace

std::optional<Job> PassFinder::latest_pass(const Job& failed) {
  if (!newest_) newest_ = forge_.get_run_page(repository_, "", "");
  if (!newest_ || !newest_->repository || !failed.run_id) return std::nullopt;
  repository_id_ = newest_->repository->forge_id;
  const std::string workflow_file = workflow_file_of(failed, newest_->runs);
  if (auto pass = latest_pass_in(newest_->runs, failed, workflow_file)) return pass;
  if (!of_default_branch_)
    of_default_branch_ =
        forge_.latest_runs_of_branch(repository_, forge_.describe_repository(repository_).default_branch);
  return latest_pass_in(*of_default_branch_, failed, workflow_file);
}

std::optional<Job> PassFinder::latest_pass_in(const std::vector<Run>& runs, const Job& failed,
                                              const std::string& workflow_file) {
  int searched = 0;
  int failed_searched = 0;
  for (const Run& run : runs) {
    if (run.trigger.workflow_file != workflow_file || run.trigger.head_repository_id != repository_id_ ||
        (run.has_failed && ++failed_searched > max_failed_runs_searched))
      continue;
    if (++searched > max_runs_searched) break;
    std::optional<Job> latest;
    for (const ListedJob& listed : jobs_of(run.id)) {
      const Job& job = listed.job;
      if (job.name == failed.name && job.conclusion == Conclusion::success &&
          (!latest || job.attempt > latest->attempt))
        latest = job;
    }
    if (latest) return latest;
  }
  return std::nullopt;
}

const std::vector<ListedJob>& PassFinder::jobs_of(std::int64_t run_id) {
  if (!jobs_.contains(run_id)) jobs_.emplace(run_id, forge_.list_jobs(repository_, run_id));
  return jobs_.at(run_id);
}

std::string PassFinder::workflow_file_of(const Job& job, const std::vector<Run>& runs) {
  const std::int64_t id = job.run_id.value_or(0);
  if (const auto own = std::ranges::find(runs, id, &Run::id); own != runs.end())
    return own->trigger.workflow_file;
  if (!workflow_files_.contains(id))
    workflow_files_.emplace(id, forge_.get_run(repository_, id).trigger.workflow_file);
  return workflow_files_.at(id);
}

}  // namespace redherring
