#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "needles/long_needles.hpp"

namespace redherring {

/// Finds some hundreds of needles of any length, by the shift-or method.
///
/// The needles are dealt into eight buckets by their length. For each pair of bytes, a table tells at which
/// of eight places in a needle it cannot stand in which bucket. Laying the rows of a text's pairs over each
/// other leaves few places and buckets to look at.
class ShortNeedles {
 public:
  /// Returns false for a needle that is too vague.
  bool add(const FlatNeedle& needle, std::uint32_t index);
  /// Call once, after the last `add`.
  void index(std::span<const FlatNeedle> needles);
  void search(std::string_view text, std::span<const FlatNeedle> needles, std::vector<NeedleHit>& hits) const;

 private:
  /// Up to eight bytes of a needle.
  struct Window {
    std::uint32_t needle;
    std::uint8_t last;  ///< The offset of its last byte in the needle.
    std::uint8_t size;
    float bits;  ///< Its rarity.
  };

  /// Up to 64 windows of one bucket.
  struct Group {
    static constexpr std::size_t checked_bytes = 4;
    /// Those that allow a byte at a distance from their end, as bits.
    std::array<std::array<std::uint64_t, 256>, checked_bytes> allowing{};
    std::vector<Window> windows;
  };

  void enter(const Window& window, const FlatNeedle& needle, unsigned bucket);
  /// Of each eight pairs, it looks up those at these distances.
  template <std::size_t... distance>
  void search_pairs(std::string_view text, std::span<const FlatNeedle> needles,
                    std::vector<NeedleHit>& hits) const;

  std::vector<Window> windows_;
  std::vector<std::uint64_t> rows_;  ///< Byte N is for the windows that would end N bytes later.
  std::array<std::vector<Group>, 8> buckets_;
};

}  // namespace redherring
