#include "needles/needle_filter.hpp"

#include <algorithm>
#include <cstring>

namespace redherring {

NeedleFilter::NeedleFilter(std::vector<Sought> sought) {
  // For so few, one pass is enough.
  constexpr std::size_t few_needles = 200;
  // Any order will do in which equal needles follow each other, and words are the quickest to compare.
  std::ranges::sort(sought, {}, [](const Sought& each) {
    const auto word = [&](std::size_t offset) { return FlatNeedle::word_at(&each.needle->values[offset]); };
    return word(0) + 3 * word(8) + 7 * word(16) + FlatNeedle::word_at(each.needle->masks.data());
  });
  needles_.reserve(sought.size());
  bool is_sought = false;
  for (const auto [needle, owner] : sought) {
    if (needles_.empty() || std::memcmp(&needles_.back(), needle, sizeof *needle) != 0) {
      const auto index = static_cast<std::uint32_t>(needles_.size());
      is_sought = (sought.size() > few_needles && long_.add(*needle, index)) || short_.add(*needle, index);
      needles_.push_back(*needle);
      first_owners_.push_back(static_cast<std::uint32_t>(owners_.size()));
    }
    (is_sought ? owners_ : vague_owners_).push_back(owner);
  }
  first_owners_.push_back(static_cast<std::uint32_t>(owners_.size()));
  std::ranges::sort(vague_owners_);
  vague_owners_.erase(std::ranges::unique(vague_owners_).begin(), vague_owners_.end());
  long_.index();
  short_.index(needles_);
}

std::vector<NeedleHit> NeedleFilter::search(std::string_view text) const {
  std::vector<NeedleHit> hits;
  long_.search(text, needles_, hits);
  short_.search(text, needles_, hits);
  return hits;
}

}  // namespace redherring
