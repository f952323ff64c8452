#include "needles/short_needles.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <tuple>
#include <utility>

#include "needles/byte_search.hpp"

namespace redherring {
namespace {

constexpr unsigned buckets = 8;
constexpr std::size_t max_window_bytes = 8;
/// One byte and five bits of the next, so that the rows for ASCII fit the processor's nearest cache.
constexpr unsigned pair_bits = 0x1FFF;
/// With fewer, it would be found on most lines.
constexpr float min_window_bits = 6;

/// Its bytes, moved `distance` places up.
template <std::size_t distance, std::size_t... place>
Bytes moved_up(std::uint64_t row, std::index_sequence<place...> /*places*/) {
  using Halves = std::uint64_t __attribute__((vector_size(16)));
  return __builtin_shufflevector(Bytes{}, std::bit_cast<Bytes>(Halves{row, 0}),
                                 (sizeof(Bytes) - distance + place)...);
}

/// The rows of the pairs at these distances, each moved to where it says something.
template <std::size_t... distance>
Bytes overlay(const char* next, const std::uint64_t* rows) {
  return (moved_up<distance>(rows[FlatNeedle::word_at<std::uint16_t>(next + distance) & pair_bits],
                             std::make_index_sequence<sizeof(Bytes)>()) |
          ...);
}

}  // namespace

bool ShortNeedles::add(const FlatNeedle& needle, std::uint32_t index) {
  const std::size_t size = std::min<std::size_t>(needle.size, max_window_bytes);
  Window best{index, 0, static_cast<std::uint8_t>(size), 0};
  for (std::size_t end = size; end <= needle.size; ++end) {
    float bits = 0;
    for (std::size_t offset = end - size; offset < end; ++offset)
      bits += rarity({needle.values[offset], needle.masks[offset]});
    if (bits > best.bits)
      std::tie(best.last, best.bits) = std::pair(static_cast<std::uint8_t>(end - 1), bits);
  }
  if (best.bits >= min_window_bits) windows_.push_back(best);
  return best.bits >= min_window_bits;
}

void ShortNeedles::enter(const Window& window, const FlatNeedle& needle, unsigned bucket) {
  for (std::size_t distance = 0; distance < window.size; ++distance) {
    const std::size_t offset = window.last - distance;
    const auto pair_in = [&](const auto& bytes) {
      return bytes[offset] | (offset + 1 < needle.size ? unsigned{bytes[offset + 1]} << 8U : 0U);
    };
    for_each_setting(~pair_in(needle.masks) & pair_bits, [&](unsigned setting) {
      rows_[(pair_in(needle.values) | setting) & pair_bits] &= ~(std::uint64_t{1} << (8 * distance + bucket));
    });
  }
  std::vector<Group>& groups = buckets_.at(bucket);
  if (groups.empty() || groups.back().windows.size() == 64) groups.emplace_back();
  Group& group = groups.back();
  for (std::size_t distance = 0; distance < Group::checked_bytes; ++distance) {
    const std::size_t offset = window.last - distance;
    const MaskedByte byte =
        distance <= window.last ? MaskedByte{needle.values[offset], needle.masks[offset]} : MaskedByte{0, 0};
    for_each_setting(~unsigned{byte.mask} & 0xFFU, [&](unsigned setting) {
      group.allowing[distance][byte.value | setting] |= std::uint64_t{1} << group.windows.size();
    });
  }
  group.windows.push_back(window);
}

void ShortNeedles::index(std::span<const FlatNeedle> needles) {
  // A bucket is as weak as its shortest window, so it takes fewer of those.
  const auto weight_of = [](const Window& window) { return 1.0 / (window.size * window.size); };
  std::ranges::sort(windows_, {}, [&](const Window& window) {
    return std::pair(window.size, needles[window.needle].values[window.last]);
  });
  double total = 0;
  for (const Window& window : windows_) total += weight_of(window);
  rows_.assign(pair_bits + 1, ~std::uint64_t{0});
  std::uint64_t unasked = 0;
  double before = 0;
  for (const Window& window : windows_) {
    const auto bucket = std::min(static_cast<unsigned>(before / total * buckets), buckets - 1);
    before += weight_of(window);
    enter(window, needles[window.needle], bucket);
    for (std::size_t distance = window.size; distance < max_window_bytes; ++distance)
      unasked |= std::uint64_t{1} << (8 * distance + bucket);
  }
  for (std::uint64_t& row : rows_) row &= ~unasked;
}

template <std::size_t... distance>
void ShortNeedles::search_pairs(std::string_view text, std::span<const FlatNeedle> needles,
                                std::vector<NeedleHit>& hits) const {
  const auto look_closer = [&](const char* last, const Group& group) {
    std::uint64_t left = ~std::uint64_t{0};
    for (std::size_t back = 0; back < Group::checked_bytes; ++back)
      left &= group.allowing[back][static_cast<unsigned char>(*(last - back))];
    for (; left != 0; left &= left - 1) {
      const Window& window = group.windows[static_cast<std::size_t>(std::countr_zero(left))];
      if (const char* const start = last - window.last; needles[window.needle].stands_at(start))
        hits.push_back({static_cast<std::int32_t>(start - text.begin()), window.needle});
    }
  };
  const std::uint64_t* const rows = rows_.data();
  std::uint64_t carried = 0;
  for (const char* next = text.begin(); next < text.end(); next += max_window_bytes) {
    const auto [here, later] = std::bit_cast<std::array<std::uint64_t, 2>>(overlay<distance...>(next, rows));
    for (std::uint64_t open = ~(here | std::exchange(carried, later)); open != 0; open &= open - 1) {
      const auto bit = static_cast<unsigned>(std::countr_zero(open));
      for (const Group& group : buckets_[bit % buckets]) look_closer(next + bit / buckets, group);
    }
  }
}

void ShortNeedles::search(std::string_view text, std::span<const FlatNeedle> needles,
                          std::vector<NeedleHit>& hits) const {
  // Every second pair rules out enough, where each bucket holds only a few.
  constexpr std::size_t few_windows = 80;
  if (windows_.size() <= few_windows) return search_pairs<0, 2, 4, 6>(text, needles, hits);
  search_pairs<0, 1, 2, 3, 4, 5, 6, 7>(text, needles, hits);
}

}  // namespace redherring
