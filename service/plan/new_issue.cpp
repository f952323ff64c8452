#include "plan/new_issue.hpp"

#include <algorithm>

#include "history/duplicates/issue_text.hpp"

namespace redherring {

Plan plan_new_issue(const NewIssueSnapshot& snapshot) {
  constexpr std::size_t max_answered_failures = 3;
  Action action{.kind = ActionKind::answer,
                .number = snapshot.number,
                .reason = "it is new, and holds a known failure"};
  if (!snapshot.settings.answer_duplicates || !is_due(action, snapshot)) return {};
  if (!snapshot.facts.has_indexed_issues) return first_do({effect::IndexIssues{}});

  std::vector<KnownFailure> failures;
  for (const PastedFailure& pasted : snapshot.failures) {
    KnownFailure known = pasted.known;
    std::erase_if(known.earlier_issues, [&](const Issue& issue) { return issue.number >= snapshot.number; });
    const bool is_known = blames_infrastructure(known.failure.verdict) || !known.earlier_issues.empty();
    const bool is_repeat = std::ranges::any_of(
        failures, [&](const KnownFailure& shown) { return is_same_message(known.failure, shown.failure); });
    if (is_known && !pasted.is_muted && !is_repeat && failures.size() < max_answered_failures)
      failures.push_back(std::move(known));
  }
  if (failures.empty()) return {};
  action.body = render_answer(failures, snapshot.now);
  if (const auto& history = failures.front().history) action.problem_id = history->problem.id;
  return {{{effect::PutComment{}, action, Tolerate::gone}}};
}

}  // namespace redherring
