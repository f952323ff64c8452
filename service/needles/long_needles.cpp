#include "needles/long_needles.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numeric>
#include <tuple>

namespace redherring {
namespace {

constexpr std::size_t window_bytes = 8;
constexpr std::size_t stride = 4;
/// Without the other bits, both cases of a letter are one, and so are a space and a line feed.
constexpr std::uint64_t hashed_bits = 0xD5D5D5D5D5D5D5D5;
constexpr int max_open_bits = 4;

std::uint32_t hash_of(std::uint64_t word) {
  return static_cast<std::uint32_t>(((word & hashed_bits) * std::uint64_t{0x9E3779B97F4A7C15}) >> 32U);
}

/// The hashed bits of a window that may be either way.
std::uint64_t open_bits(const FlatNeedle& needle, std::size_t offset) {
  return hashed_bits & ~FlatNeedle::word_at(&needle.masks[offset]);
}

/// For each window, the share of places at which it leads to a closer look, by being there or by filling the
/// table. The later letters of a word count for little, so a window that spans two words is the rarer.
std::array<float, max_needle_bytes> window_costs(const FlatNeedle& needle) {
  constexpr int telling_letters = 3;
  std::array<float, max_needle_bytes + 1> bits_before{};
  std::array<float, max_needle_bytes> bits_of_word{};
  int letters = 0;
  for (std::size_t offset = 0; offset < needle.size; ++offset) {
    const MaskedByte byte{needle.values[offset], needle.masks[offset]};
    const int lower = byte.value | 0x20;
    bits_of_word[offset] = 2 * static_cast<float>(std::min(letters, telling_letters));
    letters = lower >= 'a' && lower <= 'z' ? letters + 1 : 0;
    const bool is_foreseen = letters > telling_letters || byte.value <= ' ' ||
                             (letters == 0 && offset > 0 && byte.value == needle.values[offset - 1]);
    bits_before[offset + 1] = bits_before[offset] + (is_foreseen ? 0.5F : rarity(byte));
    if (letters == 0) bits_of_word[offset] = 0;
  }
  std::array<float, max_needle_bytes> costs{};
  for (std::size_t offset = 0; offset + window_bytes <= needle.size; ++offset) {
    const float bits = bits_of_word[offset] + bits_before[offset + window_bytes] - bits_before[offset];
    const std::uint64_t open = open_bits(needle, offset);
    const int open_count = open != 0 ? std::popcount(open) : 0;
    costs[offset] = open_count > max_open_bits
                        ? INFINITY
                        : std::exp2(-bits) + static_cast<float>(1 << open_count) / 100'000;
  }
  return costs;
}

}  // namespace

FlatNeedle LongNeedles::prepare(const Needle& needle) {
  FlatNeedle flat = flatten(needle);
  const std::array costs = window_costs(flat);
  float best_cost = INFINITY;
  for (std::uint8_t offset = 0; offset + stride - 1 + window_bytes <= flat.size; ++offset) {
    const float cost = std::accumulate(&costs[offset], &costs[offset] + stride, 0.0F);
    if (cost < best_cost) std::tie(flat.first_window, best_cost) = std::pair(offset, cost);
  }
  return flat;
}

bool LongNeedles::add(const FlatNeedle& needle, std::uint32_t index) {
  if (needle.first_window == FlatNeedle::no_window) return false;
  for (std::size_t offset = needle.first_window; offset < needle.first_window + stride; ++offset) {
    const std::uint64_t value = FlatNeedle::word_at(&needle.values[offset]);
    for_each_setting(open_bits(needle, offset), [&](std::uint64_t setting) {
      windows_.push_back({hash_of(value | setting), index & 0xFFFFFFU, static_cast<std::uint8_t>(offset)});
    });
  }
  return true;
}

void LongNeedles::index() {
  bits_.resize(std::bit_ceil(windows_.size()));
  // A counting sort, since this is a good part of starting up.
  first_windows_.resize(bits_.size() + 1);
  for (const Window& window : windows_) {
    bits_[word_of(window.hash)] |= std::uint64_t{1} << (window.hash % 64);
    ++first_windows_[word_of(window.hash)];
  }
  std::partial_sum(first_windows_.begin(), first_windows_.end(), first_windows_.begin());
  for (const Window& window : std::vector(windows_))
    windows_[--first_windows_[word_of(window.hash)]] = window;
}

void LongNeedles::search(std::string_view text, std::span<const FlatNeedle> needles,
                         std::vector<NeedleHit>& hits) const {
  if (windows_.empty()) return;
  const auto look_closer = [&](const char* place) {
    const std::uint32_t hash = hash_of(FlatNeedle::word_at(place));
    const std::uint32_t* const range = &first_windows_[word_of(hash)];
    for (const Window& window : std::span(windows_).subspan(range[0], range[1] - range[0])) {
      if (const char* const start = place - window.offset;
          window.hash == hash && needles[window.needle].stands_at(start))
        hits.push_back({static_cast<std::int32_t>(start - text.begin()), window.needle});
    }
  };
  for (const char* next = text.begin(); next < text.end();) {
    // Gathering 64 answers first keeps branches out of the loop that sees every byte.
    std::uint64_t answers = 0;
    for (int groups = 0; groups < 8 && next < text.end(); ++groups) {
#pragma GCC unroll 8
      for (int probe = 0; probe < 8; ++probe, next += stride) {
        const std::uint32_t hash = hash_of(FlatNeedle::word_at(next));
        answers = 2 * answers + ((bits_[word_of(hash)] >> (hash % 64)) & 1U);
      }
    }
    while (answers != 0) {
      const auto later_probes = static_cast<std::size_t>(63 - std::countl_zero(answers));
      answers ^= std::uint64_t{1} << later_probes;
      if (const char* const place = next - (later_probes + 1) * stride; place < text.end())
        look_closer(place);
    }
  }
}

}  // namespace redherring
