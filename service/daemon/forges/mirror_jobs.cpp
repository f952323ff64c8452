#include "daemon/forges/mirror_jobs.hpp"

#include <algorithm>

#include <re2/re2.h>

#include "model/mirror.hpp"

namespace redherring {

std::optional<std::int64_t> pull_request_in_name(std::string_view branch) {
  static const RE2 named(R"((?i)(?:#|(?:^|[/_-])(?:pr|pull)[/_-]?)(\d{1,9})(?:$|[/_-]))");
  std::int64_t number = 0;
  return RE2::PartialMatch(branch, named, &number) ? std::optional(number) : std::nullopt;
}

const std::vector<PullRequest>& MirrorJobs::open_pull_requests(const Repository& repository,
                                                               Time not_before) {
  if (const Time now = clock_(); listed_at_ < std::max(not_before, now - std::chrono::minutes(1))) {
    open_ = home_.list_pull_requests(repository, {});
    listed_at_ = now;
  }
  return open_;
}

Run MirrorJobs::get_run(const Repository& repository, std::int64_t run_id) {
  Run run = forge_.get_run(project_, own_run_id(run_id));
  run.id = run_id;
  run.pull_requests.clear();
  Trigger& trigger = run.trigger;
  const bool is_default = !trigger.from_fork && repository.is_default_branch(run.branch);
  if (!is_default) find_pull_requests(repository, run);

  const auto is_own = [&](const PullRequest& each) { return each.head_repository_id == repository.forge_id; };
  std::ranges::stable_partition(run.pull_requests, is_own);
  // Anyone can open a pull request from a copy of one of the repository's own branches.
  if (is_default || (std::ranges::none_of(run.pull_requests, is_own) && is_on_branch(repository, run))) {
    run.pull_requests.clear();
    trigger.head_repository_id = repository.forge_id;
  } else if (!run.pull_requests.empty()) {
    run.branch = run.pull_requests.front().branch;
    trigger.event = "pull_request";
    trigger.head_repository_id = run.pull_requests.front().head_repository_id;
  } else {
    trigger.head_repository_id.reset();
  }
  if (run.pull_requests.empty() && is_for_pull_request(trigger)) trigger.event = "push";
  trigger.from_fork = trigger.head_repository_id != repository.forge_id;
  return last_run_ = run;
}

void MirrorJobs::find_pull_requests(const Repository& repository, Run& run) {
  const auto is_at_commit = [&](const PullRequest& each) { return each.head_sha == run.sha; };
  // The list may be older than the push, also by a little more than the two clocks show.
  const bool is_listed = std::ranges::any_of(open_, is_at_commit);
  const Time not_before = is_listed ? Time() : run.updated_at + std::chrono::minutes(1);
  std::ranges::copy_if(open_pull_requests(repository, not_before), std::back_inserter(run.pull_requests),
                       is_at_commit);
  const std::optional<std::int64_t> number = pull_request_in_name(run.branch);
  if (!run.pull_requests.empty() || !number) return;

  const auto named = unless_gone([&] { return std::optional(home_.get_pull_request(repository, *number)); });
  if (!named) return;
  // It has been closed, or its head has moved on.
  if (home_.contains_commit(repository, named->head_sha, run.sha)) {
    run.pull_requests = {*named};
  } else if (std::ranges::count(forge_.commits_merged_by(project_, run.sha), named->head_sha) > 0) {
    run.pull_requests = {*named};
    run.sha = named->head_sha;
  }
}

bool MirrorJobs::is_on_branch(const Repository& repository, const Run& run) {
  if (run.trigger.from_fork || run.branch.empty()) return false;
  const std::string head = home_.head_of(repository, run.branch);
  return !head.empty() && home_.contains_commit(repository, head, run.sha);
}

std::vector<Run> MirrorJobs::latest_runs_of_branch(const Repository& /*repository*/,
                                                   const std::string& branch) {
  std::vector<Run> runs = forge_.latest_runs_of_branch(project_, branch);
  for (Run& run : runs) run.id = mirrored_run_id(project_.id, run.id);
  return runs;
}

std::vector<ListedJob> MirrorJobs::list_jobs(const Repository& repository, std::int64_t run_id) {
  if (last_run_.id != run_id) get_run(repository, run_id);
  std::vector<ListedJob> jobs = forge_.list_jobs(project_, own_run_id(run_id));
  for (auto& [job, revision] : jobs) {
    job.id.insert(0, mirrored_job_prefix);
    job.run_id = run_id;
    // Two mirrors may run jobs of one name on different machines.
    job.workflow += " (" + project_.path() + ')';
    job.sha = last_run_.sha;
    job.branch = last_run_.branch;
  }
  return jobs;
}

void MirrorJobs::fetch_log(const Repository& /*repository*/, const Job& job, const LogSink& sink) {
  forge_.fetch_log(
      project_, {.id = job.id.substr(mirrored_job_prefix.size()), .run_id = own_run_id(job.run_id.value())},
      sink);
}

void MirrorJobs::rerun_failed_jobs(const Repository& /*repository*/, std::int64_t run_id) {
  forge_.rerun_failed_jobs(project_, own_run_id(run_id));
}

}  // namespace redherring
