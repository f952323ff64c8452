#pragma once

#include <functional>
#include <string>
#include <vector>

#include "daemon/services.hpp"
#include "forge/forge.hpp"
#include "model/job.hpp"

namespace redherring {

/// Each is called from one thread at a time.
struct BackfillListener {
  /// `things` says what is counted, in the plural.
  std::function<void(std::size_t done, std::size_t all, std::string_view things)> on_progress;
  std::function<void(const std::string& message)> on_notice;
};

struct BackfillResult {
  Repository repository;
  std::size_t unread_runs = 0;
};

/// Imports the finished runs created since `since`, but for those imported before, and then reads as
/// many passing jobs' logs as their share of the quota allows. It never writes to a forge.
/// A repository's mirrors are imported with it, and a mirror into its repository.
/// Throws ForgeError where the repository or its runs cannot be listed.
BackfillResult import_history(const Services& services, const ForgeAccounts& accounts,
                              const Repository& named, Time since, const BackfillListener& listener);

}  // namespace redherring
