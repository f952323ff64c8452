#include "store/engine/compression.hpp"

#include <zstd.h>

#include "store/engine/connection.hpp"
#include "util/handle.hpp"

namespace redherring {

std::string compress_blob(std::string_view bytes) {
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

bool decompress_blob(std::string_view blob, std::string& bytes) {
  constexpr std::size_t max_bytes = std::size_t{1} << 30;
  const auto size = ZSTD_getFrameContentSize(blob.data(), blob.size());
  if (size > max_bytes) return false;
  bytes.resize(size);
  return ZSTD_decompress(bytes.data(), size, blob.data(), blob.size()) == size;
}

}  // namespace redherring
