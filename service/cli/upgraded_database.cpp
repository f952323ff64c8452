#include "cli/upgraded_database.hpp"

#include <set>

#include <spdlog/spdlog.h>

#include "cli/console.hpp"
#include "store/tables/redaction.hpp"
#include "util/text.hpp"

namespace redherring {

UpgradedDatabase::UpgradedDatabase(const std::string& location, Opener opener) : Database(location, opener) {
  if (!read(has_pending_redactions)) return;
  const auto say = [&](const std::string& message) {
    opener == Opener::daemon ? spdlog::warn("{}", message) : print_error(message);
  };
  // Fewer take no time that anyone would notice.
  constexpr int quiet_batches = 20;
  int batches = 0;
  std::int64_t changed = 0;
  std::set<std::string> places;
  naming_database(location, [&] {
    for (RedactedBatch batch; !batch.was_last;) {
      if (++batches == quiet_batches)
        say("searching the stored logs for secrets, once; if this is stopped, the next start continues it");
      batch = write(redact_next_batch);
      changed += batch.changed_rows;
      for (const std::string& place : batch.published_in) {
        if (places.insert(place).second)
          say("a text that was posted in " + place + " seems to hold a secret; if so, revoke that");
      }
    }
  });
  if (changed > 0) say("took what looks like a secret out of " + counted(changed, "stored text"));
}

}  // namespace redherring
