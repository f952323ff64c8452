/// Tells apart endings that read the same whatever caused them. docs/reference/fingerprints.md gives the
/// rules.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "read/output/output_line.hpp"

namespace redherring {

/// A crash, an abort or a time-out that names nothing of the program's.
struct BareEnding {
  LogLine line;
  std::vector<std::string> hosts;
  std::vector<LogLine> other_endings;  ///< Such as those of other ranks, which are nobody's last words.
};

struct LastWords {
  std::string key;  ///< The same in every run that ends so.
  LogLine line;     ///< Quoted.
};

/// What a program was doing when it ended: the last thing of substance that it printed, or else its
/// command, or else its failing instruction. Empty for a line that tells of no abrupt end, and where
/// `tail` holds only what launchers and signal handlers say of any program.
std::optional<LastWords> last_words_of(const BareEnding& ending, std::span<const OutputLine> tail);

}  // namespace redherring
