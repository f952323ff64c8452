#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "workflow/failure_to_fix.hpp"

namespace redherring {

struct FixChoice {
  Fix fix;
  std::string refusal;  ///< A sentence, where no fix can be applied; `fix` is then the best for a person.
};

/// The best of the failure's fixes that takes nothing but variables with fixed values, and that is safe or
/// the user's own. `files` are the texts that define the jobs.
FixChoice choose_fix(const FailureToFix& target, const std::vector<std::string_view>& files);

}  // namespace redherring
