#include "daemon/recording/fill_lookups.hpp"

#include "json/json.hpp"
#include "store/tables/hits.hpp"
#include "store/tables/jobs.hpp"
#include "store/tables/kept_logs.hpp"
#include "store/tables/log_filters.hpp"
#include "store/tables/mentions.hpp"

namespace redherring {
namespace {

using JobKeys = std::vector<std::int64_t>;

void fill_in_batches(Database& database, JobKeys (*find)(Connection&, std::int64_t, std::int64_t),
                     void (*fill)(Database&, const JobKeys&), const std::stop_token& stop) {
  constexpr std::int64_t jobs_per_write = 100;
  // Another process gets SQLite's lock only if it finds it free.
  constexpr Duration pause_between_writes(10);
  JobKeys keys{0};
  do {
    keys = database.read([&](Connection& db) { return find(db, keys.back(), jobs_per_write); });
    if (keys.empty()) return;
    fill(database, keys);
  } while (sleep_unless_stopped(stop, pause_between_writes));
}

void fill_mentions(Database& database, const JobKeys& keys) {
  // Read within the write, since `reclassify` may be changing them.
  database.write([&](Connection& db) {
    for (const std::int64_t key : keys) {
      try {
        save_mentions(db, key, load_diagnosis(db, load_job(db, key)));
      } catch (const Json::exception&) {
        // A damaged diagnosis must not stop the daemon.
        save_mentions(db, key, {});
      }
    }
  });
}

void fill_filters(Database& database, const JobKeys& keys) {
  std::map<std::int64_t, std::string> filters;
  database.read([&](Connection& db) {
    for (const std::int64_t key : keys) {
      if (auto filter = filter_of_kept_log(db, key)) filters[key] = std::move(*filter);
    }
  });
  database.write([&](Connection& db) {
    for (const auto& [key, filter] : filters) save_log_filter(db, key, filter);
  });
}

}  // namespace

void fill_lookups(const Services& services, const std::stop_token& stop) {
  fill_in_batches(services.database, jobs_without_mentions, fill_mentions, stop);
  fill_in_batches(services.database, logs_without_filter, fill_filters, stop);
  if (!stop.stop_requested())
    services.database.read([&](Connection& db) { services.log_filters->read_ahead(db); });
}

}  // namespace redherring
