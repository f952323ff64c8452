#pragma once

#include <string>

#include "store/engine/database.hpp"

namespace redherring {

/// The database, with all that an upgrade asks for done. So no command shows or posts a secret that an
/// earlier release stored. Throws StoreError.
class UpgradedDatabase : public Database {
 public:
  UpgradedDatabase(const std::string& location, Opener opener);
};

}  // namespace redherring
