#include "store/tables/log_filters.hpp"

#include <algorithm>
#include <utility>

#include "store/tables/kept_logs.hpp"

namespace redherring {

void save_log_filter(Connection& db, std::int64_t job_key, const std::string& filter) {
  db.run(R"(INSERT INTO log_filters (job_id, bits) SELECT job_id, $2 FROM kept_logs WHERE job_id = $1
            ON CONFLICT DO NOTHING)",
         {job_key, Blob{filter}});
}

void drop_log_filter(Connection& db, std::int64_t job_key) {
  db.run("DELETE FROM log_filters WHERE job_id = $1", {job_key});
}

std::vector<std::int64_t> logs_without_filter(Connection& db, std::int64_t after, std::int64_t limit) {
  return db.all(R"(SELECT job_id FROM kept_logs k
                   WHERE job_id > $1 AND NOT EXISTS (SELECT 1 FROM log_filters f WHERE f.job_id = k.job_id)
                   ORDER BY job_id LIMIT $2)",
                {after, limit}, &Row::integer);
}

void LogFilterCache::update(Connection& db, std::span<const std::int64_t> kept) {
  std::vector<Entry> known = std::exchange(entries_, {});
  entries_.reserve(kept.size());
  auto next = known.begin();
  for (const std::int64_t key : kept) {
    while (next != known.end() && next->job_key < key) ++next;
    entries_.push_back(next != known.end() && next->job_key == key ? std::move(*next++) : Entry{key});
  }
  // One query for each run of missing ones: all at first, and then mostly the newest.
  const auto is_missing = [](const Entry& entry) { return entry.filter.empty(); };
  for (auto first = std::ranges::find_if(entries_, is_missing); first != entries_.end();) {
    const auto end = std::find_if_not(first, entries_.end(), is_missing);
    db.each("SELECT job_id, bits FROM log_filters WHERE job_id BETWEEN $1 AND $2",
            {first->job_key, (end - 1)->job_key}, [&](Row& row) {
              const auto entry = std::ranges::lower_bound(first, end, row.integer(), {}, &Entry::job_key);
              entry->filter = row.text();
            });
    first = std::find_if(end, entries_.end(), is_missing);
  }
}

void LogFilterCache::read_ahead(Connection& db) {
  const std::vector<std::int64_t> kept = kept_log_keys(db);
  const std::scoped_lock lock(mutex_);
  update(db, kept);
}

std::vector<std::int64_t> LogFilterCache::select(Connection& db, std::span<const std::int64_t> kept,
                                                 const std::function<bool(std::string_view)>& allows) {
  const std::scoped_lock lock(mutex_);
  update(db, kept);
  std::vector<std::int64_t> keys;
  for (const Entry& entry : entries_) {
    if (entry.filter.empty() || allows(entry.filter)) keys.push_back(entry.job_key);
  }
  return keys;
}

}  // namespace redherring
