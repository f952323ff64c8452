#include "store/engine/partial_backup.hpp"

#include <cerrno>
#include <system_error>

#include <re2/re2.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "store/engine/connection.hpp"
#include "util/digest.hpp"

namespace redherring {
namespace {

constexpr const char* backup_lock_name = "redherring.lock";

/// Empty where it is missing or held, or where the file system has no locks.
File take_backup_lock(const std::filesystem::path& folder, const char* mode) {
  File lock(std::fopen((folder / backup_lock_name).c_str(), mode));
  return lock && flock(fileno(lock.get()), LOCK_EX | LOCK_NB) == 0 ? std::move(lock) : nullptr;
}

void remove_abandoned_backups(const std::filesystem::path& parent) {
  static const RE2 name(R"(\.partial-[0-9a-f]{8}$)");
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(parent, ignored)) {
    if (RE2::PartialMatch(entry.path().filename().string(), name) && take_backup_lock(entry.path(), "r+e"))
      std::filesystem::remove_all(entry.path(), ignored);
  }
}

}  // namespace

PartialBackup::PartialBackup(const std::filesystem::path& file)
    : folder_(std::filesystem::absolute(file.string() + ".partial-" + random_id().substr(0, 8))) {
  remove_abandoned_backups(folder_.parent_path());
  if (mkdir(folder_.c_str(), S_IRWXU) != 0) throw StoreError(std::generic_category().message(errno));
  lock_ = take_backup_lock(folder_, "we");
}

void PartialBackup::remove() {
  // NFS keeps a file that is open, and so its folder.
  lock_.reset();
  std::error_code error;
  // A journal may appear meanwhile.
  for (int tries = 0; tries == 0 || (error && tries < 3); ++tries)
    std::filesystem::remove_all(folder_, error);
}

}  // namespace redherring
