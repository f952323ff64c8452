/// Finds a line in the kept logs.
///
/// Each log has a small filter, which rules out nearly all that lack the line (store/tables/log_filters.hpp),
/// so only the others are read. A common line can still take several pages. For totals over all of them, a
/// page needs to know what the earlier ones found. It remembers that for the last few searches, and
/// otherwise, as on another replica, reads those logs again.
#pragma once

#include <list>
#include <memory>
#include <mutex>
#include <unordered_map>

#include "daemon/services.hpp"
#include "http/message.hpp"

namespace redherring {

/// What one process keeps between the pages of a search. Safe to share between threads.
class SearchMemory {
 public:
  /// Whether a log has the line, by its job's key.
  using Outcomes = std::unordered_map<std::int64_t, bool>;

  /// Takes away what was left for this search, which may be nothing.
  Outcomes take(const std::string& search);
  void leave(std::string search, Outcomes outcomes);

 private:
  std::mutex mutex_;
  std::list<std::pair<std::string, Outcomes>> unfinished_;  ///< The latest first.
};

Response get_search(const Services& services, SearchMemory& memory, const Request& request);

}  // namespace redherring
