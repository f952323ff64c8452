/// Short runs of bytes that betray where a pattern may match.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace redherring {

/// The bytes that agree with `value` in the bits of `mask`: one byte, a letter in either case, or
/// roughly the digits.
struct MaskedByte {
  std::uint8_t value = 0;
  std::uint8_t mask = 0xFF;

  auto operator<=>(const MaskedByte&) const = default;
};

/// The narrowest that stands for both.
MaskedByte either(MaskedByte left, MaskedByte right);

/// About -log2 of the chance that the next byte of ordinary output is this one.
float rarity(MaskedByte byte);

inline constexpr std::size_t max_needle_bytes = 24;

using Needle = std::vector<MaskedByte>;
using Needles = std::vector<Needle>;

}  // namespace redherring
