#include "util/gram_filter.hpp"

#include <algorithm>

namespace redherring {
namespace {

constexpr unsigned bits_per_letter = 5;
constexpr Gram gram_count = 1U << (4 * bits_per_letter);
constexpr std::size_t bits_per_gram = 3;

/// From 1 to 26, or 0 where `rest` does not start with a letter.
Gram letter_at(std::string_view rest) {
  const auto byte = static_cast<unsigned char>(rest.front());
  if (const Gram letter = (byte | 0x20U) - 'a'; letter < 26) return letter + 1;
  if (byte < 0x80) return 0;
  // Unicode has the Kelvin sign and the long s as cases of these two.
  if (rest.starts_with("\u212A")) return 'k' - 'a' + 1;
  return rest.starts_with("\u017F") ? 's' - 'a' + 1 : 0;
}

std::size_t bit_of_gram(Gram gram, std::size_t filter_bytes) {
  const std::uint64_t hash = (gram * 0x9E3779B97F4A7C15ULL) >> 32U;
  return (hash * filter_bytes * 8) >> 32U;
}

}  // namespace

std::vector<Gram> grams_of(std::string_view text) {
  std::vector<bool> is_known(gram_count);
  std::vector<Gram> grams;
  for (Gram gram = 0; !text.empty(); text.remove_prefix(1)) {
    if (text.front() == '\n') gram = 0;
    const Gram letter = letter_at(text);
    if (letter == 0) continue;
    gram = ((gram << bits_per_letter) | letter) % gram_count;
    const bool has_four_letters = gram >= gram_count >> bits_per_letter;
    if (!has_four_letters || is_known[gram]) continue;
    is_known[gram] = true;
    grams.push_back(gram);
  }
  return grams;
}

std::string make_gram_filter(std::string_view text) {
  const std::vector<Gram> grams = grams_of(text);
  std::string filter(grams.size() * bits_per_gram / 8 + 1, '\0');
  for (const Gram gram : grams) {
    const std::size_t bit = bit_of_gram(gram, filter.size());
    filter[bit / 8] = static_cast<char>(filter[bit / 8] | 1 << (bit % 8));
  }
  return filter;
}

bool may_hold(std::string_view filter, std::span<const Gram> grams) {
  return std::ranges::all_of(grams, [&](Gram gram) {
    const std::size_t bit = bit_of_gram(gram, filter.size());
    return (filter[bit / 8] & 1 << (bit % 8)) != 0;
  });
}

}  // namespace redherring
