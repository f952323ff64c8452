/// What must be planned again after a change.
///
/// Code that stores something says what has changed, in the same transaction, and never which tasks follow
/// from that. changes.cpp alone knows what each plan depends on. A task names only its subject, and plans
/// from the state that it then finds, so the order of changes does not matter and many share one task.
#pragma once

#include <set>
#include <variant>

#include "model/history.hpp"
#include "store/engine/connection.hpp"

namespace redherring {
namespace change {

/// A job that is not merely history has been recorded, or was found not to count.
struct JobEnded {
  const Job& job;
};

/// Likewise, and its hits are stored and its pull requests linked.
struct JobDiagnosed {
  const JobWithHits& stored;
};

/// Whether its commit has a problem's fix is now known.
struct JobChecked {
  std::int64_t key = 0;
};

/// Jobs were imported as history.
struct HistoryImported {};

/// Earlier jobs' tests, which bear on what is made of this run's failures.
struct TestsImported {
  std::int64_t run_id = 0;
  std::string sha;
};

struct RunEnded {
  std::int64_t id = 0;
  std::string sha;
};

/// A re-run on this commit was started, refused or declined.
struct RerunDecided {
  std::string sha;
};

/// Work has started on a commit, which may be a pull request's new head.
struct BranchMoved {
  std::string branch;
  std::string sha;
  bool has_open_pull_request = false;  ///< Then one that was seen closed has been reopened.
};

/// Its head or state, its advice, or the answer to a command on it.
struct PullRequestChanged {
  std::int64_t number = 0;
};

struct PullRequestClosed {
  std::set<std::int64_t> numbers;  ///< Its own and, if it was merged, those of the issues that it refers to.
};

/// An issue began or ceased to hold these failures, or was closed or reopened.
struct IssueChanged {
  std::set<std::string> fingerprints;
};

/// It is news, and holds a failure.
struct IssueOpened {
  std::int64_t number = 0;
  std::string text;
};

struct CommandGiven {
  std::int64_t number = 0;  ///< Of its issue or pull request.
};

/// By a command.
struct RulingsChanged {
  std::int64_t problem_id = 0;
};

/// Its state or fix, by its own plan.
struct ProblemAdvanced {
  std::int64_t problem_id = 0;
};

}  // namespace change

using Change =
    std::variant<change::JobEnded, change::JobDiagnosed, change::JobChecked, change::HistoryImported,
                 change::TestsImported, change::RunEnded, change::RerunDecided, change::BranchMoved,
                 change::PullRequestChanged, change::PullRequestClosed, change::IssueChanged,
                 change::IssueOpened, change::CommandGiven, change::RulingsChanged, change::ProblemAdvanced>;

/// Queues a task for each pull request, problem, run and issue whose plan the change can alter.
void note_change(Connection& db, const Repository& repository, const Change& change, Time now);

}  // namespace redherring
