#pragma once

#include <string>

#include "model/batch_job.hpp"

namespace redherring {

/// "Slurm job 11 on n3 and n4 reached its time limit. It ran for 0:01:24 of its 0:01:00." It holds text
/// from the log. Empty where only the scheduler is known.
std::string describe_batch_job(const BatchJob& job);

}  // namespace redherring
