#pragma once

#include <set>
#include <string>
#include <vector>

#include "match/observation.hpp"
#include "model/transcript.hpp"

namespace redherring {

/// Its signature's fixes, without those whose conditions its neighbours do not meet.
std::vector<Fix> fixes_that_suit(const Observation& cause);

/// Those of a signature's fixes that suit the MPI in the log, best first. One that the step has applied
/// already is marked, and comes last.
std::vector<Fix> choose_fixes(const std::vector<Fix>& offered, const std::set<std::string>& stacks,
                              const Step& step);

/// Leaves out the fixes for other systems than the one that the runner's image or a failure's lines show,
/// and those for another CI system or scheduler. The rest are marked with the job's.
void drop_fixes_for_other_systems(Diagnosis& diagnosis);

}  // namespace redherring
