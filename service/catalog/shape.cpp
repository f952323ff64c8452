#include "catalog/shape.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <string>

namespace redherring {
namespace {

constexpr std::size_t max_combinations = 16;
constexpr std::size_t max_break_places = 400;

enum class Side { front, back };

float rarity_of(const Needle& needle) {
  float bits = 0;
  std::string letters;
  for (const MaskedByte byte : needle) {
    bits += rarity(byte);
    letters += static_cast<char>(byte.value);
  }
  // Shouting these makes them no rarer in a step that failed.
  for (const std::string_view word : {"ERROR", "FAIL", "WARN"}) {
    const std::size_t offset = letters.find(word);
    if (offset != std::string::npos && needle[offset].mask == 0xFF)
      bits -= 2.5F * static_cast<float>(word.size());
  }
  // Fewer bytes cannot be sought.
  return needle.size() < 3 ? bits / 4 : bits;
}

/// What a search for these costs for each byte of a log. Even a needle that is never found takes room.
double cost_of(const Needles& needles) {
  double cost = 0;
  for (const Needle& needle : needles) cost += std::exp2(-rarity_of(needle)) + 1e-13;
  return cost;
}

Needle end_of(const Needle& needle, Side side, std::size_t size) {
  const auto kept = static_cast<std::ptrdiff_t>(std::min(size, needle.size()));
  return side == Side::front ? Needle(needle.begin(), needle.begin() + kept)
                             : Needle(needle.end() - kept, needle.end());
}

/// The one needle with which they all start, or end.
Needles shared_end(const Needles& needles, Side side) {
  const std::size_t size = std::ranges::min(needles, {}, &Needle::size).size();
  Needle shared = end_of(needles.front(), side, size);
  for (const Needle& needle : needles)
    std::ranges::transform(shared, end_of(needle, side, size), shared.begin(), either);
  return {shared};
}

/// Each of `firsts` followed by each of `seconds`. Those that get too long keep this side.
Needles combine(const Needles& firsts, const Needles& seconds, Side side) {
  Needles combined;
  for (const Needle& first : firsts) {
    for (const Needle& second : seconds) {
      Needle whole = first;
      std::ranges::copy(second, std::back_inserter(whole));
      combined.push_back(end_of(whole, side, max_needle_bytes));
    }
  }
  std::ranges::sort(combined);
  combined.erase(std::ranges::unique(combined).begin(), combined.end());
  return combined;
}

std::size_t longest(const Needles& needles) {
  return std::ranges::max_element(needles, {}, &Needle::size)->size();
}

/// As `\b` does, or a group's start.
bool matches_nothing(const Shape& shape) {
  return shape.is_exact && shape.starts == Needles{{}};
}

/// Takes those of `first`.
std::vector<BreakPlace> join_break_places(Shape& first, const Shape& second) {
  std::vector<BreakPlace> places = std::move(first.break_places);
  if (places.size() + second.break_places.size() > max_break_places) return any_lines().break_places;
  for (BreakPlace& place : places) {
    if (!place.after && !matches_nothing(second)) place.after = second.starts;
  }
  for (BreakPlace place : second.break_places) {
    if (!place.before && !matches_nothing(first)) place.before = first.ends;
    places.push_back(std::move(place));
  }
  return places;
}

/// One side of a joint, filled up with bytes that may be any.
Needles joint_sides(const Needles& needles, Side side) {
  constexpr std::size_t size = 4;
  Needles sides;
  for (const Needle& needle : needles) {
    Needle& bytes = sides.emplace_back(end_of(needle, side, size));
    bytes.insert(side == Side::front ? bytes.end() : bytes.begin(), size - bytes.size(), {0, 0});
  }
  return sides.size() > max_combinations ? shared_end(sides, side) : sides;
}

}  // namespace

Shape exactly(const Needle& needle) {
  const Needles starts{end_of(needle, Side::front, max_needle_bytes)};
  return {needle.size() <= max_needle_bytes, starts, {end_of(needle, Side::back, max_needle_bytes)}, starts};
}

Shape followed_by(Shape first, const Shape& second) {
  const Needles& before = first.ends;
  const Needles& after = second.starts;
  const bool are_few =
      before.size() * after.size() <= std::max({max_combinations, before.size(), after.size()});
  const Needles front = combine(before, are_few ? after : shared_end(after, Side::front), Side::front);
  const Needles back = combine(are_few ? before : shared_end(before, Side::back), after, Side::back);

  Shape shape{.is_exact = first.is_exact && second.is_exact && are_few &&
                          longest(before) + longest(after) <= max_needle_bytes,
              .starts = first.is_exact ? front : first.starts,
              .ends = second.is_exact ? back : second.ends,
              .rarest = std::move(first.rarest),
              .breaks = std::min(first.breaks + second.breaks, many_breaks),
              .break_places = join_break_places(first, second)};
  double least = cost_of(shape.rarest);
  for (const Needles* rival : {&second.rarest, &front, &back}) {
    if (const double cost = cost_of(*rival); cost < least) {
      shape.rarest = *rival;
      least = cost;
    }
  }
  return shape;
}

Shape one_of(Shape left, const Shape& right) {
  left.is_exact = left.is_exact && right.is_exact;
  left.breaks = std::max(left.breaks, right.breaks);
  for (Needles Shape::*const member : {&Shape::starts, &Shape::ends, &Shape::rarest})
    std::ranges::copy(right.*member, std::back_inserter(left.*member));
  std::ranges::copy(right.break_places, std::back_inserter(left.break_places));
  return left;
}

Shape any_lines() {
  return {.breaks = many_breaks, .break_places = {{Needles{{}}, Needles{{}}}}};
}

std::vector<Joint> joints_of(const Shape& shape) {
  std::vector<Joint> joints;
  for (const auto& [before, after] : shape.break_places) {
    for (const Needle& sides : combine(joint_sides(before.value_or(Needles{{}}), Side::back),
                                       joint_sides(after.value_or(Needles{{}}), Side::front), Side::front)) {
      const FlatNeedle flat = flatten(sides);
      joints.push_back({FlatNeedle::word_at(flat.values.data()), FlatNeedle::word_at(flat.masks.data())});
    }
  }
  std::ranges::sort(joints);
  joints.erase(std::ranges::unique(joints).begin(), joints.end());
  return joints;
}

}  // namespace redherring
