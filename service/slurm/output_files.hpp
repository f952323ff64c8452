/// The names of a job's output and error files. Pure.
///
/// Slurm forgets them five minutes after a job's end, unless it is 24.05 or later. They are then worked out
/// as `sbatch` did: from its command line, or else from the script's `#SBATCH` lines, or else by default.
#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "slurm/attempt.hpp"

namespace redherring {

/// The words of the `sbatch` command that may name the script, as paths. None where Slurm names the files.
std::vector<std::filesystem::path> possible_scripts(const SlurmAttempt& attempt);

/// The output file and, if it is another, the error file. None for a job that `sbatch` did not submit.
/// `script` is the script's start, or empty.
std::vector<std::filesystem::path> output_files_of(const SlurmAttempt& attempt, std::string_view script);

}  // namespace redherring
