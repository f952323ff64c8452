#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "needles/needle.hpp"

namespace redherring {

/// Where a needle starts in a text, and its index in the list that was given.
struct NeedleHit {
  std::int32_t offset;
  std::uint32_t needle;
};

/// Finds thousands of needles of eleven bytes or more, at a speed that hardly depends on their number.
///
/// Eight bytes of a needle, a window, are hashed into a table of bits, in which the text's bytes are looked
/// up. Each needle enters four windows in a row, so that only every fourth place needs a look.
class LongNeedles {
 public:
  /// Chooses its rarest windows, unless it is too short or too vague.
  static FlatNeedle prepare(const Needle& needle);

  /// Returns false for a needle for which none were chosen.
  bool add(const FlatNeedle& needle, std::uint32_t index);
  /// Call once, after the last `add`.
  void index();
  void search(std::string_view text, std::span<const FlatNeedle> needles, std::vector<NeedleHit>& hits) const;

 private:
  struct Window {
    std::uint32_t hash;
    std::uint32_t needle : 24;
    std::uint32_t offset : 8;  ///< In the needle.
  };

  [[nodiscard]] std::size_t word_of(std::uint32_t hash) const { return (hash / 64) & (bits_.size() - 1); }

  std::vector<Window> windows_;  ///< Ordered by their words of `bits_`.
  std::vector<std::uint64_t> bits_;
  std::vector<std::uint32_t> first_windows_;  ///< For each word of `bits_`.
};

}  // namespace redherring
