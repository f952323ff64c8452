#pragma once

#include <optional>

#include "model/diagnosis.hpp"

namespace redherring {

/// What one message or one report says of a job.
struct Statement {
  std::optional<Scheduler> scheduler;  ///< Empty where its wording does not tell. `job.scheduler` is unused.
  BatchJob job;
  LogLine ending;  ///< The line that gives the job's state or else its exit code.
};

}  // namespace redherring
