/// What the comment's folds say of one problem.
#pragma once

#include <string>

#include "render/advice.hpp"

namespace redherring {

/// For the change's author: its jobs, the reasons for the advice, its history and its log lines.
std::string problem_section(const CommentContent& content, const Advice& advice,
                            const ProblemAdvice& problem);

/// The same as an item of a list, where there is no room for more.
std::string problem_line(const CommentContent& content, const ProblemAdvice& problem);

/// The fixes for a fault. Empty where there are none, or one is merged and still trusted.
std::string maintainers_section(const ProblemAdvice& problem);

/// Whether the base branch has some of the commit's failures, so that those that it lacks must stand out.
bool has_new_beside_old(const CommitState& head);

}  // namespace redherring
