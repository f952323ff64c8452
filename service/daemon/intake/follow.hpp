/// What polling and deliveries both do once they know of a run or a pull request. Each can be repeated.
#pragma once

#include "daemon/forges/forges.hpp"

namespace redherring {

/// Queues the ended jobs that the database lacks, as history where the run had them by `old_revision`, and
/// notes a finished run as polled for `project`, which listed it. Throws ForgeError.
void queue_jobs_of_run(const Repository& project, const PlacedRun& placed, std::int64_t old_revision);

/// A new run may be for a new head of a pull request.
void announce_run(const PlacedRun& placed);

/// Its head may have failed, or recovered, on a push, before there was a pull request. This links those jobs,
/// and returns whether any job has ever been linked to it.
bool link_jobs_of_head(Connection& db, const Repository& repository, const PullRequest& pull_request);

}  // namespace redherring
