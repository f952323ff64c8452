#include "store/tables/census.hpp"

#include "store/tables/census_blocks.hpp"
#include "store/tables/repositories.hpp"

namespace redherring {

void touch_job(Connection& db, std::int64_t job_key) {
  db.run(R"(INSERT INTO job_blocks (block, version) VALUES ($1, 1)
            ON CONFLICT (block) DO UPDATE SET version = job_blocks.version + 1)",
         {job_key / jobs_per_block});
}

Census CensusCache::read(Connection& db) {
  Census census{.interner = interner_};
  const auto versions = db.all("SELECT block, version FROM job_blocks ORDER BY block", {}, [](Row& row) {
    return BlockVersion{row.integer(), row.integer()};
  });
  {
    const std::scoped_lock lock(mutex_);
    CensusBlockReader reader(db, *interner_);
    for (const BlockVersion& block : versions) {
      Entry& entry = entries_[block.number];
      if (entry.version != block.version) entry = {block.version, reader.read(block)};
      census.blocks.push_back(entry.block);
    }
  }
  for (const Repository& repository : all_repositories(db)) census.repositories[repository.id] = repository;
  for (const std::int64_t id : db.all("SELECT id FROM problems WHERE is_overruled = 1", {}, &Row::integer))
    census.overruled_problems.insert(id);
  for (const std::int64_t id : db.all("SELECT id FROM problems WHERE state = 'regressed'", {}, &Row::integer))
    census.regressed_problems.insert(id);
  return census;
}

}  // namespace redherring
