#include "daemon/intake/import_run.hpp"

#include "daemon/intake/take_in_job.hpp"
#include "daemon/recording/record.hpp"
#include "store/tables/runs.hpp"

namespace redherring {

using namespace std::chrono_literals;

void import_run(const TaskContext& context, const RepositoryConfig& config, const Run& run, Age age) {
  const Repository& repository = context.repository;
  std::vector<ListedJob> jobs;
  if (config.settings.watches(run.trigger.workflow_file))
    jobs = context.source_of(run.id).list_jobs(repository, run.id);
  const std::vector<StoredJob> stored = context.write([&](Connection& db) {
    record_trigger(db, repository, run);
    std::vector<StoredJob> recorded;
    recorded.reserve(jobs.size());
    for (const ListedJob& listed : jobs) {
      recorded.push_back(record_job(db, repository, {.job = listed.job, .is_imported = age == Age::history}));
      if (age == Age::news) context.note(db, change::JobEnded{listed.job});
    }
    return recorded;
  });
  for (std::size_t index = 0; index < jobs.size(); ++index) {
    const Job& job = jobs[index].job;
    // The log of a job that has only just ended may be on its way, and a later try gets it.
    const MissingLog missing_log =
        job.finished_at > context.now() - 5min ? MissingLog::await : MissingLog::give_up;
    if (needs_lookup(job, {})) take_in_job(context, {config, run, job, stored[index].key}, missing_log);
  }
  if (run.is_completed)
    context.write([&](Connection& db) { save_run(db, repository, run.id, {.backfilled = run.revision}); });
}

bool was_imported(Connection& db, const Repository& repository, const Run& run) {
  return load_run(db, repository, run.id).backfilled >= run.revision;
}

}  // namespace redherring
