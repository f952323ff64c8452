/// What the comment tells a change's author, before it is put into words.
///
/// Each problem gets one decision: whose it is, and what to do next. The comment's first line, its table and
/// its folds all only word these decisions, so they cannot disagree. The comment is edited when the
/// decisions change, and not when a count does.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "render/comment.hpp"

namespace redherring {

/// Whose problem it is. The more the author has to answer for, the earlier it stands.
enum class Owner {
  change,
  maybe_change,     ///< It is unexplained, comes and goes, or is older than the change.
  setup_or_change,  ///< A fault of the set-up, which no other branch shows to be independent of the change.
  runner_by_fork,   ///< A flake for which only forks' logs speak, and anyone can write those.
  flaky_test,
  likely_runner,  ///< A flake without a witness on another branch.
  // Each of these has such a witness, unless it has passed.
  base_branch,
  setup,
  runner,
};

/// What to do next. The more urgent, the earlier it stands.
enum class Remedy {
  fix_code,
  read_log,
  find_race,
  fix_setup,
  check_setup,  ///< The same job has passed on this commit, so a re-run may help after all.
  update_branch,
  wait_for_base,
  apply_fix,  ///< A flake that has struck its re-run too.
  rerun,
  queue_again,  ///< A merge queue takes no notice of a re-run.
  wait_for_rerun,
  others_first,  ///< A graver failure of the same job would outlast a re-run.
  nothing,
};

/// How a failure that may be the change's compares with the base branch.
enum class OnBase { not_known, absent, partly, otherwise };

struct ProblemAdvice {
  const ProblemGroup* group = nullptr;
  bool has_passed = false;  ///< Each of its jobs has, on a re-run.
  Owner owner = Owner::maybe_change;
  Remedy remedy = Remedy::read_log;
  OnBase on_base = OnBase::not_known;
  std::optional<std::int64_t> issue;
  std::optional<std::int64_t> proposal;  ///< The open pull request with its fix.
};

/// What keeps the problems from being the whole story.
enum class Gap { none, unread_log, partly_read_log, muted_failure };

struct Advice {
  std::vector<ProblemAdvice> problems;  ///< The author's own first. They point into the content.
  std::int64_t red_jobs = 0;
  Gap gap = Gap::none;
  Remedy remedy = Remedy::nothing;  ///< The most urgent.
  bool clears_change = false;       ///< No failure of the commit came with the change.
};

Advice advise(const CommentContent& content);

/// Whether the infrastructure is to blame, history included.
bool is_fault(const ProblemGroup& group);

/// Whether its fix is merged, is still trusted, and may be missing from this commit.
bool needs_update(const ProblemGroup& group);

/// Stands for all that is worth an edit: the commit, its failed jobs, the decisions, and the answers to
/// re-runs and commands. It depends on no count of other jobs, and not on how the decisions are worded.
std::string advice_key(const CommentContent& content, const Advice& advice);

}  // namespace redherring
