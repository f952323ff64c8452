#include "daemon/polling/poll_runs.hpp"

#include <algorithm>

#include "daemon/queue/changes.hpp"
#include "daemon/queue/tasks.hpp"
#include "daemon/recording/record.hpp"
#include "store/tables/jobs.hpp"
#include "store/tables/repositories.hpp"
#include "store/tables/runs.hpp"

namespace redherring {
namespace {

/// Nothing older than 30 days can be re-run.
constexpr std::chrono::days horizon(31);
constexpr int max_pages = 100;
constexpr std::size_t runs_imported_at_first = 30;

}  // namespace

const RunPage& RunPoller::fetch_page(Forge& forge, const Repository& repository, const std::string& cursor) {
  RunPage& page = pages_[cursor];
  if (auto changed = forge.get_run_page(repository, cursor, page.version)) page = std::move(*changed);
  return page;
}

void RunPoller::read_run(Forge& forge, const Repository& repository, const Run& run,
                         std::int64_t old_attempts) {
  const std::vector<ListedJob> jobs = forge.list_jobs(repository, run.id);
  services_.database.write([&](Connection& db) {
    record_trigger(db, repository, run);
    const std::int64_t backfilled = load_run(db, repository, run.id).backfilled;
    for (const auto& [job, payload] : jobs) {
      const bool was_only_backfilled = job.attempt > old_attempts && job.attempt <= backfilled;
      if (has_job(db, repository, job.id) && !was_only_backfilled) continue;
      enqueue(db, delivery_task(job.attempt <= old_attempts ? imported_job_event : polled_job_event, payload),
              services_.clock());
    }
    if (!run.is_completed) return;
    save_run(db, repository, run.id, {.polled = run.attempt});
    if (run.has_failed) note_change(db, repository, change::RunEnded{run.id, run.sha}, services_.clock());
  });
}

void RunPoller::announce(const Repository& repository, const Run& run) {
  services_.database.write([&](Connection& db) {
    record_start(db, repository, {run.branch, run.sha, is_for_pull_request(run.trigger)}, services_.clock());
  });
}

void RunPoller::poll(Forge& forge, Repository repository, Depth depth) {
  Database& database = services_.database;
  const RepositoryStatus status =
      database.read([&](Connection& db) { return repository_status(db, repository); });
  const bool is_first = !status.polled_at;
  std::size_t imported = 0;
  std::int64_t newest = newest_run_;
  std::string cursor;
  for (int count = 0; count < max_pages; ++count) {
    const RunPage& page = fetch_page(forge, repository, cursor);
    if (page.repository && page.repository->github_id == repository.github_id &&
        (page.repository->name != repository.name || page.repository->is_private != repository.is_private)) {
      repository = database.write([&](Connection& db) { return save_repository(db, *page.repository); });
    }

    bool has_news = false;
    std::vector<const Run*> passed_over;
    for (const Run& run : page.runs) {
      const KnownRun known = database.read([&](Connection& db) { return load_run(db, repository, run.id); });
      if (known.polled >= run.attempt) continue;
      has_news = true;
      if (!is_first && run.id > newest_run_) announce(repository, run);
      // What ended before the first poll is history, unless its deliveries should have arrived.
      const bool is_old =
          is_first && (!status.heard_since || (run.is_completed && run.updated_at < *status.heard_since));
      if (is_old && run.is_completed && (status.heard_since || ++imported > runs_imported_at_first)) {
        passed_over.push_back(&run);
      } else if (run.is_completed || depth == Depth::all || is_first) {
        read_run(forge, repository, run, is_old ? run.attempt : known.polled);
      }
    }
    for (const Run& run : page.runs) newest = std::max(newest, run.id);
    if (!passed_over.empty()) {
      database.write([&](Connection& db) {
        for (const Run* run : passed_over) save_run(db, repository, run->id, {.polled = run->attempt});
      });
    }

    const bool is_past_horizon =
        page.runs.empty() || page.runs.back().created_at < services_.clock() - horizon;
    if (page.next.empty() || is_past_horizon || (depth == Depth::newest && !is_first && !has_news)) break;
    cursor = page.next;
  }
  newest_run_ = newest;
  if (depth == Depth::all || is_first || !status.poll_error.empty()) {
    database.write([&](Connection& db) { set_poll_result(db, repository, services_.clock(), ""); });
  }
}

}  // namespace redherring
