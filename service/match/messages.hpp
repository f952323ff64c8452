#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "catalog/pattern.hpp"
#include "match/line_window.hpp"

namespace redherring {

/// How many lines a wrapped message may reach to either side of its middle.
inline constexpr Position wrap_lines = 2;

/// How many lines after its first a match may cover.
inline Position max_breaks(const Pattern& pattern) {
  return std::min<Position>(pattern.analysis().max_breaks, 2 * wrap_lines);
}

struct LineRange {
  Position first = 0;
  Position last = 0;
};

/// Where a pattern is sought.
struct Haystack {
  std::string_view text;
  std::size_t from = 0;  ///< What lies before still decides whether `^` holds.
  Position first = 0;
  bool is_one_line = false;
};

struct Match {
  Position first = 0;  ///< The lines that it covers.
  Position last = 0;
  std::size_t begin = 0;  ///< In the message of `first`.
  std::size_t end = 0;    ///< In the message of `last`.
  Haystack haystack;
};

/// The named groups that took part, redacted. RE2 finds them many times more slowly than the match.
/// The messages in which it was found must not have been updated since.
Variables captures_of(const Pattern& pattern, const Match& match);

/// The messages of a window's lines as one text, on which patterns are tried.
class Messages {
 public:
  explicit Messages(const LineWindow& window) : window_(window) {}

  /// Call whenever the window has changed, ahead of anything else.
  void update();
  /// Gives back the memory that a large window took. Nothing but `update` may follow.
  void release();

  [[nodiscard]] const LineWindow& window() const { return window_; }
  [[nodiscard]] Position begin() const { return window_.begin(); }
  [[nodiscard]] Position end() const { return window_.end(); }

  /// These messages, with a line feed before and after each, and padded for a NeedleFilter.
  [[nodiscard]] std::string_view framed(Position first, Position last) const;
  /// The line that holds a byte of that text, or the nearest. It is sought from `near`.
  [[nodiscard]] Position line_of(const char* byte, Position near) const;
  /// Whether a match of the pattern could hold the line feed that stands ahead of this line.
  [[nodiscard]] bool may_break_before(Position position, const Pattern& pattern) const;
  /// Whether one could hold either of a line's two line feeds.
  [[nodiscard]] bool may_wrap_at(Position position, const Pattern& pattern) const {
    return pattern.may_wrap() &&
           (may_break_before(position, pattern) || may_break_before(position + 1, pattern));
  }
  /// The lines, up to this many to either side, that a message on this one could be wrapped onto.
  [[nodiscard]] LineRange reach(Position position, Position lines) const;

  /// False only where `match_on` finds nothing. It does not ask RE2.
  [[nodiscard]] bool may_match_on(const Pattern& pattern, Position position) const;
  /// Whether anything in these lines matches, be it across more of them than a message can be wrapped onto.
  [[nodiscard]] bool holds(const Pattern& pattern, LineRange lines) const;
  /// The first such match.
  [[nodiscard]] std::optional<Match> next_match(const Pattern& pattern, LineRange lines) const;
  /// A match within the line or, failing that, one that is wrapped from it onto the next.
  [[nodiscard]] std::optional<Match> match_from(const Pattern& pattern, Position position) const;
  /// A match within the line or, failing that, a wrapped one that covers it.
  [[nodiscard]] std::optional<Match> match_on(const Pattern& pattern, Position position) const;

 private:
  /// A pattern's latest search, since a program that runs away prints one error over and over.
  struct Search {
    Haystack haystack;
    std::optional<std::string_view> matched;
  };

  [[nodiscard]] std::optional<std::string_view> first_match(const Pattern& pattern,
                                                            const Haystack& haystack) const;
  [[nodiscard]] Haystack within(Position position) const;
  [[nodiscard]] Haystack across(LineRange lines) const;
  [[nodiscard]] const char* start(Position position) const {
    return text_.data() + starts_[static_cast<std::size_t>(position - begin())];
  }
  [[nodiscard]] std::optional<Match> locate(const Pattern& pattern, const Haystack& haystack) const;

  const LineWindow& window_;
  TextBuffer text_;
  std::vector<std::size_t> starts_;  ///< Of each message in `text_`, and of the one that would follow.
  mutable std::array<std::unordered_map<const Pattern*, Search>, 2>
      latest_;  ///< Across lines, and within one.
};

}  // namespace redherring
