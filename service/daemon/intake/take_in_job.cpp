#include "daemon/intake/take_in_job.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "daemon/intake/passing_logs.hpp"
#include "daemon/queue/tasks.hpp"
#include "daemon/recording/record.hpp"
#include "history/problems/assess.hpp"
#include "store/tables/hits.hpp"
#include "store/tables/jobs.hpp"
#include "store/tables/pull_requests.hpp"

namespace redherring {
namespace {

std::vector<PullRequest> find_pull_requests(const TaskContext& context, const ReportedJob& subject) {
  Forge& forge = context.forge;
  const Repository& repository = context.repository;
  const auto& [config, run, job, key] = subject;
  if (const auto number = merge_queue_number(job.branch); number && is_for_merge_queue(run.trigger)) {
    return {forge.get_pull_request(repository, *number)};
  }
  const bool may_be_unlisted = run.trigger.from_fork || is_for_pull_request(run.trigger);
  if (!run.pull_requests.empty() || !may_be_unlisted) return run.pull_requests;

  std::vector<PullRequest> found;
  if (!run.head_owner.empty() && !job.branch.empty()) {
    found = forge.list_pull_requests(repository, {.head_owner = run.head_owner, .branch = job.branch});
    // The branch may have moved on since, so its commit need not match.
    std::erase_if(found, [&](const PullRequest& candidate) {
      return candidate.head_sha != subject.job.sha &&
             (candidate.head_repository_id != subject.run.trigger.head_repository_id ||
              candidate.branch != subject.job.branch);
    });
  }
  if (found.empty()) {
    found = forge.list_pull_requests(repository, {});
    std::erase_if(found, [&](const PullRequest& candidate) { return candidate.head_sha != subject.job.sha; });
  }
  return found;
}

/// Returns the job as it then stands.
StoredJob diagnose_and_record(const TaskContext& context, const ReportedJob& subject,
                              MissingLog missing_log) {
  const bool is_watched = subject.config.settings.watches(subject.run.trigger.workflow_file);
  const bool has_passed = subject.job.conclusion == Conclusion::success;
  std::optional<LogRecord> log;
  if (is_watched && !has_passed) {
    const Matcher& matcher = *subject.config.matcher;
    if (const auto diagnosed =
            diagnose_failed_job(context.source_of(subject.job.run_id), context.repository, subject.job,
                                matcher, missing_log, stored_baselines(context, subject.job))) {
      log = prepare_record(*diagnosed, matcher);
    }
  }
  return context.write([&](Connection& db) {
    record_trigger(db, context.repository, subject.run);
    StoredJob stored = load_job(db, subject.key);
    if (stored.outline) return stored;
    stored.job.trigger = trigger_of(subject.run);
    stored.is_counted = log || (is_watched && has_passed);
    if (log) stored.job.conclusion = Conclusion::failure;
    update_job(db, stored);
    if (log) record_log(db, context.repository, stored, *log);
    if (!log && !stored.is_imported) context.note(db, change::JobEnded{subject.job});
    return load_job(db, subject.key);
  });
}

void link_pull_requests(Connection& db, const Repository& repository, const ReportedJob& subject,
                        const std::vector<PullRequest>& pull_requests) {
  StoredJob hit = load_job(db, subject.key);
  hit.job.trigger = subject.run.trigger;
  if (!pull_requests.empty()) hit.job.trigger.base_branch = pull_requests.front().base_branch;
  update_job(db, hit);
  for (const PullRequest& pull_request : pull_requests) {
    if (!hit.is_imported || !load_pull_request(db, repository, pull_request.number))
      save_pull_request(db, repository, pull_request);
    link_job(db, repository, pull_request, hit.key);
  }
}

void link_and_note(const TaskContext& context, const ReportedJob& subject, const JobWithHits& stored) {
  const Repository& repository = context.repository;
  const std::vector<PullRequest> pull_requests = find_pull_requests(context, subject);
  std::map<const PullRequest*, std::string> setup_changes;
  for (const PullRequest& pull_request : pull_requests) {
    if (!stored.hits.empty() && stored.hits.back().failure.verdict != Verdict::code &&
        !context.read([&](Connection& db) { return knows_setup_change(db, repository, pull_request); })) {
      setup_changes[&pull_request] =
          find_setup_change(context.forge.list_changed_files(repository, pull_request.number));
    }
  }
  context.write([&](Connection& db) {
    link_pull_requests(db, repository, subject, pull_requests);
    for (const auto& [pull_request, path] : setup_changes)
      save_setup_change(db, repository, *pull_request, path);
    context.note(db, change::JobDiagnosed{stored});
  });
}

}  // namespace

bool needs_lookup(const Job& job, const RepositorySettings& settings) {
  if (job.conclusion == Conclusion::success) return !settings.watches_all();
  // One that never got a runner cannot have run out of time.
  return job.conclusion == Conclusion::failure || !job.runner_name.empty() || !job.steps.empty();
}

Run fetch_run(const TaskContext& context, const Job& job) {
  return unless_gone([&] {
           return std::optional(
               context.source_of(job.run_id).get_run(context.repository, job.run_id.value_or(0)));
         })
      .value_or(Run{.trigger = {.from_fork = true}});
}

JobWithHits take_in_job(const TaskContext& context, const ReportedJob& subject, MissingLog missing_log) {
  StoredJob stored = context.read([&](Connection& db) { return load_job(db, subject.key); });
  if (!stored.outline) stored = diagnose_and_record(context, subject, missing_log);
  return stored.outline ? link_diagnosed_job(context, subject, stored) : JobWithHits{stored};
}

JobWithHits link_diagnosed_job(const TaskContext& context, const ReportedJob& subject,
                               const StoredJob& diagnosed) {
  JobWithHits stored{diagnosed, context.read([&](Connection& db) { return hits_of(db, diagnosed); })};
  if (stored.has_failures()) {
    const Failure& gravest = stored.outline->failures.front();
    spdlog::info("{} job {}: {} {}", context.repository.name, subject.job.id, name_of(gravest.verdict),
                 gravest.cause.value_or(Cause{}).signature);
  } else {
    spdlog::info("{} job {}: passed, after it recovered from a failure", context.repository.name,
                 subject.job.id);
  }
  if (stored.is_imported) {
    // Most of history's pull requests are closed, and searching for each would double the requests.
    context.write([&](Connection& db) {
      link_pull_requests(db, context.repository, subject, subject.run.pull_requests);
    });
  } else {
    link_and_note(context, subject, stored);
  }
  return stored;
}

void look_for_issues_about(const TaskContext& context, const std::vector<Hit>& hits) {
  if (traits_of(context.repository.forge).has_tracker &&
      std::ranges::any_of(hits, [](const Hit& hit) { return hit.failure.is_distinctive; }))
    context.write([&](Connection& db) { enqueue(db, index_issues_task(context.repository), context.now()); });
}

}  // namespace redherring
