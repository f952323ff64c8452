/// GitLab retries single jobs, and counts no attempts for a pipeline. They are worked out here. Pure.
#pragma once

#include "forge/gitlab/objects.hpp"

namespace redherring {

/// Sorts all the jobs of one pipeline by id, gives each its attempt, and returns the latest.
///
/// A retry starts a new attempt if the job that it repeats is of the present one, or if nothing was running.
/// So jobs that are retried together share an attempt. Any other job is of the attempt in which it started.
/// Only the past counts, so a job that has ended keeps its attempt whatever happens later.
std::int64_t number_attempts(std::vector<Build>& builds);

}  // namespace redherring
