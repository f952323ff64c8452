#include "render/older_comments.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "render/advice.hpp"
#include "util/text.hpp"

namespace redherring {

bool older_comment_still_holds(std::string_view comment, const CommentContent& content) {
  const Advice advice = advise(content);
  if (advice.red_jobs == 0) return true;
  // The comment says this if, and only if, it holds of one of the problems.
  const auto says = [&](std::string_view phrase, const auto& holds) {
    return contains(comment, phrase) == std::ranges::any_of(advice.problems, holds, &ProblemAdvice::group);
  };
  const auto is_judged = [](Verdict verdict) {
    return [verdict](const ProblemGroup* group) { return group->assessment.verdict == verdict; };
  };
  const auto is_back = [](const ProblemGroup* group) {
    return group->history.problem.fix && !needs_update(*group);
  };
  const auto names = [&](std::optional<std::int64_t> number) {
    return !number || contains(comment, fmt::format("#{}", *number));
  };
  return contains(comment, "did not come with your change") == advice.clears_change &&
         contains(comment, "has muted") == (content.head.failures.muted > 0) &&
         says("\n#### Flake", is_judged(Verdict::flake)) &&
         says("\n#### Set-up fault", is_judged(Verdict::environment)) &&
         says("\n#### Unexplained failure", is_judged(Verdict::unknown)) &&
         says("is a known flaky test",
              [](const ProblemGroup* group) { return group->assessment.flaky_test.has_value(); }) &&
         says("Update the branch", [](const ProblemGroup* group) { return needs_update(*group); }) &&
         says("The failure is back", is_back) &&
         std::ranges::all_of(advice.problems, [&](const ProblemAdvice& problem) {
           return problem.has_passed || (names(problem.issue) && names(problem.proposal));
         });
}

}  // namespace redherring
