#pragma once

#include <optional>
#include <stdexcept>

#include "daemon/intake/fetch_log.hpp"

namespace redherring {

/// Where the baseline of a failed job comes from.
struct BaselineSource {
  std::shared_ptr<const Baseline> at_hand;  ///< Null for none.
  /// Finds a later one, at the cost of requests, or returns null. It is called only where the failure may
  /// gain from one, and the job's log is then read again. May be empty.
  std::function<std::shared_ptr<const Baseline>()> fetch;
};

/// Fetches the log and annotations of a job that failed or was cancelled, and diagnoses them. Empty
/// where it is no failure of its own: it was cancelled before its time limit, or is a gate. Stores nothing.
/// Throws ForgeError, also under `await` while there is no log.
std::optional<DiagnosedJob> diagnose_failed_job(JobSource& forge, const Repository& repository,
                                                const Job& job, const Matcher& matcher,
                                                MissingLog missing_log, const BaselineSource& baselines);

/// Fetches and diagnoses the log of a job that passed. The result has its baseline. Empty where it has no
/// whole log that can be read. Throws ForgeError, and under `await` HeldBack while there is no log.
std::optional<DiagnosedJob> diagnose_passed_job(JobSource& forge, const Repository& repository,
                                                const Job& job, const Matcher& matcher,
                                                MissingLog missing_log);

}  // namespace redherring
