/// What must hold for a signature to count, besides a match of one of its patterns, in plain words.
#pragma once

#include <string>
#include <vector>

#include "catalog/signature.hpp"

namespace redherring {

struct StatedCondition {
  std::string text;                   ///< A sentence, which ends in a colon where patterns follow.
  std::vector<std::string> patterns;  ///< Any one of them.
};

/// Backticks mark code.
std::vector<StatedCondition> state_conditions(const Signature& signature);

}  // namespace redherring
