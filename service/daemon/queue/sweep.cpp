#include "daemon/queue/sweep.hpp"

#include <spdlog/spdlog.h>

#include "daemon/recording/expire_tests.hpp"
#include "daemon/recording/fill_lookups.hpp"
#include "store/tables/expiry.hpp"

namespace redherring {

void sweep(const Services& services, Duration lifetime, const std::stop_token& stop) {
  // Another process gets SQLite's lock only if it finds it free.
  constexpr Duration pause_between_writes(10);
  while (services.database.write([&](Connection& db) {
    return expire_some(db, lifetime, services.clock());
  }) && sleep_unless_stopped(stop, pause_between_writes)) {
  }
  expire_test_results(services, services.clock() - lifetime, stop);
}

void sweep_hourly(const std::stop_token& stop, const Services& services, Duration lifetime) {
  do {
    try {
      sweep(services, lifetime, stop);
      fill_lookups(services, stop);
    } catch (const StoreError& error) {
      spdlog::warn("old logs were not expired, or not prepared for searching: {}", error.what());
    }
  } while (sleep_unless_stopped(stop, std::chrono::hours(1)));
}

}  // namespace redherring
