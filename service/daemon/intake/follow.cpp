#include "daemon/intake/follow.hpp"

#include "daemon/queue/tasks.hpp"
#include "daemon/recording/record.hpp"
#include "store/tables/jobs.hpp"
#include "store/tables/pull_requests.hpp"
#include "store/tables/runs.hpp"

namespace redherring {

void queue_jobs_of_run(const Repository& project, const PlacedRun& placed, std::int64_t old_revision) {
  const TaskContext& context = placed.context;
  const Repository& repository = context.repository;
  const Run& run = placed.run;
  const std::vector<ListedJob> jobs = context.source_of(run.id).list_jobs(repository, run.id);
  context.write([&](Connection& db) {
    record_trigger(db, repository, run);
    const std::int64_t backfilled = load_run(db, repository, run.id).backfilled;
    for (const auto& [job, revision] : jobs) {
      const bool was_only_backfilled = revision > old_revision && revision <= backfilled;
      if (has_job(db, repository, job.id) && !was_only_backfilled) continue;
      enqueue(db, listed_job_task(repository, {job, true, revision <= old_revision}), context.now());
    }
    if (!run.is_completed) return;
    save_run(db, project, own_run_id(run.id), {.polled = run.revision});
    if (run.has_failed) context.note(db, change::RunEnded{run.id, run.sha});
  });
}

void announce_run(const PlacedRun& placed) {
  const Run& run = placed.run;
  placed.context.write([&](Connection& db) {
    record_start(db, placed.context.repository, {run.branch, run.sha, is_for_pull_request(run.trigger)},
                 placed.context.now());
  });
}

bool link_jobs_of_head(Connection& db, const Repository& repository, const PullRequest& pull_request) {
  for (const StoredJob& job : jobs_of_commit(db, repository, pull_request.head_sha)) {
    if (!job.outline) continue;
    save_pull_request(db, repository, pull_request);
    link_job(db, repository, pull_request, job.key);
  }
  return load_pull_request(db, repository, pull_request.number).has_value();
}

}  // namespace redherring
