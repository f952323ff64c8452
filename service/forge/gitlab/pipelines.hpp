/// Finds a project's pipelines, and what each of them tests.
///
/// Each pipeline is a run, a child too, as if it were another workflow. Three kinds take more than one
/// request:
/// - A child is in no list but its own, and does not name its parent. Its name, which tells its jobs from
///   their namesakes in other children, is that of the trigger job, and is found from the top down.
/// - One for merged results tests a temporary commit, whose second parent is the merge request's head.
/// - One for a fork's merge request runs in the fork, and only that merge request lists it.
#pragma once

#include "forge/gitlab/session.hpp"

namespace redherring {

struct ChildPipeline {
  Pipeline pipeline;
  std::string name;  ///< Those of the trigger jobs that lead to it, each after " / ".
};

/// Every call throws as the session's do. The session must outlive it.
class Pipelines {
 public:
  Pipelines(GitLabSession& session, const Repository& repository)
      : session_(session), account_(session.account()), project_(session.project(repository)) {}

  [[nodiscard]] const GitLabProject& project() const { return project_; }

  /// Calls `request` with the id of the project in which the pipeline ran, which may be a fork.
  void ask_about(std::int64_t pipeline_id, const std::function<void(std::int64_t project_id)>& request);
  Pipeline fetch(std::int64_t pipeline_id);
  /// Those that were retried too, with their attempts. Returns the latest attempt beside them.
  std::pair<std::vector<Build>, std::int64_t> builds_of(std::int64_t pipeline_id);

  PipelineSubject subject_of(const Pipeline& pipeline);
  PipelineSubject subject_of(std::int64_t pipeline_id);
  /// The one that it is for or, for a branch's pipeline, the open ones from that branch.
  std::vector<PullRequest> merge_requests_of(const PipelineSubject& subject);

  /// Its children and theirs, but none in another project.
  std::vector<ChildPipeline> descendants_of(const Pipeline& pipeline);
  /// The newest hundred, without children, wherever they ran.
  std::vector<Pipeline> of_merge_request(const PullRequest& merge_request);
  /// The hundred that changed last. `state` is "opened" or "all".
  std::vector<MergeRequest> latest_merge_requests(std::string_view state);

  enum class Freshness { recent, now };
  /// Those that ran in forks for these, with their children. A fork whose logs have fewer readers than this
  /// project's notes is left out.
  std::vector<Pipeline> in_forks(const std::vector<MergeRequest>& merge_requests, Freshness freshness);
  /// Where this project is such a fork, and the pipeline is for such a merge request: the project that has
  /// it.
  std::optional<Repository> upstream_of(std::int64_t pipeline_id);

 private:
  std::optional<GitLabAccount::ForkPipeline> search_forks(std::int64_t pipeline_id);
  /// The first page alone.
  std::vector<Pipeline> list(const std::string& path, std::int64_t project_id);
  std::optional<PullRequest> named_merge_request(const Pipeline& pipeline);
  std::string name_of_child(const Pipeline& child);
  void note_fork_pipeline(const Pipeline& pipeline, std::int64_t merge_request);

  GitLabSession& session_;
  GitLabAccount& account_;
  GitLabProject project_;
};

PullRequest get_merge_request(GitLabSession& session, const std::string& project, std::int64_t number);
/// `filter` is a query, such as "state=opened".
std::vector<PullRequest> list_merge_requests(GitLabSession& session, const std::string& project,
                                             const std::string& filter);
/// None unless it is a merge commit that GitLab still has.
std::vector<std::string> parents_of_merge(GitLabSession& session, const std::string& project,
                                          const std::string& sha);

}  // namespace redherring
