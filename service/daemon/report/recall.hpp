/// Adds to the audit log what redherring did with a database that is gone, as far as the forge shows it.
#pragma once

#include "daemon/task_context.hpp"
#include "forge/forge.hpp"

namespace redherring {

/// The latest attempts that redherring started within the day, which count against the budget.
void recall_reruns(const TaskContext& context, const std::vector<Run>& runs);

/// Its comment among those of a pull request, which must be kept current even where nothing fails now.
void recall_comment(const TaskContext& context, const std::vector<Comment>& comments);

}  // namespace redherring
