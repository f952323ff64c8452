#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>

#include "daemon/services.hpp"

namespace redherring {

struct ReclassifyResult {
  std::int64_t failures = 0;    ///< Failed jobs.
  std::int64_t unreadable = 0;  ///< Left as they were, since their kept logs tell too little.
  /// How many got another cause, by the old one and the new one, each as "verdict signature".
  std::map<std::pair<std::string, std::string>, std::int64_t> changes;
  std::set<std::string> missing_signatures;  ///< Those of stored failures that the catalog does not have.
};

/// Applies each repository's present catalog to the kept logs that another catalog diagnosed. A problem
/// follows most of the failures that replace its own, and a failure that had been overlooked starts afresh.
/// Queues no work, and may be interrupted and run again.
ReclassifyResult reclassify_all(const Services& services);

}  // namespace redherring
