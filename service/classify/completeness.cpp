#include "classify/completeness.hpp"

#include <utility>

#include "util/text.hpp"

namespace redherring {

void CompletenessCheck::see_ending(std::string_view text) {
  present_.has_ending = true;
  if (contains(text, "The runner has received a shutdown signal")) present_.has_shutdown = true;
}

void CompletenessCheck::see(const Step& step) {
  last_ = std::exchange(present_, {});
  last_ending_ = step.ending;
  ends_in_teardown_ = step.is_teardown;
  ++steps_;
}

MissingParts CompletenessCheck::result(const JobOutline& job) const {
  // GitHub's runner does not clean up after a set-up that failed, and may not get to it when it is shut down.
  const bool has_failed_set_up = steps_ == 1 && last_ending_ >= StepEnding::error;
  const bool has_end = job.runner.ci == CiSystem::gitlab
                           ? last_.has_ending || last_ending_ != StepEnding::cut_short
                           : ends_in_teardown_ || has_failed_set_up || last_.has_shutdown;
  return {.start = job.is_excerpt, .end = !has_end};
}

}  // namespace redherring
