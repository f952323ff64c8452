#pragma once

#include <optional>

#include "read/batch/statement.hpp"

namespace redherring {

/// Settles how a job ended, from what its reports say, the gravest message that stopped it, and the exit code
/// that the user gave. The result's line has the number 0 where only that code tells.
Statement settle_ending(Statement reports, const Statement& stop,
                        std::optional<std::int64_t> given_exit_code);

/// As a shell would report it: a signal as 128 plus its number. Empty where the job's is not known, or is
/// that of a script which the scheduler stopped.
std::optional<std::int64_t> shell_exit_code(const BatchJob& job);

}  // namespace redherring
