/// The single lines that schedulers write among a job's own output.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "read/batch/statement.hpp"

namespace redherring {

/// Empty for a line that shows no scheduler. It has a state where the scheduler stopped the job, or a launch
/// in it, for a reason of its own.
std::optional<Statement> read_scheduler_message(std::int64_t number, std::string_view text);

/// For a state as Slurm's commands print it, such as "CANCELLED by 1000". Empty for a job that has not ended.
std::optional<BatchState> slurm_state(std::string_view text);

/// The scheduler of the first line that shows one.
std::optional<Scheduler> scheduler_shown_by(std::span<const LogLine> lines);

}  // namespace redherring
