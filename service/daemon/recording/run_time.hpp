/// How long a job ran, where only its log can tell.
#pragma once

#include <optional>

#include "model/diagnosis.hpp"
#include "util/time.hpp"

namespace redherring {

/// What a scheduler's report in the log says, or else the time from its earliest timestamp to its latest.
/// Empty unless most lines start with one, since a program may print dates of any age. Reads the file from
/// its start.
std::optional<Duration> find_run_time(int descriptor, const Diagnosis& diagnosis);

}  // namespace redherring
