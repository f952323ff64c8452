#pragma once

#include <map>
#include <string>

#include "daemon/forges/forges.hpp"

namespace redherring {

enum class Depth {
  newest,  ///< Until a page holds nothing new; finished runs only.
  all,     ///< Every run that can still be re-run, and the finished jobs of unfinished ones.
};

/// Finds the jobs of one repository that the database lacks, and queues them as deliveries.
class RunPoller {
 public:
  explicit RunPoller(const Services& services) : services_(services) {}

  /// Throws ForgeError; a later call goes on where this one ended.
  void poll(Forges& forges, Repository repository, Depth depth);

  /// How many the last poll to `Depth::all` took.
  [[nodiscard]] std::size_t pages() const { return page_count_; }

 private:
  RunPage fetch_page(Forge& forge, const Repository& repository, const std::string& cursor);
  /// Those that were opened, or have moved, without a run to tell of it.
  void follow_pull_requests(Forges& forges, const Repository& project, const RunPage& page);

  const Services& services_;
  std::int64_t newest_run_ = 0;
  std::map<std::string, RunPage> pages_;  ///< By cursor, for their versions.
  std::size_t page_count_ = 0;
  std::map<std::int64_t, std::string> heads_;  ///< Of the open pull requests, as they were last seen.
};

}  // namespace redherring
