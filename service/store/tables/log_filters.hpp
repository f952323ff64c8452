/// A filter (util/gram_filter.hpp) for each kept log, so that a search reads only the logs that may hold its
/// text.
///
/// A filter goes when its log expires, and when redaction changes the log. A log without one is always read.
#pragma once

#include <functional>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include "store/engine/connection.hpp"

namespace redherring {

/// Does nothing where the log has one, or is gone.
void save_log_filter(Connection& db, std::int64_t job_key, const std::string& filter);
void drop_log_filter(Connection& db, std::int64_t job_key);
/// The jobs' keys, in order.
std::vector<std::int64_t> logs_without_filter(Connection& db, std::int64_t after, std::int64_t limit);

/// Holds the filters of one database in memory, since fetching them would take
/// longer than all the rest of a search. Safe to share between threads.
///
/// Only an upgrade changes a kept log, and that is over before a daemon serves, so nothing here goes stale.
class LogFilterCache {
 public:
  /// Fetches the new ones and drops the expired, so that the next search need not.
  void read_ahead(Connection& db);

  /// `kept` is the result of `kept_log_keys`. Returns those whose filter `allows`, and those without one.
  std::vector<std::int64_t> select(Connection& db, std::span<const std::int64_t> kept,
                                   const std::function<bool(std::string_view filter)>& allows);

 private:
  struct Entry {
    std::int64_t job_key = 0;
    std::string filter;  ///< Empty where it is not known.
  };

  void update(Connection& db, std::span<const std::int64_t> kept);

  std::mutex mutex_;
  std::vector<Entry> entries_;  ///< In the order of their keys.
};

}  // namespace redherring
