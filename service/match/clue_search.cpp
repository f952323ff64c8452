#include "match/clue_search.hpp"

#include <bit>

#include "needles/byte_search.hpp"

namespace redherring {
namespace {

bool has_clue(std::string_view text, const Clue& clue) {
  const FlatNeedle& needle = clue.needle;
  const auto byte_test = [&](std::size_t offset) {
    const Bytes mask = Bytes{} + static_cast<signed char>(needle.masks[offset]);
    const Bytes value = Bytes{} + static_cast<signed char>(needle.values[offset]);
    return [=](const char* place) { return (bytes_at(place + offset) & mask) == value; };
  };
  const auto has_first = byte_test(clue.rarest_offsets[0]);
  const auto has_second = byte_test(clue.rarest_offsets[1]);
  const char* const last = text.end() - needle.size;
  for (const char* block = text.begin(); block <= last; block += sizeof(Bytes)) {
    for (unsigned bits = bits_of(has_first(block) & has_second(block)); bits != 0; bits &= bits - 1) {
      if (const char* const place = block + std::countr_zero(bits); needle.stands_at(place))
        return place <= last;
    }
  }
  return false;
}

}  // namespace

bool fits_clues(std::span<const Clue> clues, std::string_view framed) {
  std::size_t next = Clue::first_clue + clues.size() - 1;
  while (next >= Clue::first_clue) {
    const Clue& clue = clues[next - Clue::first_clue];
    next = has_clue(framed, clue) ? clue.if_found : clue.if_missing;
  }
  return next == Clue::may_match;
}

}  // namespace redherring
