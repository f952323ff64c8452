/// Reads runs from the forge without the queue, for the commands that someone is waiting for.
#pragma once

#include "daemon/task_context.hpp"
#include "forge/forge.hpp"

namespace redherring {

/// Runs are listed up to this far into the future, since the forge's clock may be ahead.
inline constexpr std::chrono::hours clock_margin(24);

enum class Age {
  history,  ///< Its jobs start no write.
  news,     ///< They queue all that a delivery would.
};

/// Takes in the finished jobs of every attempt, and notes a finished run as read. Passing jobs' logs
/// are left to passing_logs.hpp. Throws ForgeError, and can be repeated.
void import_run(const TaskContext& context, const RepositoryConfig& config, const Run& run, Age age);

/// Whether that was done for its present revision.
bool was_imported(Connection& db, const Repository& repository, const Run& run);

}  // namespace redherring
