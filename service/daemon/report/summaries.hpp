/// What `report` tells the job that runs it.
#pragma once

#include "daemon/task_context.hpp"
#include "forge/forge.hpp"
#include "render/workflow_commands.hpp"

namespace redherring {

struct Summary {
  std::string markdown;
  std::vector<ReportedFailure> failures;  ///< One for each problem that is still red.
};

/// Of a run that was imported.
Summary summarise_run(const TaskContext& context, const Run& run);

/// The trends, flaky tests, problems and hosts of the whole weeks that `period` holds, or of one.
Summary summarise_history(const TaskContext& context, std::chrono::days period);

/// A paragraph for a job that cannot save, where no other job has saved a whole history lately. Else empty.
std::string warn_of_missing_history(const TaskContext& context);

}  // namespace redherring
