#include "store/engine/packed_rows.hpp"

namespace redherring {

// An integer takes seven bits to a byte, the lowest first, and the eighth says that more follow.
// A text is its size and its bytes.

void pack_integer(std::string& bytes, std::int64_t number) {
  auto bits = static_cast<std::uint64_t>(number);
  for (; bits >= 0x80; bits >>= 7) bytes += static_cast<char>(bits | 0x80);
  bytes += static_cast<char>(bits);
}

void pack_text(std::string& bytes, std::string_view text) {
  pack_integer(bytes, std::ssize(text));
  bytes += text;
}

void pack_columns(std::string& bytes, Row& row, std::string_view types) {
  for (const char type : types)
    type == 'i' ? pack_integer(bytes, row.integer()) : pack_text(bytes, row.text());
}

std::optional<std::int64_t> PackedRows::maybe_integer() {
  std::uint64_t bits = 0;
  for (int shift = 0; shift < 64 && !rest_.empty(); shift += 7) {
    const auto byte = static_cast<unsigned char>(rest_.front());
    rest_.remove_prefix(1);
    bits |= std::uint64_t{byte & 0x7fU} << shift;
    if (byte < 0x80) return static_cast<std::int64_t>(bits);
  }
  throw StoreError("packed rows are damaged");
}

std::string_view PackedRows::text_view() {
  const auto size = static_cast<std::size_t>(integer());
  if (size > rest_.size()) throw StoreError("packed rows are damaged");
  const std::string_view text = rest_.substr(0, size);
  rest_.remove_prefix(size);
  return text;
}

}  // namespace redherring
