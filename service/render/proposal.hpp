#pragma once

#include <string>

#include "model/history.hpp"
#include "workflow/apply_fix.hpp"

namespace redherring {

/// Also the commit's message. It holds only the catalog's words.
std::string proposal_title(const Failure& failure, const Fix& fix);

/// The description of the pull request that applies a fix, with the evidence for it. It is never edited, so
/// it leaves the counts to the problem's issue where there is one.
std::string proposal_body(const Failure& failure, const WorkflowFix& edit, const ProblemHistory& history,
                          Time now);

}  // namespace redherring
