/// Where the daemon that started last got its signatures, so that `reclassify` can apply the same ones.
#pragma once

#include <string>
#include <vector>

#include "store/engine/connection.hpp"

namespace redherring {

struct SignatureFolders {
  std::vector<std::string> folders;  ///< Absolute, in the order in which they override each other.
  std::string config_file;           ///< The one that names them. Empty for flags, and without folders.

  bool operator==(const SignatureFolders&) const = default;
};

SignatureFolders load_daemon_signatures(Connection& db);
void save_daemon_signatures(Connection& db, const SignatureFolders& signatures);

}  // namespace redherring
