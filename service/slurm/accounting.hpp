/// What `sacct`, `scontrol` and `sacctmgr` print. Pure.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "slurm/attempt.hpp"

namespace redherring {

/// Those that are wanted, of the fields that `sacct --helpformat` lists. An older Slurm refuses the others.
std::vector<std::string> accounting_fields(std::string_view help);

/// Reads `sacct --parsable --noheader --duplicates`, with times in seconds. A name or a script can hold any
/// character, so `delimiter` must be one that nobody could guess.
std::vector<SlurmJob> read_accounting(std::string_view text, const std::vector<std::string>& fields,
                                      std::string_view delimiter);

/// Reads `scontrol show job`, which knows only the latest attempt of each job.
std::vector<SlurmAttempt> read_shown_jobs(std::string_view text);

/// Of rows "node|start|state" from `sacctmgr show event`, the nodes that went down at about that time, with
/// commas between them.
std::string nodes_down_at(std::string_view events, Time time);

/// The lines that stand for accounting below a job's output.
std::string record_of(const SlurmAttempt& attempt);

}  // namespace redherring
