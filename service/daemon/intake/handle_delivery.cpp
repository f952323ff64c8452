#include "daemon/intake/handle_delivery.hpp"

#include "daemon/intake/follow.hpp"
#include "daemon/intake/index_issues.hpp"
#include "daemon/intake/passing_logs.hpp"
#include "daemon/intake/take_in_job.hpp"
#include "daemon/queue/retry.hpp"
#include "daemon/queue/tasks.hpp"
#include "daemon/recording/record.hpp"
#include "store/tables/issues.hpp"
#include "store/tables/jobs.hpp"
#include "store/tables/pull_requests.hpp"
#include "store/tables/repositories.hpp"

namespace redherring {
namespace {

/// Has a call for each kind of event.
struct EventHandler {
  Forges& forges;
  const Task& task;
  const Repository& described;  ///< One that has the database's id is not stored again.
  const Services& services = forges.services();

  /// Runs `work` in one transaction with saving the repository, which it returns.
  template <typename Work>
  Repository with_repository(Work work) const {
    return services.database.write([&](Connection& db) {
      Repository repository =
          described.id != 0 ? load_repository(db, described.id) : save_repository(db, described);
      work(db, repository);
      return repository;
    });
  }

  void operator()(const JobEnded& ended) const {
    const auto known = services.database.read([&](Connection& db) {
      return described.id != 0 ? load_repository(db, described.id) : find_repository(db, described.name);
    });
    const RepositorySettings settings = services.configs.settings_of(known.value_or(Repository{}));
    Job job = ended.job;
    if (job.finished_at == Time()) job.finished_at = task.created_at;
    with_repository([&](Connection& db, const Repository& repository) {
      const StoredJob stored = record_job(db, repository, {.job = job, .is_imported = ended.is_imported});
      if (needs_lookup(job, settings)) {
        enqueue(db, diagnose_task(repository, stored.key, task), services.clock());
      } else {
        queue_passing_log(services, db, repository, stored);
      }
      if (ended.is_imported) return;
      if (!ended.is_polled) note_heard_since(db, repository, job.started_at.value_or(job.finished_at));
      note_change(db, repository, change::JobEnded{job}, services.clock());
    });
  }

  void operator()(const CommitQueued& queued) const {
    with_repository([&](Connection& db, const Repository& repository) {
      record_start(db, repository, {queued.branch, queued.sha}, services.clock());
    });
  }

  void operator()(const PullRequestChanged& changed) const {
    const PullRequest& pull_request = changed.pull_request;
    if (!pull_request.is_open) (*this)(Updates{.closed_pull_requests = {pull_request}});
    with_repository([&](Connection& db, const Repository& repository) {
      if (!link_jobs_of_head(db, repository, pull_request)) return;
      // From its merge on, what strikes other branches no longer speaks for it.
      if (pull_request.merged_at) save_pull_request(db, repository, pull_request);
      note_change(db, repository, change::PullRequestChanged{pull_request.number}, services.clock());
    });
  }

  void operator()(const RunEnded& run) const {
    with_repository([&](Connection& db, const Repository& repository) {
      record_trigger(db, repository, {.id = run.id, .sha = run.sha, .trigger = run.trigger});
      note_change(db, repository, change::RunEnded{run.id, run.sha}, services.clock());
    });
  }

  void operator()(const RunNamed& named) const {
    const Repository project = forges.look_up(described);
    if (!services.settings.serves(project)) return;
    const std::optional<PlacedRun> placed = unless_gone(
        [&] { return std::optional(forges.place(project, {.id = named.id, .is_partial = true})); });
    if (!placed) return;
    services.database.write([&](Connection& db) { note_heard_since(db, project, placed->run.created_at); });
    announce_run(*placed);
    queue_jobs_of_run(project, *placed, 0);
  }

  void operator()(const PullRequestNamed& named) const {
    const Repository project = forges.look_up(described);
    if (!services.settings.serves(project)) return;
    const PullRequestChanged changed{forges.of(project.forge).get_pull_request(project, named.number)};
    EventHandler{forges, task, project}(changed);
  }

  void operator()(const Updates& updates) const {
    index_updates(services, with_repository([](Connection&, const Repository&) {}), updates);
  }

  void operator()(const IssueGone& issue) const {
    with_repository([&](Connection& db, const Repository& repository) {
      note_change(db, repository, change::IssueChanged{forget_issue(db, repository, issue.number)},
                  services.clock());
    });
  }

  void operator()(const RepositoryChanged& changed) const {
    with_repository([&](Connection& db, const Repository& repository) {
      if (changed.is_deleted) set_repository_active(db, repository.forge_id.value_or(0), false);
    });
  }

  void operator()(const InstallationChanged& changed) const {
    services.database.write([&](Connection& db) {
      if (changed.is_usable) set_installation_active(db, changed.id, *changed.is_usable);
      for (const Repository& added : changed.added) record_installed(db, added, task.created_at);
      for (const std::int64_t removed : changed.removed) set_repository_active(db, removed, false);
    });
  }
};

}  // namespace

void handle_delivery(Forges& forges, const Task& task) {
  if (const std::optional<Delivery> delivery = delivery_of(forges, task)) {
    std::visit(EventHandler{forges, task, delivery->repository}, delivery->event);
  }
}

void take_in_delivered_job(const TaskContext& context, const Task& task) {
  const std::optional<Delivery> delivery = delivery_of(*context.forges, task);
  if (!delivery) return;
  const auto& ended = std::get<JobEnded>(delivery->event);
  const bool has_failed = ended.job.conclusion == Conclusion::failure;
  const RepositoryConfig config =
      context.fresh_config(context.now() - task.created_at + std::chrono::minutes(has_failed ? 0 : 1));
  const Run run = fetch_run(context, ended.job);
  const bool may_await = !ended.is_imported && task.attempts < max_waits_for_log;
  const JobWithHits stored = take_in_job(context, {config, run, ended.job, target_of(task).id},
                                         may_await ? MissingLog::await : MissingLog::give_up);
  if (ended.job.conclusion == Conclusion::success) {
    context.write(
        [&](Connection& db) { queue_passing_log(context.services, db, context.repository, stored); });
  }
  look_for_issues_about(context, stored.hits);
}

}  // namespace redherring
