#pragma once

#include <array>
#include <string_view>

#include "match/line_window.hpp"

namespace redherring {

/// Counts a line that many ranks print once, so that no distance grows with the number of ranks.
///
/// A copy follows its line directly. Where each line names its process, a straggler may also be some lines
/// behind the others. Ranks that each print a whole block in turn are not folded here: ObservationSet merges
/// their matches.
class RankFolder {
 public:
  /// Whether the line is a copy of one at the window's end. If so, it is now counted there. If not, the
  /// caller appends it.
  bool fold(std::string_view text, LineKind kind, LineWindow& window);

 private:
  static constexpr Position max_lines_apart = 16;

  /// Of a line in the window. A copy's body starts and ends alike, and is about as long.
  struct Outline {
    std::size_t size = 0;
    char first = 0;
    char last = 0;  ///< The same for every digit of a number.
  };

  Outline& outline_at(Position position) {
    return outlines_[static_cast<std::size_t>(position) % max_lines_apart];
  }

  std::array<Outline, max_lines_apart> outlines_{};
  bool has_numbered_tests_ = false;
  Position tagged_lines_ = 0;  ///< How many at the window's end name their process.
};

}  // namespace redherring
