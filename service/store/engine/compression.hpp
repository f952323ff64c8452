#pragma once

#include <string>
#include <string_view>

namespace redherring {

/// With zstd, and a checksum.
std::string compress_blob(std::string_view bytes);

/// Replaces `bytes`, whose memory it reuses. Returns false where the blob is damaged.
[[nodiscard]] bool decompress_blob(std::string_view blob, std::string& bytes);

}  // namespace redherring
