/// The events that a forge reports, by webhook or to polling.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "model/conversation.hpp"
#include "model/job.hpp"

namespace redherring {

class PayloadError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A job really ran, and has a conclusion.
struct JobEnded {
  Job job;
  bool is_polled = false;
  bool is_imported = false;  ///< It is history, and starts no comment.
};

/// The events under which release 0.1 queued GitHub's payload of a job that it had listed.
inline constexpr std::string_view polled_job_event = "polled_job";
inline constexpr std::string_view imported_job_event = "imported_job";

/// Work was queued for a commit, which may be a pull request's new head.
struct CommitQueued {
  std::string branch;
  std::string sha;
};

struct PullRequestChanged {
  PullRequest pull_request;
};

/// What people have written. The body of a comment that was deleted is empty.
struct Updates {
  std::vector<Issue> issues;
  std::vector<Comment> comments;
  std::vector<PullRequest> closed_pull_requests;
  bool is_new = false;  ///< The forge says that it was just created.
};

/// It was deleted, or moved to another repository.
struct IssueGone {
  std::int64_t number = 0;
};

struct RunEnded {
  std::int64_t id = 0;
  std::string sha;
  Trigger trigger;
};

/// Something happened in a run. The forge must be asked what, and for the repository's description too.
struct RunNamed {
  std::int64_t id = 0;
};

/// Likewise.
struct PullRequestNamed {
  std::int64_t number = 0;
};

/// It was renamed, transferred, made private or the like.
struct RepositoryChanged {
  bool is_deleted = false;
};

struct InstallationChanged {
  std::int64_t id = 0;
  std::optional<bool> is_usable;  ///< Set where the whole installation ended, paused or resumed.
  std::vector<Repository> added;
  std::vector<std::int64_t> removed;  ///< The forge's ids.
};

struct Delivery {
  std::string owner;
  Repository repository;  ///< Empty for a change of an installation.
  std::variant<JobEnded, CommitQueued, RunEnded, PullRequestChanged, Updates, IssueGone, RepositoryChanged,
               InstallationChanged, RunNamed, PullRequestNamed>
      event;
};

}  // namespace redherring
