/// Copies of a whole database, which may be in use. The source is never changed, not even migrated.
#pragma once

#include <cstdint>
#include <stop_token>
#include <string>

namespace redherring {

struct CopyResult {
  std::int64_t tables = 0;
  std::int64_t rows = 0;
};

/// Copies one snapshot, whole or not at all, between databases of either kind. Throws StoreError, also
/// where the target holds data.
CopyResult copy_database(const std::string& source, const std::string& target);

/// Writes a SQLite file that only its owner can read, and that gets its name once it is whole. Throws
/// StoreError, also where the file exists. Requesting `stop` removes what it has written so far, and is for a
/// process that is about to end.
void back_up_database(const std::string& source, const std::string& file, const std::stop_token& stop);

}  // namespace redherring
