/// Which compute nodes a job was given.
#pragma once

#include <string>
#include <vector>

#include "model/diagnosis.hpp"

namespace redherring {

/// The nodes that the first 5,000 lines of a log name, other than the runner's host: in Slurm's lists
/// and, if the job passed, in the prefixes of MPI's output. Reads the file from its start.
std::vector<std::string> find_allocation(int descriptor, const Diagnosis& diagnosis);

}  // namespace redherring
