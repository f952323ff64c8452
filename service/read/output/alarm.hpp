/// How alarming a line reads that no signature knows.
#pragma once

#include <optional>
#include <span>

#include "read/output/output_line.hpp"

namespace redherring {

struct Guess {
  std::size_t index = 0;
  bool reads_as_error = false;  ///< If not, it is merely the last thing that was printed.
  bool states_error = false;    ///< It does so beyond doubt.
  bool says_it_failed = false;  ///< It may give no reason, as in "command failed".
};

/// Of the last lines of a test or a step, the one that most reads like the reason for its failure. Empty
/// where there are none.
std::optional<Guess> likeliest_line(std::span<const OutputLine> tail);

}  // namespace redherring
