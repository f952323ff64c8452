#include "render/next_step.hpp"

#include <fmt/format.h>

namespace redherring {

NextStep next_step(const ProblemFacts& facts) {
  const auto& [problem, latest, suspect, onset] = facts;
  if (problem.state == ProblemState::retired) return {"none", "Nothing: its fix has been confirmed."};
  if (problem.state == ProblemState::watching)
    return {"wait", "Wait: its fix is merged, and is being confirmed."};
  if (problem.state == ProblemState::fix_proposed && problem.proposal)
    return {"merge-fix", fmt::format("Review and merge the fix in #{}.", *problem.proposal)};
  if (problem.rulings.is_overruled)
    return {"investigate", "Treat it as a real failure: its verdict was overruled."};
  if (!suspect.empty()) return {"drain-host", fmt::format("Drain {}, which has most of its hits.", suspect)};
  if (problem.state == ProblemState::regressed)
    return {"investigate", "Find out why its fix no longer holds."};
  if (blames_infrastructure(latest.verdict) && !latest.fixes.empty())
    return {"apply-fix", latest.fixes.front().summary};
  if (onset) {
    return {"pin-image", fmt::format("Compare versions {} and {} of the image {}, and pin what changed.",
                                     onset->previous_version, onset->version, onset->image)};
  }
  if (latest.verdict == Verdict::code) return {"fix-code", "Fix the code."};
  if (problem.signature.empty() && latest.cause)
    return {"write-signature", "Read the log, and write a signature for it."};
  return {"investigate", "Read the log of its latest hit."};
}

}  // namespace redherring
