#pragma once

#include "catalog/needle.hpp"

namespace redherring {

inline constexpr int many_breaks = 1000;

/// What is known of the text at every match of a part of a pattern. Each member lists alternatives,
/// of which one holds; an empty needle always does. The default is any text within a line.
struct Shape {
  bool is_exact = false;  ///< The match is one of `starts`, and no more.
  Needles starts{{}};     ///< Follows the place where the match starts.
  Needles ends{{}};       ///< Precedes the place where it ends.
  Needles rarest{{}};     ///< Stands in it, or touches it.
  int breaks = 0;         ///< It holds at most this many line feeds, unless that is `many_breaks`.
};

Shape exactly(const Needle& needle);
Shape followed_by(Shape first, const Shape& second);
Shape one_of(Shape left, const Shape& right);

}  // namespace redherring
