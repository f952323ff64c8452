#include "store/queue/clock_steps.hpp"

#include <fmt/core.h>

namespace redherring {

Time database_time(Connection& db) {
  return Time(Duration(db.integer("SELECT " + db.dialect().now)));
}

void shorten_leases(Connection& db, Duration longest) {
  for (const char* table : {"tasks", "duties"}) {
    db.run(fmt::format("UPDATE {0} SET leased_until = {1} + $1 WHERE leased_until > {1} + $1", table,
                       db.dialect().now),
           {longest.count()});
  }
}

}  // namespace redherring
