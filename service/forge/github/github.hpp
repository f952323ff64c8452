/// The forge interface, on GitHub's REST API. Its members are defined in a file for each part of that API.
#pragma once

#include "forge/forge.hpp"
#include "forge/github/session.hpp"

namespace redherring {

class GitHub final : public Forge, public Tracker {
 public:
  /// `account` must outlive it.
  explicit GitHub(GitHubAccount& account, std::stop_token stop = {}) : session_(account, std::move(stop)) {}

  /// For what only GitHub has: see app.hpp.
  Session& session() { return session_; }

  Tracker& tracker() override { return *this; }
  [[nodiscard]] std::string name() const override;
  [[nodiscard]] std::optional<Delivery> parse_delivery(std::string_view event,
                                                       std::string_view payload) const override;
  void guard_writes(std::function<void()> check) override;
  void require_turn_to_write(const Repository& repository) override;
  void reserve_half_of_quota(const Repository& repository) override;
  void require_spare_quota(const Repository& repository) override;
  Quota quota_of(const Repository& repository) override;
  [[nodiscard]] std::int64_t requests_charged() const override;
  bool is_self(const Author& author) override;
  bool may_write(const Repository& repository, const std::string& login) override;
  void find_installed(const OwnerFilter& is_wanted, const RepositorySink& sink) override;
  Repository get_repository(const std::string& name) override;
  Repository describe_repository(const Repository& repository) override;
  std::optional<RemoteFile> get_file(const Repository& repository, std::string_view path,
                                     const std::string& ref) override;
  std::vector<FolderEntry> list_folder(const Repository& repository, std::string_view path) override;
  void commit_file(const Repository& repository, const std::string& branch, const RemoteFile& file,
                   const std::string& message) override;
  bool contains_commit(const Repository& repository, const std::string& sha,
                       const std::string& ancestor) override;
  std::string commit_at(const Repository& repository, const std::string& branch, Time time) override;
  std::string head_of(const Repository& repository, const std::string& branch) override;
  void create_branch(const Repository& repository, const std::string& branch,
                     const std::string& sha) override;
  void delete_branch(const Repository& repository, const std::string& branch) override;
  Run get_run(const Repository& repository, std::int64_t run_id) override;
  std::optional<RunPage> get_run_page(const Repository& repository, const std::string& cursor,
                                      const std::string& version) override;
  std::vector<Run> list_runs_created(const Repository& repository, Time from, Time to) override;
  std::vector<Run> list_runs_of_commit(const Repository& repository, const std::string& sha) override;
  std::vector<Run> latest_runs_of_branch(const Repository& repository, const std::string& branch) override;
  std::vector<ListedJob> list_jobs(const Repository& repository, std::int64_t run_id) override;
  Job get_job(const Repository& repository, std::int64_t job_id) override;
  void fetch_log(const Repository& repository, const Job& job, const LogSink& sink) override;
  std::vector<std::string> list_annotations(const Repository& repository, const Job& job) override;
  void rerun_failed_jobs(const Repository& repository, std::int64_t run_id) override;
  PullRequest get_pull_request(const Repository& repository, std::int64_t number) override;
  std::vector<PullRequest> list_pull_requests(const Repository& repository,
                                              const PullRequestFilter& filter) override;
  bool is_base_branch(const Repository& repository, const std::string& branch) override;
  std::vector<std::string> list_changed_files(const Repository& repository, std::int64_t number) override;
  std::int64_t open_pull_request(const Repository& repository, const NewPullRequest& draft) override;
  FeedPage first_feed_page(const Repository& repository, Feed feed, std::optional<Time> since) override;
  FeedPage next_feed_page(const Repository& repository, Feed feed, const std::string& cursor) override;
  std::string get_feed_version(const Repository& repository, const std::string& known) override;
  std::optional<Issue> get_issue(const Repository& repository, std::int64_t number) override;
  Issue open_issue(const Repository& repository, const std::string& title, const std::string& body) override;
  void edit_issue(const Repository& repository, std::int64_t number, const std::string& body) override;
  Issue set_issue_open(const Repository& repository, std::int64_t number, bool is_open) override;
  std::vector<Comment> list_comments(const Repository& repository, std::int64_t number) override;
  std::int64_t post_comment(const Repository& repository, std::int64_t number,
                            const std::string& body) override;
  void edit_comment(const Repository& repository, std::int64_t number, std::int64_t id,
                    const std::string& body) override;
  void delete_comment(const Repository& repository, std::int64_t number, std::int64_t id) override;

 private:
  Session session_;
};

}  // namespace redherring
