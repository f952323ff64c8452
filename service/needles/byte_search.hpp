/// Searching sixteen bytes at a time, in the compiler's portable vectors: SSE2 on x86, NEON on ARM.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace redherring {

static_assert(std::endian::native == std::endian::little);

/// Signed, so that every byte beyond ASCII is below zero.
using Bytes = signed char __attribute__((vector_size(16)));
using UnsignedBytes = unsigned char __attribute__((vector_size(16)));

inline Bytes bytes_at(const char* place) {
  Bytes bytes;
  std::memcpy(&bytes, place, sizeof bytes);
  return bytes;
}

/// A bit for each byte of a comparison's result.
inline unsigned bits_of(Bytes compared) {
#ifdef __SSE2__
  using Chars = char __attribute__((vector_size(16)));
  return static_cast<unsigned>(__builtin_ia32_pmovmskb128(std::bit_cast<Chars>(compared)));
#else
  const auto gather = [](std::uint64_t half) {
    return static_cast<unsigned>(((half & 0x8040201008040201U) * 0x0101010101010101U) >> 56U);
  };
  const auto [low, high] = std::bit_cast<std::array<std::uint64_t, 2>>(compared);
  return gather(low) | gather(high) << 8U;
#endif
}

/// The offset of the first byte for which `test` holds, or else the text's size. It takes and returns Bytes.
inline std::size_t find_byte(std::string_view text, auto test) {
  constexpr std::size_t width = sizeof(Bytes);
  const auto bits_at = [&](std::size_t offset) { return bits_of(test(bytes_at(text.data() + offset))); };
  const auto first_of = [](unsigned bits) { return static_cast<std::size_t>(std::countr_zero(bits)); };
  std::size_t offset = 0;
  for (; offset + 2 * width <= text.size(); offset += 2 * width) {
    if (const unsigned bits = bits_at(offset) | bits_at(offset + width) << width; bits != 0)
      return offset + first_of(bits);
  }
  if (text.size() < width) {
    Bytes all{};
    text.copy(reinterpret_cast<char*>(&all), width);
    return std::min(first_of(bits_of(test(all))), text.size());
  }
  // These two may overlap each other, and what has been seen.
  offset = std::min(offset, text.size() - width);
  const unsigned bits = bits_at(offset) | bits_at(text.size() - width) << (text.size() - width - offset);
  return std::min(offset + first_of(bits), text.size());
}

}  // namespace redherring
