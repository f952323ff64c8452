/// Goes through kept logs, a page at a time, for the routes that must read them all.
#pragma once

#include <chrono>
#include <functional>

#include "api/scope.hpp"

namespace redherring {

/// One page of that. Its time runs from when it is made, and the scope must outlive it.
class LogScan {
 public:
  LogScan(const RequestScope& scope, const JobPage& page);

  /// The keys of all jobs that have a kept log, in order.
  [[nodiscard]] std::span<const std::int64_t> kept() const { return kept_; }
  [[nodiscard]] bool has_log(const SelectedHit& job) const;
  /// The failed jobs of the scope, in the page's order.
  [[nodiscard]] std::span<const SelectedHit> jobs() const { return jobs_; }
  /// Those of them that earlier pages went through.
  [[nodiscard]] std::span<const SelectedHit> earlier_jobs() const { return jobs().first(earlier_); }

  /// Gives `read` each further job that has a log, until it returns false or the time is up. Returns the
  /// members of the schema Progress.
  Json run(const std::function<bool(const SelectedHit&)>& read) const;

 private:
  std::chrono::steady_clock::time_point deadline_;
  int keep_logs_days_;
  std::vector<std::int64_t> kept_;
  std::vector<SelectedHit> jobs_;
  std::size_t earlier_;
};

/// A hit in brief.
Json encode_match(const Hit& stored);

}  // namespace redherring
