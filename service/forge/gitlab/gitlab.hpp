/// The forge interface, on GitLab's REST API: a project is a repository, a pipeline a run, a merge request a
/// pull request, and a note a comment. Its members are defined in a file for each part of that API.
#pragma once

#include "forge/gitlab/session.hpp"

namespace redherring {

struct GitLabHook {
  std::string url;
  bool has_job_events = false;
  bool has_pipeline_events = false;
  std::string trouble;  ///< A sentence, where GitLab has disabled it.
};

struct GitLabToken {
  std::vector<std::string> scopes;
  std::optional<Time> expires_at;
};

class GitLab final : public Forge {
 public:
  /// `account` must outlive it.
  explicit GitLab(GitLabAccount& account, std::stop_token stop = {}) : session_(account, std::move(stop)) {}

  // What only GitLab has, for `doctor`.

  /// The author of its notes.
  std::string own_login();
  /// Empty where GitLab does not tell.
  std::optional<GitLabToken> describe_token();
  /// The project's own that lead to a redherring. Only a Maintainer may ask.
  std::vector<GitLabHook> list_own_hooks(const Repository& repository);

  [[nodiscard]] std::string name() const override { return "GitLab"; }
  [[nodiscard]] std::optional<Delivery> parse_delivery(std::string_view event,
                                                       std::string_view payload) const override;
  std::string find_webhook_trouble(const Repository& repository) override;
  void guard_writes(std::function<void()> check) override { session_.before_write = std::move(check); }
  void require_turn_to_write(const Repository& /*any*/) override { limiter().require_turn_to_write(); }
  void reserve_half_of_quota(const Repository& /*any*/) override { limiter().reserve_half_of_quota(); }
  void require_spare_quota(const Repository& /*any*/) override { limiter().require_spare_quota(); }
  Quota quota_of(const Repository& /*any*/) override { return limiter().quota(); }
  [[nodiscard]] std::int64_t requests_charged() const override { return session_.requests_charged(); }
  bool is_self(const Author& author) override { return author.login == own_login(); }

  // projects.cpp
  Repository get_repository(const std::string& name) override;
  Repository describe_repository(const Repository& repository) override;
  std::optional<RemoteFile> get_file(const Repository& repository, std::string_view path,
                                     const std::string& ref) override;
  std::vector<FolderEntry> list_folder(const Repository& repository, std::string_view path) override;
  bool contains_commit(const Repository& repository, const std::string& sha,
                       const std::string& ancestor) override;
  std::string commit_at(const Repository& repository, const std::string& branch, Time time) override;
  std::string head_of(const Repository& repository, const std::string& branch) override;
  std::vector<std::string> commits_merged_by(const Repository& repository, const std::string& sha) override;

  // runs.cpp
  Run get_run(const Repository& repository, std::int64_t run_id) override;
  std::optional<RunPage> get_run_page(const Repository& repository, const std::string& cursor,
                                      const std::string& version) override;
  std::vector<Run> list_runs_created(const Repository& repository, Time from, Time to) override;
  std::vector<Run> list_runs_of_commit(const Repository& repository, const std::string& sha) override;
  std::vector<Run> latest_runs_of_branch(const Repository& repository, const std::string& branch) override;
  std::vector<std::int64_t> runs_on_page(const Repository& repository, const PageAddress& address) override;
  std::optional<Repository> upstream_of_run(const Repository& fork, std::int64_t run_id) override;
  std::vector<ListedJob> list_jobs(const Repository& repository, std::int64_t run_id) override;
  Job get_job(const Repository& repository, std::int64_t job_id) override;
  void fetch_log(const Repository& repository, const Job& job, const LogSink& sink) override;
  void rerun_failed_jobs(const Repository& repository, std::int64_t run_id) override;

  // merge_requests.cpp
  PullRequest get_pull_request(const Repository& repository, std::int64_t number) override;
  std::vector<PullRequest> list_pull_requests(const Repository& repository,
                                              const PullRequestFilter& filter) override;
  bool is_base_branch(const Repository& repository, const std::string& branch) override;
  std::vector<std::string> list_changed_files(const Repository& repository, std::int64_t number) override;
  std::vector<Comment> list_comments(const Repository& repository, std::int64_t number) override;
  std::int64_t post_comment(const Repository& repository, std::int64_t number,
                            const std::string& body) override;
  void edit_comment(const Repository& repository, std::int64_t number, std::int64_t id,
                    const std::string& body) override;
  void delete_comment(const Repository& repository, std::int64_t number, std::int64_t id) override;

 private:
  RateLimiter& limiter() { return session_.account().limiter; }

  GitLabSession session_;
};

}  // namespace redherring
