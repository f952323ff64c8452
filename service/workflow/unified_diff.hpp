#pragma once

#include <string>

namespace redherring {

struct FileEdit {
  std::string path;
  std::string before;
  std::string after;
};

/// What `git apply` and `patch -p1` take; empty where nothing changes. Memory grows with the square of
/// the number of changed lines.
std::string unified_diff(const FileEdit& edit);

}  // namespace redherring
