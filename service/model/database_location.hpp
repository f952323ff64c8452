/// A database's location is the path of a SQLite file, or the address of a PostgreSQL database.
#pragma once

#include <string_view>

namespace redherring {

inline bool is_postgres(std::string_view location) {
  return location.starts_with("postgresql://") || location.starts_with("postgres://");
}

}  // namespace redherring
