#include "catalog/clues.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

namespace redherring {
namespace {

/// With more, RE2 is the quicker.
constexpr double max_searches = 40;
constexpr double max_chance = 0.5;
constexpr std::size_t max_required_parts = 3;

Requirement require_needle(Needle needle) {
  constexpr double line_bytes = 64;
  constexpr float extra_bits_of_line_feed = 3;
  needle.resize(std::min(needle.size(), max_needle_bytes));
  float bits = 0;
  for (const MaskedByte byte : needle)
    bits += rarity(byte) + (byte == MaskedByte{'\n'} ? extra_bits_of_line_feed : 0);
  return {.needle = std::move(needle), .chance = std::min(1.0, line_bytes * std::exp2(-bits)), .searches = 1};
}

Requirement require_all(std::vector<Requirement> parts) {
  std::erase_if(parts, [](const Requirement& part) { return part.chance > max_chance; });
  std::ranges::stable_sort(parts, {},
                           [](const Requirement& part) { return part.searches / (1 - part.chance); });
  parts.resize(std::min(parts.size(), max_required_parts));
  Requirement all;
  for (const Requirement& part : parts) {
    all.searches += all.chance * part.searches;
    all.chance *= part.chance;
  }
  all.parts = std::move(parts);
  return all;
}

Requirement require_one(std::vector<Requirement> parts) {
  Requirement one{.needs_all = false, .chance = 0};
  for (const Requirement& part : parts) {
    one.searches += part.searches;
    one.chance += part.chance;
  }
  if (one.chance >= 1 || one.searches > max_searches) return {};
  one.parts = std::move(parts);
  return one;
}

/// The second is no neighbour of the first if that can be helped, since neighbours come in pairs.
std::array<std::uint8_t, 2> rarest_offsets_of(const Needle& needle) {
  const auto offsets = std::views::iota(0, static_cast<int>(needle.size()));
  const auto rarity_at = [&](int offset) { return rarity(needle[static_cast<std::size_t>(offset)]); };
  const int first = std::ranges::max(offsets, {}, rarity_at);
  const int second = std::ranges::max(offsets, {}, [&](int offset) {
    return rarity_at(offset) * static_cast<float>(std::min(std::abs(offset - first), 2));
  });
  return {static_cast<std::uint8_t>(first), static_cast<std::uint8_t>(second)};
}

/// Returns the number of the question to start with.
// NOLINTNEXTLINE(misc-no-recursion): as deep as the pattern's groups
std::uint16_t add_clues(std::vector<Clue>& clues, const Requirement& requirement, std::uint16_t if_met,
                        std::uint16_t if_not) {
  if (!requirement.needle.empty()) {
    clues.push_back({.needle = flatten(requirement.needle),
                     .rarest_offsets = rarest_offsets_of(requirement.needle),
                     .if_found = if_met,
                     .if_missing = if_not});
    return static_cast<std::uint16_t>(Clue::first_clue + clues.size() - 1);
  }
  std::uint16_t& next = requirement.needs_all ? if_met : if_not;
  for (const Requirement& part : std::views::reverse(requirement.parts))
    next = add_clues(clues, part, if_met, if_not);
  return next;
}

}  // namespace

void RequirementBuilder::add(const Shape& part, Requirement inner) {
  if (part.starts.size() == 1) std::ranges::copy(part.starts.front(), std::back_inserter(needle_));
  if (part.is_exact && part.starts.size() == 1) return;
  end_needle();
  parts_.push_back(std::move(inner));
  if (part.ends.size() == 1) needle_ = part.ends.front();
}

void RequirementBuilder::end_needle() {
  parts_.push_back(require_needle(std::exchange(needle_, {})));
}

void RequirementBuilder::end_alternative() {
  end_needle();
  alternatives_.push_back(require_all(std::exchange(parts_, {})));
}

Requirement RequirementBuilder::finish() {
  end_alternative();
  return require_one(std::exchange(alternatives_, {}));
}

std::vector<Clue> clues_of(const Requirement& requirement) {
  std::vector<Clue> clues;
  add_clues(clues, requirement, Clue::may_match, Clue::cannot_match);
  return clues;
}

}  // namespace redherring
