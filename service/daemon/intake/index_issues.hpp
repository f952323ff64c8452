/// Keeps the index of the failures that issues hold, and finds commands and merges on the way.
#pragma once

#include "daemon/task_context.hpp"

namespace redherring {

/// Reads the repository's issues and comments that changed since the last time. Throws HeldBack where
/// either has more than `max_pages`.
void index_issues(const TaskContext& context, std::optional<int> max_pages = std::nullopt);

/// Brings the index up to date with these.
void index_updates(const Services& services, const Repository& repository, const Updates& updates);

}  // namespace redherring
