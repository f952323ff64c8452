/// Leases run on the database's clock, which can be set back.
#pragma once

#include "store/engine/connection.hpp"

namespace redherring {

Time database_time(Connection& db);

/// Makes every lease, of a task or a duty, end within `longest` unless it is renewed.
void shorten_leases(Connection& db, Duration longest);

}  // namespace redherring
