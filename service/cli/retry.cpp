#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/upgraded_database.hpp"
#include "store/engine/database.hpp"
#include "store/queue/queue.hpp"
#include "util/text.hpp"

namespace redherring {

int retry(const Flags& flags) {
  const Settings settings = read_settings(flags, environment_variable);
  require_database(settings.database);
  UpgradedDatabase database(settings.database, Opener::command);
  const std::int64_t count =
      database.write([](Connection& db) { return retry_parked_tasks(db, system_time()); });
  print(counted(count, "parked task") + " queued again\n");
  return exit_ok;
}

}  // namespace redherring
