#pragma once

#include <filesystem>

#include "util/file.hpp"

namespace redherring {

/// Where a backup is written until it is whole: a folder beside its file, which also takes SQLite's journals.
/// A lock tells it from one whose process was killed.
class PartialBackup {
 public:
  /// Removes those that killed processes have left beside it, whatever their names. Throws StoreError.
  explicit PartialBackup(const std::filesystem::path& file);
  PartialBackup(const PartialBackup&) = delete;
  PartialBackup& operator=(const PartialBackup&) = delete;
  ~PartialBackup() { remove(); }

  [[nodiscard]] std::filesystem::path database() const { return folder_ / "backup.db"; }
  /// Another thread may still be writing there.
  void remove();

 private:
  std::filesystem::path folder_;
  File lock_;
};

}  // namespace redherring
