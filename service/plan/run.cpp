#include "plan/run.hpp"

#include <algorithm>

namespace redherring {
namespace {

/// Re-running an old commit can cancel the run of a newer one, or deploy over it.
bool tests_latest_commit(const Facts& facts, const Run& run, const RunFailures& failures) {
  if (is_for_merge_queue(run.trigger)) return false;
  if (failures.pull_requests.empty()) {
    const std::vector<Run>& latest = facts[ask::LatestRunsOfBranch{.branch = run.branch, .run_id = run.id}];
    // A run that another one started is not listed, and may be younger than that of the next commit.
    const auto starter = std::ranges::find(latest, run.sha, &Run::sha);
    const bool is_listed = std::ranges::count(latest, run.id, &Run::id) > 0;
    const std::int64_t id = is_listed || starter == latest.end() ? run.id : std::min(run.id, starter->id);
    return std::ranges::none_of(latest, [&](const Run& other) {
      return other.id > id && other.sha != run.sha && !other.trigger.from_fork &&
             other.trigger.workflow_file == run.trigger.workflow_file;
    });
  }
  return std::ranges::any_of(failures.pull_requests, [&](std::int64_t number) {
    const PullRequest& pull_request = facts[ask::PullRequestNumbered{.number = number}];
    return pull_request.is_open && pull_request.head_sha == run.sha;
  });
}

const RunFailures& failures_of_run(const RunSnapshot& snapshot) {
  const Run& run = snapshot.run;
  return snapshot
      .facts[ask::FailuresOfRun{.run_id = run.id, .is_for_pull_request = is_for_pull_request(run.trigger)}];
}

RerunBudget budget_of_run(const RunSnapshot& snapshot) {
  const RepositorySettings& settings = snapshot.facts[ask::FreshSettings{}];
  RerunBudget budget{.daily = settings.rerun_daily_budget, .entry = budget_entry(snapshot.run)};
  if (!failures_of_run(snapshot).pull_requests.empty())
    budget.pull_request =
        settings.rerun_pull_request_budget.value_or(default_pull_request_budget(budget.daily));
  if (snapshot.run.trigger.from_fork) budget.forks = fork_budget(budget.daily, settings.rerun_fork_budget);
  return budget;
}

/// `last` is the audit log's entry for the run's present attempt.
RerunDecision decide_on_run(const RunSnapshot& snapshot, const std::optional<Action>& last) {
  using enum RerunDecision::Kind;
  const Run& run = snapshot.run;
  if (!run.is_completed) return {undecided, "it has not ended"};
  if (was_taken(last, snapshot.is_dry_run)) return {undecided, "it is being re-run already"};
  if (snapshot.requester.may_write) return {rerun, "someone with write permission asked for it"};

  const RunFailures& failures = failures_of_run(snapshot);
  const RepositorySettings& settings = snapshot.facts[ask::FreshSettings{}];
  RerunDecision decision = decide_rerun(
      failures.jobs, settings.rerun_flaky_tests ? RerunFor::flakes_and_flaky_tests : RerunFor::flakes);
  if (decision.kind == undecided) return decision;
  if (!tests_latest_commit(snapshot.facts, run, failures))
    return {undecided, "it did not test the latest commit"};
  if (decision.kind == decline) return decision;
  if (run.attempt > max_reruns_per_run) return {decline, "the run has been re-run twice"};

  const bool has_its_share = last && last->outcome == ActionOutcome::intended;
  const std::string limit =
      has_its_share ? "" : exhausted_limit(budget_of_run(snapshot), snapshot.reruns_today);
  return limit.empty() ? decision : RerunDecision{decline, limit};
}

/// Why redherring should look at the run again later, if it should.
std::string reason_to_wait(const RunSnapshot& snapshot) {
  if (!snapshot.run.is_completed && snapshot.may_await_end) return "the run has not ended yet";
  // One of them may say that this failure is no flake.
  if (snapshot.run.has_failed && snapshot.has_open_commands) return "commands are still to be carried out";
  return {};
}

}  // namespace

RunPlan plan_run(const RunSnapshot& snapshot) {
  return plan_or_ask([&] {
    RunPlan plan;
    const Run& run = snapshot.run;
    Action action{.kind = ActionKind::rerun,
                  .number = run.id,
                  .subject = std::to_string(run.attempt),
                  .actor = snapshot.requester.login};
    for (const Action& earlier : snapshot.audit) {
      if (earlier.outcome == ActionOutcome::intended && earlier.subject != action.subject)
        plan.steps.push_back({effect::ConfirmRerun{earlier.id, run.sha}});
    }

    if (snapshot.requester.login.empty()) {
      if (!snapshot.has_flake && !snapshot.settings.rerun_flaky_tests) return plan;
      if (const std::string reason = reason_to_wait(snapshot); !reason.empty()) {
        plan.steps.push_back({effect::Postpone{reason}});
        return plan;
      }
      if (!run.has_failed || !snapshot.facts[ask::FreshSettings{}].rerun) return plan;
    }

    plan.decision = decide_on_run(snapshot, last_like(snapshot.audit, action));
    if (plan.decision.kind == RerunDecision::Kind::undecided) return plan;
    effect::RerunJobs rerun{run.sha};
    action.reason = plan.decision.reason;
    if (plan.decision.kind == RerunDecision::Kind::decline) {
      action.outcome = ActionOutcome::declined;
    } else if (!snapshot.requester.may_write) {
      rerun.budget = budget_of_run(snapshot);
      action.body = rerun.budget->entry;
    }
    add_if_due(plan, snapshot, {rerun, action});
    return plan;
  });
}

}  // namespace redherring
