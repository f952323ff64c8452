/// Reads the logs of jobs that passed, within a share of the forge's quota: docs/operate/passing-jobs.md.
///
/// The daemon queues each in the slow lane, and the commands read them after all else. What they cost is
/// added up in the database for each hour of each quota, so the share holds across processes. A log that
/// the share cannot pay for is noted as left out and not waited for, so no backlog grows.
#pragma once

#include "daemon/intake/diagnose_job.hpp"
#include "daemon/task_context.hpp"
#include "store/queue/queue.hpp"

namespace redherring {

/// Does nothing unless the job passed and counts, and its log is still wanted.
void queue_passing_log(const Services& services, Connection& db, const Repository& repository,
                       const StoredJob& stored);

/// It fails a few times at most, so it is never parked.
void read_queued_passing_log(const TaskContext& context, const Task& task);

/// The keys of the jobs since then whose logs are still wanted: those of `first_run`, then re-runs, the
/// default branch's, other branches' and forks', each the newest first. They count as left out until they are
/// read.
std::vector<std::int64_t> list_unread_passing_logs(const TaskContext& context, Time since,
                                                   std::optional<std::int64_t> first_run = std::nullopt);

/// Reads one of those, if the share can pay for it. Throws ForgeError, and under the share `all` HeldBack
/// until the quota is renewed.
void read_listed_passing_log(const TaskContext& context, std::int64_t job_key);

/// The stored baseline of a failed job. Where its latest pass has not been read, that is done ahead of its
/// turn if the share can pay for it. The arguments must outlive the result.
BaselineSource stored_baselines(const TaskContext& context, const Job& failed);

}  // namespace redherring
