/// Plan, then act.
///
/// What is due on a pull request, a problem, a run, a new issue or a command is a pure function of a
/// snapshot: this folder sees no store, forge or clock. The daemon loads the snapshot, calls the planner,
/// and carries the steps out.
///
/// A planner describes what is missing now, and never remembers what it did: the audit log in the snapshot
/// tells that. So the same plan serves after a crash, and a task that runs twice finds nothing to do. Where
/// a step's result decides what follows, as a new issue's number does, the plan ends there and asks to be
/// made again from a new snapshot.
#pragma once

#include "plan/effects.hpp"
#include "plan/facts.hpp"

namespace redherring {

/// What every planner's snapshot holds.
struct Snapshot {
  Time now;
  bool is_dry_run = false;
  std::string forge_name;
  RepositorySettings settings;
  std::vector<Action> audit;  ///< The latest entry for each action on the subject, the oldest first.
  Facts facts;
};

/// Which refusals of the forge do not fail the task. The audit log records each.
enum class Tolerate { nothing, gone, any_refusal };

struct PlanStep {
  Effect effect;
  /// If set, it is stored first, and a dry run only shows it. One that is declined is only stored.
  std::optional<Action> action;
  Tolerate tolerate = Tolerate::nothing;
};

struct Plan {
  std::vector<PlanStep> steps;
  bool is_final = true;              ///< If not, more may be due once the steps are carried out.
  std::optional<Question> question;  ///< If set, there are no steps: see facts.hpp.
};

/// A plan of one step, after which to plan again.
Plan first_do(PlanStep step);

/// The entry with the kind, number and subject of `like`.
std::optional<Action> last_like(const std::vector<Action>& audit, const Action& like);

/// Whether it was carried out or, in a dry run, shown.
bool was_taken(const std::optional<Action>& action, bool is_dry_run);

/// The stored reason of a refusal holds this where a conversation takes no more comments.
inline constexpr std::string_view locked_phrase = " is locked";

/// An action that was taken is not due again, but for a comment whose advice has changed, or a table
/// whose text has. One that is declined is due unless the last entry says the same.
bool is_due(const Action& action, const std::optional<Action>& last, bool is_dry_run);
bool is_due(const Action& action, const Snapshot& snapshot);

/// Appends a step that has an action, if that is due.
void add_if_due(Plan& plan, const Snapshot& snapshot, PlanStep step);

/// The plan that `decide` returns, or the question at which it stopped.
template <typename Decide>
auto plan_or_ask(Decide decide) -> decltype(decide()) {
  try {
    return decide();
  } catch (const Unanswered& missing) {
    decltype(decide()) plan;
    plan.question = missing.question;
    return plan;
  }
}

}  // namespace redherring
