#pragma once

#include <vector>

#include "catalog/clues.hpp"
#include "catalog/shape.hpp"
#include "catalog/tokens.hpp"

namespace redherring {

struct PatternShape {
  Shape shape;
  Requirement requirement;
};

/// Of a valid pattern's matches, in messages that have a line feed to either side.
///
/// RE2's own prefilter knows neither case, classes nor anchors, and so lets through several times
/// as many lines. One liberty is taken: `(?i)k` and `(?i)s` are sought in ASCII only.
PatternShape shape_of(const std::vector<Token>& tokens);

}  // namespace redherring
