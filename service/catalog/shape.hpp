#pragma once

#include <optional>
#include <vector>

#include "needles/needle.hpp"

namespace redherring {

inline constexpr int many_breaks = 1000;

/// A place in a part of a pattern that can match a line feed. A side is empty where the part ends there.
struct BreakPlace {
  std::optional<Needles> before;
  std::optional<Needles> after;
};

/// What is known of the text at every match of a part of a pattern. Each member lists alternatives,
/// of which one holds; an empty needle always does. The default is any text within a line.
struct Shape {
  bool is_exact = false;  ///< The match is one of `starts`, and no more.
  Needles starts{{}};     ///< Follows the place where the match starts.
  Needles ends{{}};       ///< Precedes the place where it ends.
  Needles rarest{{}};     ///< Stands in it, or touches it.
  int breaks = 0;         ///< It holds at most this many line feeds, unless that is `many_breaks`.
  std::vector<BreakPlace> break_places;  ///< Each line feed is matched by one of them.
};

/// What stands to either side of a line feed, four bytes each, where a wrapped match crosses it.
struct Joint {
  std::uint64_t values = 0;
  std::uint64_t masks = 0;

  [[nodiscard]] bool stands_at(const char* line_feed) const {
    const std::uint64_t after = FlatNeedle::word_at<std::uint32_t>(line_feed + 1);
    return ((FlatNeedle::word_at<std::uint32_t>(line_feed - 4) | after << 32U) & masks) == values;
  }
  auto operator<=>(const Joint&) const = default;
};

Shape exactly(const Needle& needle);
Shape followed_by(Shape first, const Shape& second);
Shape one_of(Shape left, const Shape& right);
/// Of a part about which nothing is known, and which may cover many lines.
Shape any_lines();

/// Of a whole pattern.
std::vector<Joint> joints_of(const Shape& shape);

}  // namespace redherring
