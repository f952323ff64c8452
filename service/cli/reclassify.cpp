#include "daemon/recording/reclassify.hpp"

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/daemon_catalog.hpp"
#include "cli/upgraded_database.hpp"
#include "util/text.hpp"

namespace redherring {

int reclassify(const Flags& flags) {
  const Settings settings = read_settings(flags, environment_variable);
  require_database(settings.database);
  UpgradedDatabase database(settings.database, Opener::command);
  ConfigCache configs(database, load_daemon_catalog(database, settings, IfUnreadable::refuse), system_time);
  const ReclassifyResult result = reclassify_all({database, configs, system_time});

  std::int64_t changed = 0;
  for (const auto& [causes, count] : result.changes) {
    print(fmt::format("{:6}  {} -> {}\n", count, causes.first, causes.second));
    changed += count;
  }
  print(fmt::format("{} of {} changed\n", changed, counted(result.failures, "failure")));
  if (result.unreadable > 0)
    print(fmt::format("{} could not be diagnosed again from what was kept\n", result.unreadable));
  if (!result.missing_signatures.empty()) {
    print_error(
        fmt::format("warning: stored failures had signatures that this catalog lacks: {}. If they should "
                    "stay, run this again with --signatures and their folder",
                    fmt::join(result.missing_signatures, ", ")));
  }
  return exit_ok;
}

}  // namespace redherring
