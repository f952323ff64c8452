#include "read/bytes/clean.hpp"

#include <algorithm>
#include <bit>
#include <iterator>

#include <utf8/unchecked.h>

#include "needles/byte_search.hpp"

namespace redherring {
namespace {

/// The offset of the first byte from `offset` on that is not in this range.
std::size_t past(std::string_view text, std::size_t offset, char low, char high) {
  while (offset < text.size() && text[offset] >= low && text[offset] <= high) ++offset;
  return offset;
}

/// Of the terminal's command that starts `text`; 1 where the ESC stands alone.
std::size_t command_length(std::string_view text) {
  const auto ends_at = [&](std::size_t offset, char low) {
    return past(text.substr(0, offset + 1), offset, low, '~') > offset;
  };
  if (text.starts_with("\x1b[")) {  // Colours and cursor movements
    const std::size_t end = past(text, past(text, 2, '0', '?'), ' ', '/');
    if (ends_at(end, '@')) return end + 1;
  } else if (text.starts_with("\x1b]")) {  // Titles and hyperlinks
    const std::size_t end = std::min(text.find_first_of("\a\x1b", 2), text.size());
    if (text.substr(end).starts_with('\a')) return end + 1;
    if (text.substr(end).starts_with("\x1b\\")) return end + 2;
  }
  const std::size_t end = past(text, 1, ' ', '/');  // Character sets
  return ends_at(end, '0') ? end + 1 : 1;
}

/// Of a colour whose ESC was spelled out, as in "^[[0m"; or 0.
std::size_t spelled_colour_length(std::string_view text) {
  const std::size_t end = text.starts_with("^[[") ? text.find_first_not_of("0123456789;", 3) : text.size();
  return end < text.size() && (text[end] == 'm' || text[end] == 'K') ? end + 1 : 0;
}

bool is_invisible(std::uint32_t point) {
  return point <= 0x9F || (point >= 0x200B && point <= 0x200F) || (point >= 0x2028 && point <= 0x202E) ||
         (point >= 0x2060 && point <= 0x2069) || point == 0xFEFF;
}

/// Appends what is to stay of the character or command that starts `rest`, and returns its length.
std::size_t clean_unusual(std::string& text, std::string_view rest) {
  if (rest.front() == '\x1b') return command_length(rest);
  if (rest.front() == '^') {
    if (const std::size_t length = spelled_colour_length(rest); length > 0) return length;
    text += '^';
    return 1;
  }
  const auto length = static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(rest.front())));
  const std::string_view character = rest.substr(0, length);
  if (length < 2 || !utf8::is_valid(character.begin(), character.end())) return 1;
  const std::uint32_t point = utf8::unchecked::peek_next(character.begin());
  if (!is_invisible(point)) text += point == 0xA0 || point == 0x202F ? " " : character;
  return character.size();
}

}  // namespace

std::size_t plain_length(std::string_view bytes) {
  // Adding one takes DEL below zero, where all beyond ASCII stays.
  const auto may_be_unusual = [](Bytes byte) {
    return (std::bit_cast<Bytes>(std::bit_cast<UnsignedBytes>(byte) + 1) <= ' ') | (byte == '^');
  };
  for (std::size_t length = 0;; ++length) {
    length += find_byte({bytes.begin() + length, bytes.end()}, may_be_unusual);
    if (length == bytes.size()) return length;
    if (bytes[length] != '\t' && (bytes[length] != '^' || bytes.substr(length + 1).starts_with('[')))
      return length;
  }
}

[[gnu::flatten]] void clean_into(std::string& text, std::string_view line) {
  std::string without_nul;
  if (line.find('\0') != std::string_view::npos) {
    std::ranges::remove_copy(line, std::back_inserter(without_nul), '\0');
    line = without_nul;
  }
  text.clear();
  while (!line.empty()) {
    if (static_cast<signed char>(line.front()) > 0 && line.front() != '\x1b') {
      const std::size_t plain = plain_length(line);
      text += line.substr(0, plain);
      line.remove_prefix(plain);
    }
    if (!line.empty()) line.remove_prefix(clean_unusual(text, line));
  }
}

std::string clean(std::string_view line) {
  std::string text;
  clean_into(text, line);
  return text;
}

}  // namespace redherring
