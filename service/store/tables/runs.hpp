/// Workflow runs.
#pragma once

#include "model/job.hpp"
#include "store/engine/connection.hpp"

namespace redherring {

/// The latest finished revisions that polling and backfill have met; 0 for none. They are kept apart,
/// since what a backfill has imported may still be news to the daemon.
struct KnownRun {
  std::int64_t polled = 0;
  std::int64_t backfilled = 0;
};

KnownRun load_run(Connection& db, const Repository& repository, std::int64_t run_id);
/// Keeps the greater of each revision.
void save_run(Connection& db, const Repository& repository, std::int64_t run_id, KnownRun run);

std::optional<Trigger> load_trigger(Connection& db, const Repository& repository, std::int64_t run_id);
/// A run keeps its first.
void save_trigger(Connection& db, const Repository& repository, std::int64_t run_id, const Trigger& trigger);

}  // namespace redherring
