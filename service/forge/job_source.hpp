/// The part of a forge that runs jobs. It is all that a repository needs of its mirror.
#pragma once

#include <functional>

#include "forge/error.hpp"
#include "model/run.hpp"

namespace redherring {

/// A job that really ran, and has ended.
struct ListedJob {
  Job job;
  std::int64_t revision = 0;  ///< The first of its run's revisions that had it.
};

/// The requests of an hour, or of the forge's own period, as a reply tells of them.
struct Allowance {
  std::int64_t limit = 0;
  std::int64_t remaining = 0;
  Time renews_at;         ///< By our clock.
  std::int64_t hour = 0;  ///< That time in the forge's seconds, which are the same for every process.
};

/// How one set of credentials stands with the forge's rate limit.
struct Quota {
  std::string holder;
  std::optional<Allowance> allowance;  ///< As the last reply gave it. Empty where the forge sets no limit.
  Time blocked_until;
};

/// Its calls belong to a connection, and fail as Forge's do.
class JobSource {
 public:
  using LogSink = std::function<void(std::string_view bytes)>;

  JobSource() = default;
  JobSource(const JobSource&) = delete;
  JobSource& operator=(const JobSource&) = delete;
  virtual ~JobSource() = default;

  /// What messages call it.
  [[nodiscard]] virtual std::string name() const = 0;
  /// The one that the repository's requests count against.
  virtual Quota quota_of(const Repository& repository) = 0;
  /// How many of this connection's requests have counted against any quota.
  [[nodiscard]] virtual std::int64_t requests_charged() const = 0;

  virtual Run get_run(const Repository& repository, std::int64_t run_id) = 0;
  /// The newest few.
  virtual std::vector<Run> latest_runs_of_branch(const Repository& repository, const std::string& branch) = 0;
  /// Of every attempt.
  virtual std::vector<ListedJob> list_jobs(const Repository& repository, std::int64_t run_id) = 0;
  /// It is `not_found` or empty until it is ready, and later may be `expired`.
  virtual void fetch_log(const Repository& repository, const Job& job, const LogSink& sink) = 0;
  /// What the forge says of the job outside its log and its own record. None where that may not be read.
  virtual std::vector<std::string> list_annotations(const Repository& /*repository*/, const Job& /*job*/) {
    return {};
  }
  /// And the jobs that need them, but none that may fail.
  virtual void rerun_failed_jobs(const Repository& repository, std::int64_t run_id) = 0;
};

}  // namespace redherring
