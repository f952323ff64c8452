#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "needles/needle_filter.hpp"
#include "util/lazy_regex.hpp"

namespace redherring {

using Words = std::vector<std::string_view>;

struct WordedPattern {
  Words words;  ///< Each match holds one of them. They are literals, which live as long as the program.
  std::string pattern;
};

/// Patterns of which few ever match. A line is searched for all their words at once, and a pattern is
/// compiled only once a line has one of its words.
class PatternList {
 public:
  explicit PatternList(std::vector<WordedPattern> patterns);

  /// The indices of those that have a word in the line, in order.
  [[nodiscard]] std::vector<std::uint32_t> possible_in(std::string_view line) const;
  [[nodiscard]] const RE2& operator[](std::size_t index) const { return *regexes_[index]; }

 private:
  std::vector<WordedPattern> patterns_;
  std::deque<LazyRegex> regexes_;
  NeedleFilter filter_;
};

}  // namespace redherring
