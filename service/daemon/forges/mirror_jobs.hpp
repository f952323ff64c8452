#pragma once

#include "forge/forge.hpp"

namespace redherring {

/// The number of the pull request that a mirror's branch is named for, as in "pr-12", "pr12_topic" or
/// "lab/heat#12". Anyone can name a branch so, so it only says where to look.
std::optional<std::int64_t> pull_request_in_name(std::string_view branch);

/// A mirror's runs and jobs, as if they were those of the repository that it mirrors, which each call names.
///
/// They have the ids of model/mirror.hpp. A mirror calls branches what it likes, and forks' commits arrive
/// there as its own. So a run takes its branch, its pull requests and its trust from where its commit is in
/// the repository. One whose commit is not found there gets no more trust than a fork's.
class MirrorJobs final : public JobSource {
 public:
  /// `project` is stored, and on `forge`. The repository is on `home`. Both forges must outlive this.
  MirrorJobs(Forge& forge, Repository project, Forge& home, Clock clock)
      : forge_(forge), project_(std::move(project)), home_(home), clock_(std::move(clock)) {}

  /// As they were at `not_before` or later, and within the last minute.
  const std::vector<PullRequest>& open_pull_requests(const Repository& repository, Time not_before = {});

  [[nodiscard]] std::string name() const override { return forge_.name(); }
  Quota quota_of(const Repository& /*repository*/) override { return forge_.quota_of(project_); }
  [[nodiscard]] std::int64_t requests_charged() const override { return forge_.requests_charged(); }
  Run get_run(const Repository& repository, std::int64_t run_id) override;
  std::vector<Run> latest_runs_of_branch(const Repository& repository, const std::string& branch) override;
  std::vector<ListedJob> list_jobs(const Repository& repository, std::int64_t run_id) override;
  void fetch_log(const Repository& repository, const Job& job, const LogSink& sink) override;
  void rerun_failed_jobs(const Repository& repository, std::int64_t run_id) override;

 private:
  /// Sets the run's pull requests and, where it tests a merge of one, its commit to that one's head.
  void find_pull_requests(const Repository& repository, Run& run);
  bool is_on_branch(const Repository& repository, const Run& run);

  Forge& forge_;
  Repository project_;
  Forge& home_;
  Clock clock_;
  std::vector<PullRequest> open_;
  Time listed_at_;
  Run last_run_;  ///< Its jobs are often listed next.
};

}  // namespace redherring
