#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "needles/long_needles.hpp"
#include "needles/short_needles.hpp"

namespace redherring {

/// Finds the needles of many patterns in a text. Equal needles are sought once.
class NeedleFilter {
 public:
  /// A text must have this many readable bytes to either side.
  static constexpr std::size_t padding = 48;

  struct Sought {
    const FlatNeedle* needle;
    std::uint32_t owner;
  };

  explicit NeedleFilter(std::vector<Sought> sought);

  /// Those with a needle that is too vague to be sought, each once.
  [[nodiscard]] const std::vector<std::uint32_t>& vague_owners() const { return vague_owners_; }
  /// Each needle that lies in `text`, and some that stick out of it. The offsets mostly ascend, for the long
  /// needles and then again for the short ones.
  [[nodiscard]] std::vector<NeedleHit> search(std::string_view text) const;
  [[nodiscard]] std::span<const std::uint32_t> owners_of(const NeedleHit& hit) const {
    return {&owners_[first_owners_[hit.needle]], first_owners_[hit.needle + 1] - first_owners_[hit.needle]};
  }

 private:
  std::vector<FlatNeedle> needles_;
  std::vector<std::uint32_t> owners_;
  std::vector<std::uint32_t> first_owners_;  ///< For each needle, and for one more.
  std::vector<std::uint32_t> vague_owners_;
  LongNeedles long_;
  ShortNeedles short_;
};

}  // namespace redherring
