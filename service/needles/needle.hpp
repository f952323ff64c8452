/// Short runs of bytes that betray where a pattern may match.
#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <cstring>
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

/// A needle in the form in which it is compared with a text.
struct FlatNeedle {
  static constexpr std::uint8_t no_window = 0xFF;

  std::array<std::uint8_t, max_needle_bytes> values{};
  std::array<std::uint8_t, max_needle_bytes> masks{};
  std::uint8_t size = 0;
  /// Set by `LongNeedles::prepare`, which a build can call ahead of time.
  std::uint8_t first_window = no_window;

  /// Reads `max_needle_bytes`, whatever its size.
  [[nodiscard]] bool stands_at(const char* place) const {
    std::uint64_t differing = 0;
    for (std::size_t offset = 0; offset < max_needle_bytes; offset += sizeof differing)
      differing |= (word_at(place + offset) & word_at(&masks[offset])) ^ word_at(&values[offset]);
    return differing == 0;
  }

  template <typename Word = std::uint64_t>
  static Word word_at(const void* place) {
    Word word = 0;
    std::memcpy(&word, place, sizeof word);
    return word;
  }
};

/// Calls `use` with each way in which these bits can be set.
template <typename Word>
void for_each_setting(Word open_bits, auto use) {
  for (Word setting = open_bits;; setting = (setting - 1) & open_bits) {
    use(setting);
    if (setting == 0) return;
  }
}

/// Of its first `max_needle_bytes`.
FlatNeedle flatten(const Needle& needle);

}  // namespace redherring
