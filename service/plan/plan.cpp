#include "plan/plan.hpp"

#include <algorithm>

#include "render/comment.hpp"
#include "util/text.hpp"

namespace redherring {

Plan first_do(PlanStep step) {
  return {.steps = {std::move(step)}, .is_final = false};
}

std::optional<Action> last_like(const std::vector<Action>& audit, const Action& like) {
  const auto found = std::ranges::find_if(audit, [&](const Action& entry) {
    return entry.kind == like.kind && entry.number == like.number && entry.subject == like.subject;
  });
  return found != audit.end() ? std::optional(*found) : std::nullopt;
}

bool was_taken(const std::optional<Action>& action, bool is_dry_run) {
  return action && (action->outcome == ActionOutcome::done ||
                    (action->outcome == ActionOutcome::dry_run && is_dry_run));
}

bool is_due(const Action& action, const std::optional<Action>& last, bool is_dry_run) {
  if (!last) return true;
  if (action.outcome == ActionOutcome::declined) {
    const bool says_the_same = last->outcome == ActionOutcome::declined && last->reason == action.reason;
    return !was_taken(last, is_dry_run) && !says_the_same;
  }
  if (!was_taken(last, is_dry_run) && !contains(last->error, locked_phrase)) return true;
  if (action.kind == ActionKind::comment) return !gives_same_advice(last->body, action.body);
  return action.kind == ActionKind::update_issue && last->body != action.body;
}

bool is_due(const Action& action, const Snapshot& snapshot) {
  return is_due(action, last_like(snapshot.audit, action), snapshot.is_dry_run);
}

void add_if_due(Plan& plan, const Snapshot& snapshot, PlanStep step) {
  if (is_due(step.action.value(), snapshot)) plan.steps.push_back(std::move(step));
}

}  // namespace redherring
