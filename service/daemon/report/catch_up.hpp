/// What the daemon does all day, done once: for a repository that runs no server.
#pragma once

#include <functional>
#include <set>

#include "daemon/task_context.hpp"
#include "forge/forge.hpp"

namespace redherring {

struct CatchUp {
  std::optional<Run> run;  ///< Is read first, whatever the quota.
  std::chrono::days history{};
  std::set<std::string> own_workflows;  ///< They run only redherring, and their jobs would dilute every rate.
  std::function<void(const std::string& message)> on_notice;
};

/// Reads that run, the runs that were missed or that history lacks, and the issues, and works off
/// the queue. Then it reads some logs of passing jobs, and does what follows from them. History gets half of
/// the quota and a few minutes, and a later call goes on with it. Returns false where a task was refused.
/// Throws ForgeError where the run itself cannot be read.
bool catch_up(const TaskContext& context, ForgeAccount& account, const CatchUp& options);

}  // namespace redherring
