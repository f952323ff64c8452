/// The way of a job that has ended: `record_job` stores its payload, `diagnose_failed_job` fetches and
/// diagnoses its log, `record_log` stores its hits, and its pull requests are linked. The log of a job that
/// passed is left to passing_logs.hpp.
#pragma once

#include "daemon/intake/diagnose_job.hpp"
#include "daemon/task_context.hpp"

namespace redherring {

/// Whether the payload alone leaves something to find out about a job.
bool needs_lookup(const Job& job, const RepositorySettings& settings);

/// A run that was deleted tells nothing, so it gets no more trust than a fork.
Run fetch_run(const TaskContext& context, const Job& job);

/// A job that `record_job` has stored, with what is known around it.
struct ReportedJob {
  const RepositoryConfig& config;
  const Run& run;
  const Job& job;  ///< As the forge reported it, with its steps.
  std::int64_t key;
};

/// Takes the steps after the first. It never writes to the forge, and for an imported job it queues nothing.
/// Returns the job as stored, and throws as `diagnose_failed_job` does.
JobWithHits take_in_job(const TaskContext& context, const ReportedJob& subject, MissingLog missing_log);

/// The last step alone, for a job that has an `outline`: it failed, or recovered from a failure.
JobWithHits link_diagnosed_job(const TaskContext& context, const ReportedJob& subject,
                               const StoredJob& diagnosed);

/// Queues a look at the repository's issues, if one of them could hold one of these failures.
void look_for_issues_about(const TaskContext& context, const std::vector<Hit>& hits);

}  // namespace redherring
