#include "read/output/message.hpp"

#include <algorithm>

#include "needles/byte_search.hpp"
#include "read/bytes/redact.hpp"
#include "read/bytes/text_buffer.hpp"
#include "read/output/prefixes.hpp"
#include "util/text.hpp"

namespace redherring {

[[gnu::flatten]] char* copy_message(std::string_view text, char* out) {
  const auto is_blank = [](char byte) { return static_cast<unsigned char>(byte) <= ' '; };
  text = without_prefixes(text);
  const char* next = text.begin();
  const char* end = text.end();
  while (next < end && is_blank(*next)) ++next;
  while (next < end && is_blank(end[-1])) --end;
  // Of each sixteen bytes, the last only tells whether the one before it starts a run of blanks.
  constexpr std::ptrdiff_t step = sizeof(Bytes) - 1;
  while (true) {
    const Bytes bytes = bytes_at(next);
    std::memcpy(out, &bytes, sizeof bytes);
    const unsigned blanks = bits_of(std::bit_cast<UnsignedBytes>(bytes) <= ' ');
    const unsigned uneven = (blanks & blanks >> 1U) | (blanks ^ bits_of(bytes == ' '));
    if (uneven == 0) {
      if (end - next <= step) break;
      next += step;
      out += step;
      continue;
    }
    const int even = std::countr_zero(uneven);
    if (even >= end - next) break;
    for (next += even + 1; is_blank(*next);) ++next;
    out += even;
    *out++ = ' ';
  }
  return out + (end - next);
}

std::string message_of(std::string_view text) {
  const std::string padded = std::string(text).append(TextBuffer::padding, '\0');
  std::string message(padded.size(), '\0');
  const char* const end = copy_message({padded.data(), text.size()}, message.data());
  message.resize(static_cast<std::size_t>(end - message.data()));
  return message;
}

std::string quote(std::string_view text, std::size_t focus) {
  constexpr std::size_t limit = 1000;
  for (const std::string_view marker : {"##[error]", "##[warning]"}) {
    if (text.starts_with(marker)) text.remove_prefix(marker.size());
  }
  std::string redacted = redact(trim(text));
  if (redacted.size() <= limit) return redacted;
  if (focus < limit / 2) return shorten(redacted, limit);

  // Redacting moved the focus by as much as it removed before it.
  focus = std::min(redact(text.substr(0, focus)).size(), redacted.size());
  const std::size_t wanted = focus - std::min(focus, limit / 4);
  const std::size_t space = redacted.find(' ', wanted);
  return "…" + shorten(std::string_view(redacted).substr(space < focus ? space : focus), limit);
}

}  // namespace redherring
