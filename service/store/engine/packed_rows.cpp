#include "store/engine/packed_rows.hpp"

#include <zstd.h>

#include "util/handle.hpp"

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

std::string compress_packed(std::string_view bytes) {
  const Handle<ZSTD_CCtx, ZSTD_freeCCtx> context(ZSTD_createCCtx());
  if (!context) throw std::bad_alloc();
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
  std::string compressed(ZSTD_compressBound(bytes.size()), '\0');
  const std::size_t size =
      ZSTD_compress2(context.get(), compressed.data(), compressed.size(), bytes.data(), bytes.size());
  if (ZSTD_isError(size) != 0) throw StoreError(ZSTD_getErrorName(size));
  compressed.resize(size);
  return compressed;
}

std::optional<std::string> decompress_packed(std::string_view compressed) {
  constexpr std::size_t max_bytes = std::size_t{1} << 30;
  const auto size = ZSTD_getFrameContentSize(compressed.data(), compressed.size());
  if (size > max_bytes) return std::nullopt;
  std::string bytes(size, '\0');
  if (ZSTD_decompress(bytes.data(), size, compressed.data(), compressed.size()) != size) return std::nullopt;
  return bytes;
}

}  // namespace redherring
