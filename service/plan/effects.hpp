/// What a step of a plan does. Each can be repeated after a crash, and doubles nothing. Where a step has an
/// action, its number and body say where to write and what.
#pragma once

#include <variant>
#include <vector>

#include "history/problems/rerun_budget.hpp"
#include "model/action.hpp"
#include "model/contents.hpp"
#include "model/conversation.hpp"
#include "model/problem.hpp"

namespace redherring {
namespace effect {

/// The step is only an entry in the audit log.
struct None {};

// On the forge. A step with one of these always has an action.

/// Posts a comment, unless one with its marker is there.
struct PutComment {};

struct PutPullRequestComment {
  std::optional<std::int64_t> id;
  bool may_post = true;      ///< If not, it only edits one that is there.
  std::string present_body;  ///< Of the comment with that id, where it has just been read.
};

/// Keeps the problem's table in a comment, on an issue that is somebody else's.
struct PutTableComment {
  Problem problem;
  std::vector<std::string> markers;  ///< All that it may have been posted with.
};

struct OpenIssue {
  Problem problem;
  std::string title;
};

struct EditIssue {
  std::string body;  ///< All of it, with what people wrote around the table.
};

/// Posts a comment, after it has closed or reopened the issue.
struct Announce {
  std::optional<bool> set_open;
};

struct RerunJobs {
  std::string sha;
  std::optional<RerunBudget> budget;  ///< Empty where the re-run does not count against it.
};

/// Opens the pull request, unless one was ever opened from any of `branches`.
struct ProposeFix {
  Problem problem;
  NewPullRequest draft;
  std::string base_sha;
  std::vector<RemoteFile> files;  ///< Each with its new text, and the hash of its old one.
  std::vector<std::string> branches;
};

// In the store.

/// A change of state is audited in the same transaction, and also in a dry run.
struct SaveProgress {
  Problem problem;
  std::optional<Action> change_of_state;
};

/// Makes an issue the problem's, unless another problem has taken that table meanwhile.
struct TakeIssue {
  std::int64_t problem_id = 0;
  std::int64_t number = 0;
  std::string table_fingerprint;  ///< Empty where it has no table yet.
};

struct ForgetIssue {
  std::int64_t number = 0;
};

/// Reads the issues that have changed into the index.
struct IndexIssues {};

struct SaveMerge {
  PullRequest pull_request;
};

/// Stores whether a commit has the problem's fix, and asks the forge unless `has_fix` tells.
struct CheckCommit {
  Problem problem;
  std::string sha;
  std::optional<bool> has_fix;
  std::optional<std::int64_t> failed_job;  ///< The key of a job on it that a comment may show.
};

struct SaveRulings {
  Problem problem;
};

/// A request for a re-run that seemed to fail has started the next attempt.
struct ConfirmRerun {
  std::int64_t action_id = 0;
  std::string sha;
};

/// Fails the task, so that it is tried again a little later.
struct Postpone {
  std::string reason;
};

}  // namespace effect

using Effect = std::variant<effect::None, effect::PutComment, effect::PutPullRequestComment,
                            effect::PutTableComment, effect::OpenIssue, effect::EditIssue, effect::Announce,
                            effect::RerunJobs, effect::ProposeFix, effect::SaveProgress, effect::TakeIssue,
                            effect::ForgetIssue, effect::IndexIssues, effect::SaveMerge, effect::CheckCommit,
                            effect::SaveRulings, effect::ConfirmRerun, effect::Postpone>;

}  // namespace redherring
