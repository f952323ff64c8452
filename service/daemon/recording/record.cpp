#include "daemon/recording/record.hpp"

#include "daemon/recording/job_nodes.hpp"
#include "daemon/recording/record_tests.hpp"
#include "read/runner_names.hpp"
#include "store/tables/baselines.hpp"
#include "store/tables/hits.hpp"
#include "store/tables/jobs.hpp"
#include "store/tables/nodes.hpp"
#include "store/tables/passing_logs.hpp"
#include "store/tables/pull_requests.hpp"
#include "store/tables/repositories.hpp"
#include "store/tables/runners.hpp"
#include "store/tables/runs.hpp"

namespace redherring {
namespace {

/// One of GitHub's own is on another machine each time.
bool stays_on_one_machine(const std::string& runner_name) {
  return is_reusable_runner(runner_name) && !is_hosted_runner(runner_name);
}

std::string host_of_runner(Connection& db, const Repository& repository, const std::string& runner_name) {
  if (!is_reusable_runner(runner_name)) return {};
  const std::string learned = learned_hostname(db, repository, runner_name);
  return learned.empty() ? runner_name : learned;
}

std::string host_of(Connection& db, const Repository& repository, const Runner& runner,
                    const Trigger& trigger) {
  if (!identifies_machine(runner.hostname)) return host_of_runner(db, repository, runner.name);
  if (!stays_on_one_machine(runner.name)) return runner.hostname;

  // A fork's program can print any host's name, but it cannot write the header.
  if (runner.hostname_from_header || !trigger.from_fork) learn_hostname(db, repository, runner);
  const std::string learned = learned_hostname(db, repository, runner.name);
  return learned.empty() ? runner.hostname : learned;
}

/// Often only a failed job's log names the cluster. The other jobs of its runner then get that name too, or
/// each node would be split in two.
void record_nodes(Connection& db, const Repository& repository, StoredJob& stored, const LogRecord& log) {
  JobNodes& nodes = stored.nodes;
  nodes.cluster = cluster_key(log.cluster);
  if (nodes.cluster.empty() && !nodes.all.empty()) {
    nodes.cluster = cluster_key(log.diagnosis.batch.value_or(BatchJob{}).cluster);
    if (nodes.cluster.empty()) {
      nodes.cluster = learned_cluster(db, repository, stored.job.runner_name);
    } else {
      learn_cluster(db, repository, stored);
    }
  }
  if (!nodes.cluster.empty() || !nodes.all.empty()) save_nodes(db, stored.key, nodes);
}

void give_trigger(Connection& db, StoredJob& passed, const Trigger& trigger) {
  passed.job.trigger = trigger;
  update_job(db, passed);
  record_unread_pass(db, passed);
}

}  // namespace

StoredJob record_job(Connection& db, const Repository& repository, StoredJob arrived) {
  arrived.host = host_of_runner(db, repository, arrived.job.runner_name);
  arrived.is_counted = arrived.job.conclusion != Conclusion::cancelled;
  StoredJob stored = save_job(db, repository, arrived);
  if (const Job& job = stored.job;
      job.conclusion == Conclusion::success && job.run_id && job.trigger.event.empty()) {
    if (const std::optional<Trigger> trigger = load_trigger(db, repository, *job.run_id))
      give_trigger(db, stored, *trigger);
  }
  return stored;
}

void record_trigger(Connection& db, const Repository& repository, const Run& run) {
  if (run.trigger.event.empty() || !run.trigger.head_repository_id) return;
  const Trigger trigger = trigger_of(run);
  save_trigger(db, repository, run.id, trigger);
  for (StoredJob& passed : passed_jobs_without_trigger(db, repository, run.id, run.sha))
    give_trigger(db, passed, trigger);
}

void record_start(Connection& db, const Repository& repository, const change::BranchMoved& moved, Time now) {
  if (const auto number = merge_queue_number(moved.branch))
    start_merge_queue_turn(db, repository, *number, moved.sha);
  note_change(db, repository, moved, now);
}

void record_installed(Connection& db, const Repository& described, Time now) {
  note_heard_since(db, save_repository(db, described), now);
  set_repository_active(db, described.forge_id.value_or(0), true);
}

LogRecord prepare_record(const DiagnosedJob& job, const Matcher& matcher) {
  return {.diagnosis = job.diagnosis,
          .tests = job.tests,
          .packed_log = pack_log(job.transcript),
          .catalog_version = matcher.catalog().version(),
          .baseline = job.baseline};
}

void record_log(Connection& db, const Repository& repository, StoredJob stored, const LogRecord& log) {
  if (!log.is_absent) {
    record_tests(db, repository, stored, log.tests, log.diagnosis);
  } else if (stored.job.conclusion == Conclusion::success) {
    record_unread_pass(db, stored);
  }
  const bool has_failed = !log.diagnosis.failures.empty();
  // A fork could print a real error in a passing job, and so hide it from everyone's later failures.
  if (const Job& job = stored.job; !has_failed && job.conclusion == Conclusion::success &&
                                   !job.trigger.from_fork && !job.name.empty() && !log.baseline.empty())
    save_baseline(db, repository, job, log.baseline);
  if (stored.outline || has_failed != (stored.job.conclusion == Conclusion::failure)) return;

  // Passing jobs are grouped by the payload's name for the runner, so that is the one to learn.
  Runner runner = log.diagnosis.runner;
  if (!stored.job.runner_name.empty()) runner.name = stored.job.runner_name;
  const std::optional<BatchJob>& batch = log.diagnosis.batch;
  const std::vector<std::string>& allocation =
      log.allocation.empty() && batch ? batch->nodes : log.allocation;
  set_apart_compute_node(runner, log.diagnosis, !allocation.empty());
  stored.host = host_of(db, repository, runner, stored.job.trigger);
  update_job(db, stored);
  if (save_place(db, stored.key, runner)) {
    stored.nodes = find_job_nodes(runner, allocation);
    record_nodes(db, repository, stored, log);
  }
  if (!has_failed && log.diagnosis.recovered.empty()) return;

  if (is_reusable_runner(runner.name)) stored.own_host = runner.name;
  if (identifies_machine(runner.hostname)) stored.own_host = runner.hostname;
  stored.catalog_version = log.catalog_version;
  save_diagnosis(db, repository, stored, log.diagnosis);
  save_kept_log(db, stored.key, log.packed_log);
}

}  // namespace redherring
