/// What a job's annotations add to its log. The runner cannot log its own loss, and the log calls a
/// time-out a cancellation.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "match/matcher.hpp"

namespace redherring {

bool shows_time_out(const std::vector<std::string>& annotations);

/// Whether the diagnosis of a log leaves room for the runner to have been lost.
bool may_hide_lost_runner(const Diagnosis& diagnosis);

/// `diagnosis` with the cause that the runner's or GitHub's own annotations give, if any does. Its
/// line number is 0, since it is in no log.
std::optional<Diagnosis> with_annotated_cause(const Matcher& matcher, Diagnosis diagnosis,
                                              const std::vector<std::string>& annotations);

/// `diagnosis` with what the catalog makes of the forge's own word for the failure, such as
/// "runner_system_failure". That word counts only where the log shows no failure of the job's own, and no
/// signature knows how it ended.
Diagnosis with_failure_reason(const Matcher& matcher, Diagnosis diagnosis, std::string_view reason);

}  // namespace redherring
