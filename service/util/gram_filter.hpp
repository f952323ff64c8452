/// A few bits that can tell that a long text does not hold a shorter one.
///
/// A text is reduced to its letters, a to z in either case, and each run of four of those is a *gram*.
/// Spaces, numbers and case therefore never matter, and a log's many numbers take no room. The filter is a
/// Bloom filter with one hash and three bits for each distinct gram. A gram that the text lacks gets through
/// 28 times in 100, so a line with eight such grams gets through once in 26,000 times. Filters are stored, so
/// none of this may change without a migration that drops them.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace redherring {

using Gram = std::uint32_t;

/// Each once. None span a line feed.
std::vector<Gram> grams_of(std::string_view text);

/// Never empty.
std::string make_gram_filter(std::string_view text);

/// Always true where the grams are those of a part of the filter's text.
bool may_hold(std::string_view filter, std::span<const Gram> grams);

}  // namespace redherring
