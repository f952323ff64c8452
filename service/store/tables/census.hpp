/// Reads the census (model/census.hpp), and keeps it current in every process.
///
/// Jobs are read in blocks of 1,024 keys, and `job_blocks` has a version for each. A write raises the
/// version of the block that it changes, and a reader loads again only the blocks whose version differs
/// from its own. A block is never changed in memory, so a request keeps the census that it began with.
#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "model/census.hpp"
#include "store/engine/connection.hpp"

namespace redherring {

/// Must go with every change to a job or its hits, in the same transaction. A migration that changes any
/// must raise the versions too, since packed blocks outlive a restart (census_blocks.hpp).
void touch_job(Connection& db, std::int64_t job_key);

/// Keeps the census of one database in memory, at about 50 bytes for a job and 24 for a hit.
/// Safe to share between threads.
///
/// Totals by day would be no smaller, since hosts are compared by job and any count may be asked for by
/// branch; and SQLite takes about a second to group a million rows.
class CensusCache {
 public:
  /// Exactly what `db` holds, for the cost of the blocks that have changed. `db` must be a reader's, as
  /// a write may yet be rolled back.
  Census read(Connection& db);

 private:
  struct Entry {
    std::int64_t version = 0;
    std::shared_ptr<const CensusBlock> block;
  };

  std::mutex mutex_;
  std::shared_ptr<Interner> interner_ = std::make_shared<Interner>();
  std::map<std::int64_t, Entry> entries_;
};

}  // namespace redherring
