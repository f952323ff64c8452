/// Tells when one rank only repeats what another has printed.
#pragma once

#include <string_view>

namespace redherring {

/// A line, split at the end of what says who printed it. Each part may be empty.
struct RankLine {
  std::string_view label;  ///< "3:", from `srun --label` or, as a test's number, from `ctest -V`.
  std::string_view tag;    ///< "[3]", "[1,3]<stderr>:", "[1786081001.2] [node3:3127 :0]" and the like.
  std::string_view host;   ///< Within the tag.
  std::string_view body;
};

inline bool is_hex_digit(char byte) {
  return (byte >= '0' && byte <= '9') || (byte >= 'a' && byte <= 'f');
}

RankLine split_tagged_line(std::string_view text);

inline RankLine split_rank_line(std::string_view text) {
  // srun pads its labels to the width of the highest rank.
  constexpr std::size_t max_padding = 5;
  std::size_t start = 0;
  while (start < text.size() && start < max_padding && text[start] == ' ') ++start;
  const char first = start < text.size() ? text[start] : ' ';
  return first == '[' || (first >= '0' && first <= '9') ? split_tagged_line(text) : RankLine{.body = text};
}

inline bool is_same_process(const RankLine& left, const RankLine& right) {
  return left.tag == right.tag && left.label == right.label;
}

/// Whether the line is the one with which `ctest -V` starts a test. Labels are tests' numbers from then on.
inline bool shows_numbered_tests(const RankLine& line) {
  return !line.label.empty() && line.body.starts_with("Test command: ");
}

/// Whether the bodies are equal but for the numbers of ranks and processes and, where the tags show two
/// processes, their addresses.
bool say_the_same(const RankLine& left, const RankLine& right);

}  // namespace redherring
