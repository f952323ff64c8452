/// The one interface to where jobs come from and comments go.
///
/// It speaks the model's structs, and nothing of a forge's payloads, addresses or status codes. Each call
/// does one thing and decides nothing: what is due is up to plan/, and how a write is made safe to repeat
/// is up to its caller, as in own_comments.hpp. github/ and gitlab/ implement it, and fake/ does so in
/// memory. A call with a body here is one that a forge need not have.
#pragma once

#include <functional>
#include <memory>
#include <stop_token>

#include "forge/delivery.hpp"
#include "forge/job_source.hpp"
#include "forge/tracker.hpp"

namespace redherring {

struct RunPage {
  std::vector<Run> runs;                 ///< The newest first.
  std::optional<Repository> repository;  ///< As the runs describe it.
  std::string next;                      ///< The next page's cursor. Empty on the last page.
  std::string version;                   ///< Changes when the page does. Empty where the forge has none.
  /// The open ones, where opening one need not start a run.
  std::vector<PullRequest> pull_requests;
};

struct PullRequestFilter {
  bool with_closed = false;
  std::string head_owner;  ///< Whose repository holds `branch`.
  std::string branch;      ///< Empty for any.
};

/// What a web page of a forge shows.
struct PageAddress {
  enum class Kind { job, run, pull_request };

  std::string repository;
  Kind kind = Kind::run;
  std::int64_t id = 0;
  std::optional<std::int64_t> attempt;
  ForgeKind forge = ForgeKind::github;
};

/// A connection, for one thread at a time. Every request throws ForgeError, and HeldBack while a rate limit
/// makes it wait.
class Forge : public JobSource {
 public:
  using OwnerFilter = std::function<bool(std::string_view owner)>;
  using RepositorySink = std::function<void(const std::vector<Repository>& repositories)>;

  /// Throws a refusal unless the forge's traits say that it has one.
  virtual Tracker& tracker();
  /// Reads what a webhook has queued. Empty where it is of no interest. Throws PayloadError.
  [[nodiscard]] virtual std::optional<Delivery> parse_delivery(std::string_view event,
                                                               std::string_view payload) const = 0;
  /// A sentence, where the forge has stopped sending the repository's deliveries, and else empty.
  virtual std::string find_webhook_trouble(const Repository& /*repository*/) { return {}; }

  // Turns and quotas

  /// `check` is called just before each write, and throws to prevent it.
  virtual void guard_writes(std::function<void()> check) = 0;
  /// Throws HeldBack unless a write could go out now, so that no worker sits and waits for one.
  virtual void require_turn_to_write(const Repository& repository) = 0;
  /// Keeps half of what is left of the repository's quota from work that can wait, such as history.
  virtual void reserve_half_of_quota(const Repository& repository) = 0;
  /// Such work throws HeldBack through this, once only the reserve is left.
  virtual void require_spare_quota(const Repository& repository) = 0;

  // People

  /// Whether that is who redherring writes as.
  virtual bool is_self(const Author& author) = 0;

  // Repositories and their files

  /// Gives the repositories on which redherring was installed, where the credentials tell. It throws for
  /// one owner only after it has tried the others.
  virtual void find_installed(const OwnerFilter& /*is_wanted*/, const RepositorySink& /*sink*/) {}
  virtual Repository get_repository(const std::string& name) = 0;
  /// As it is now.
  virtual Repository describe_repository(const Repository& repository) = 0;
  /// At a commit or, where `ref` is empty, on the default branch. Empty where there is no such file. A
  /// file of over 1 MB may come without its text.
  virtual std::optional<RemoteFile> get_file(const Repository& repository, std::string_view path,
                                             const std::string& ref) = 0;
  /// On the default branch. Empty where there is no such folder.
  virtual std::vector<FolderEntry> list_folder(const Repository& repository, std::string_view path) = 0;

  // Commits and branches

  /// Whether `sha` is `ancestor` or descends from it. False where either one is no longer known.
  virtual bool contains_commit(const Repository& repository, const std::string& sha,
                               const std::string& ancestor) = 0;
  /// The head of a branch at a time. Empty where it had none.
  virtual std::string commit_at(const Repository& repository, const std::string& branch, Time time) = 0;
  /// Empty where there is no such branch.
  virtual std::string head_of(const Repository& repository, const std::string& branch) = 0;
  /// The two parents of a merge commit, where the forge can be a mirror. None for any other commit.
  virtual std::vector<std::string> commits_merged_by(const Repository& /*repository*/,
                                                     const std::string& /*sha*/) {
    return {};
  }

  // Runs and jobs

  /// `cursor` is an earlier page's `next`, or empty for the first. Empty where `version` still holds.
  virtual std::optional<RunPage> get_run_page(const Repository& repository, const std::string& cursor,
                                              const std::string& version) = 0;
  /// All that were created in a period, the newest first.
  virtual std::vector<Run> list_runs_created(const Repository& repository, Time from, Time to) = 0;
  virtual std::vector<Run> list_runs_of_commit(const Repository& repository, const std::string& sha) = 0;
  /// The ids of those that the page of a run or a pull request shows.
  virtual std::vector<std::int64_t> runs_on_page(const Repository& repository, const PageAddress& address);
  virtual Job get_job(const Repository& repository, std::int64_t job_id) = 0;
  /// Where a fork runs the jobs of its pull requests itself: the repository that this run's is meant for.
  virtual std::optional<Repository> upstream_of_run(const Repository& /*fork*/, std::int64_t /*run_id*/) {
    return std::nullopt;
  }

  // Pull requests

  virtual PullRequest get_pull_request(const Repository& repository, std::int64_t number) = 0;
  virtual std::vector<PullRequest> list_pull_requests(const Repository& repository,
                                                      const PullRequestFilter& filter) = 0;
  /// Whether any pull request has ever been opened against the branch.
  virtual bool is_base_branch(const Repository& repository, const std::string& branch) = 0;
  /// None where they may not be read.
  virtual std::vector<std::string> list_changed_files(const Repository& repository, std::int64_t number) = 0;

  // Comments. `number` is an issue's or a pull request's.

  /// The oldest first.
  virtual std::vector<Comment> list_comments(const Repository& repository, std::int64_t number) = 0;
  /// Returns its id.
  virtual std::int64_t post_comment(const Repository& repository, std::int64_t number,
                                    const std::string& body) = 0;
  virtual void edit_comment(const Repository& repository, std::int64_t number, std::int64_t id,
                            const std::string& body) = 0;
  virtual void delete_comment(const Repository& repository, std::int64_t number, std::int64_t id) = 0;
};

/// What all threads share about a forge: the credentials and their quotas.
class ForgeAccount {
 public:
  ForgeAccount() = default;
  ForgeAccount(const ForgeAccount&) = delete;
  ForgeAccount& operator=(const ForgeAccount&) = delete;
  virtual ~ForgeAccount() = default;

  [[nodiscard]] virtual ForgeKind kind() const = 0;
  [[nodiscard]] virtual bool has_credentials() const = 0;
  /// This must outlive the result. Calls that are under way fail soon after `stop` is requested.
  virtual std::shared_ptr<Forge> connect(const std::stop_token& stop) = 0;
  virtual std::vector<Quota> quotas() = 0;
};

/// At most one of each kind. None is null.
using ForgeAccounts = std::vector<ForgeAccount*>;

}  // namespace redherring
