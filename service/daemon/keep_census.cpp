#include "daemon/keep_census.hpp"

#include <spdlog/spdlog.h>

#include "store/tables/census_blocks.hpp"

namespace redherring {
namespace {

/// False where there were none.
bool store_some_blocks(Database& database) {
  constexpr std::int64_t blocks_per_write = 16;
  const std::vector<PackedBlock> blocks =
      database.read([](Connection& db) { return pack_changed_blocks(db, blocks_per_write); });
  if (blocks.empty()) return false;
  database.write([&](Connection& db) {
    for (const PackedBlock& block : blocks) save_packed_block(db, block);
  });
  return true;
}

}  // namespace

void keep_census(const std::stop_token& stop, const Services& services) {
  // Leaves room for requests, and lets a block that keeps changing cost little.
  constexpr Duration pause_between_writes(50);
  do {
    try {
      services.database.read([&](Connection& db) { services.census->read(db); });
      while (sleep_unless_stopped(stop, pause_between_writes) && store_some_blocks(services.database)) {
      }
    } catch (const std::exception& error) {
      spdlog::error("cannot count the stored jobs: {}", error.what());
    }
  } while (sleep_unless_stopped(stop, std::chrono::hours(1)));
}

}  // namespace redherring
