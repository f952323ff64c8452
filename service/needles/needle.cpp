#include "needles/needle.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <string_view>

namespace redherring {

MaskedByte either(MaskedByte left, MaskedByte right) {
  const auto mask = static_cast<std::uint8_t>(left.mask & right.mask & ~(left.value ^ right.value));
  return {static_cast<std::uint8_t>(left.value & mask), mask};
}

float rarity(MaskedByte byte) {
  // Lower than the letters' frequencies alone would give, since words make them predictable.
  static constexpr auto bits = [] {
    std::array<float, 256> table{};
    table.fill(5);
    const auto set = [&](std::string_view bytes, float value) {
      for (const char each : bytes) table.at(static_cast<unsigned char>(each)) = value;
    };
    set(" etsro", 2);
    set("ainl", 2.25F);
    set("cdpumf", 2.75F);
    set("ghby/.-_:01", 3.25F);
    set("kvwx23456789", 4);
    return table;
  }();
  constexpr std::uint8_t case_bit = 0x20;
  if (byte.mask == 0xFF) return bits.at(byte.value);
  if ((byte.mask | case_bit) == 0xFF) return bits.at(byte.value | case_bit) - 0.125F;
  const int known = std::popcount(byte.mask);
  return static_cast<float>(known * known) / 12;
}

FlatNeedle flatten(const Needle& needle) {
  FlatNeedle flat{.size = static_cast<std::uint8_t>(std::min(needle.size(), max_needle_bytes))};
  for (std::size_t index = 0; index < flat.size; ++index) {
    flat.values.at(index) = needle[index].value;
    flat.masks.at(index) = needle[index].mask;
  }
  return flat;
}

}  // namespace redherring
