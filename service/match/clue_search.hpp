#pragma once

#include <span>
#include <string_view>

#include "catalog/clues.hpp"

namespace redherring {

/// False only where their pattern cannot match. `framed` has a byte to either side of the text that the
/// pattern would be tried on, and is padded as for a NeedleFilter.
bool fits_clues(std::span<const Clue> clues, std::string_view framed);

}  // namespace redherring
