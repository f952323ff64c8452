/// A forge in memory, with one repository, for unit tests. A test sets its public members up, and reads
/// them afterwards. Only the unit tests link it.
#pragma once

#include <map>
#include <set>

#include "forge/forge.hpp"

namespace redherring {

class FakeForge final : public Forge, public Tracker {
 public:
  struct Commit {
    std::string parent;
    Time at;
    std::map<std::string, std::string> files;  ///< All of its tree, by path.
  };

  explicit FakeForge(Clock clock) : clock_(std::move(clock)) {}

  Repository described{.forge_id = 1, .name = "lab/heat"};
  Author self{"redherring", true};
  std::set<std::string> writers;
  std::string default_branch = "main";
  std::map<std::string, Commit> commits{{"root", {}}};
  std::map<std::string, std::string> branches{{"main", "root"}};
  std::map<std::int64_t, Run> runs;
  std::map<std::string, Job> jobs;
  std::map<std::string, std::string> logs;                      ///< By job.
  std::map<std::string, std::vector<std::string>> annotations;  ///< By job.
  std::map<std::int64_t, PullRequest> pull_requests;
  std::map<std::int64_t, std::vector<std::string>> changed_files;  ///< By pull request.
  std::map<std::int64_t, Issue> issues;
  std::map<std::int64_t, Comment> comments;

  std::int64_t reads = 0;
  std::function<void()> during_read;  ///< What happens elsewhere while a caller waits for its reply.
  std::vector<std::string> writes;    ///< The names of the calls that took effect.
  /// The write at this index of `writes` takes effect and then fails, as when the reply is lost or the
  /// caller dies.
  std::optional<std::size_t> lose_reply_to;
  std::set<std::string> refused_calls;  ///< By name.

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
  void start_read(const std::string& call);
  /// Runs `change` as the write of that name.
  void write(const std::string& call, const std::function<void()>& change);
  std::vector<Run> runs_where(const std::function<bool(const Run&)>& is_wanted);
  const std::map<std::string, std::string>& tree_at(const std::string& ref);

  Clock clock_;
  std::function<void()> guard_;
  std::int64_t last_number_ = 1000;
};

}  // namespace redherring
