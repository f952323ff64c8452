/// Times and sizes, as schedulers write them. Each function reads the start of its text, and gives nothing
/// for what it does not know, such as "UNLIMITED".
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace redherring {

/// "1-02:03:04", "02:03:04", "03:04.5", "259206 sec." or "58 min"
std::optional<std::int64_t> seconds_in(std::string_view text);

/// "5804kb", "164.23MB", "10234 MB" or "4G", all in powers of 1,024. Slurm's "2Gc" is for each core, and is
/// not read.
std::optional<std::int64_t> bytes_in(std::string_view text);

}  // namespace redherring
