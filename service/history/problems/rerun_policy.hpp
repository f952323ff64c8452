/// Whether a run that failed may be re-run as a flake.
#pragma once

#include <vector>

#include "model/diagnosis.hpp"
#include "model/job.hpp"

namespace redherring {

inline constexpr std::int64_t max_reruns_per_run = 2;

/// One problem of a failed job.
struct AssessedFailure {
  std::string test;  ///< The first that it struck. Empty outside tests.
  Verdict assessed = Verdict::unknown;
  std::string signature;
  bool is_muted = false;
  bool is_flaky_test = false;  ///< A known one, in a log that was read whole.
};

/// The latest execution of a job, which failed or was cancelled.
struct FailedJob {
  Job job;
  bool is_read = false;  ///< It has been looked into.
  /// The gravest first. None for a gate, and for a job that was merely cancelled. The list may end at the
  /// first that `forbids_rerun`.
  std::vector<AssessedFailure> failures;
};

/// Whether it does so whatever else has failed, and whatever the settings.
bool forbids_rerun(const AssessedFailure& failure);

struct RerunDecision {
  enum class Kind { rerun, decline, undecided };
  Kind kind = Kind::undecided;
  /// A clause. A test's or a job's name stands between backticks, redacted and on one line.
  std::string reason;
};

enum class RerunFor { flakes, flakes_and_flaky_tests };

/// Only where every failure of every job is one of those, or came from the want of such a job's results.
RerunDecision decide_rerun(const std::vector<FailedJob>& jobs, RerunFor wanted = RerunFor::flakes);

}  // namespace redherring
