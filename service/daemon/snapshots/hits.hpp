/// Hits, with what history and people say of them.
#pragma once

#include "daemon/task_context.hpp"
#include "history/problems/tracking.hpp"

namespace redherring {

/// `db` must be a reader's.
Assessment assess_hit(const Services& services, Connection& db, const Hit& hit);

/// By the repository's settings, or by a command.
bool is_muted(Connection& db, const RepositoryConfig& config, const Hit& hit);

}  // namespace redherring
