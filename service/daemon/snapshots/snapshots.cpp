#include "daemon/snapshots/snapshots.hpp"

#include <algorithm>
#include <ranges>

#include "daemon/snapshots/findings.hpp"
#include "daemon/snapshots/hits.hpp"
#include "daemon/snapshots/published.hpp"
#include "render/failed_tests.hpp"
#include "store/tables/audit.hpp"
#include "store/tables/commands.hpp"
#include "store/tables/due_problems.hpp"
#include "store/tables/issues.hpp"
#include "store/tables/problems.hpp"
#include "store/tables/pull_requests.hpp"

namespace redherring {
namespace {

template <typename Kind>
Kind new_snapshot(const TaskContext& context) {
  Kind snapshot;
  snapshot.now = context.now();
  snapshot.is_dry_run = context.is_dry_run();
  snapshot.forge_name = context.forge.name();
  snapshot.settings = context.services.configs.settings_of(context.repository);
  return snapshot;
}

void load_problem_audit(Connection& db, const Repository& repository, ProblemSnapshot& snapshot) {
  const std::int64_t issue = snapshot.problem.issue_number.value_or(0);
  const std::string subject = std::to_string(snapshot.problem.id);
  snapshot.audit = last_actions(db, repository, ActionKind::announce, issue);
  for (const ActionKind kind : {ActionKind::open_issue, ActionKind::propose_fix, ActionKind::update_issue}) {
    const Action like{
        .kind = kind, .number = kind == ActionKind::update_issue ? issue : 0, .subject = subject};
    if (const auto last = last_action(db, repository, like)) snapshot.audit.push_back(*last);
  }
}

/// Of the commit that had failed last: all, or those of one test.
std::vector<CandidateProblem> candidates_on_commit(Connection& db, const Repository& repository,
                                                   const Comment& comment, const std::string& test) {
  std::vector<CandidateProblem> candidates;
  std::set<std::int64_t> problems;
  std::set<std::int64_t> jobs;
  for (const Hit& hit : latest_hits_on(db, repository, comment.number, comment.created_at)) {
    if ((!test.empty() && std::ranges::count(hit.tests, test) == 0) ||
        !problems.insert(hit.problem_id).second)
      continue;
    const bool is_real = test.empty() && !blames_infrastructure(hit.failure.verdict);
    candidates.push_back(
        {load_problem(db, hit.problem_id).value(), is_real, is_real && !jobs.insert(hit.key).second});
  }
  return candidates;
}

std::vector<CandidateProblem> load_candidates(Connection& db, const Published& published,
                                              const Repository& repository, const Comment& comment,
                                              const std::string& name) {
  std::vector<Problem> problems;
  if (!name.empty()) {
    problems = problems_named(db, repository, name);
  } else if (!comment.is_on_pull_request) {
    problems = problems_behind(db, repository, comment.number);
  }
  std::vector<CandidateProblem> candidates;
  if (problems.empty() && comment.is_on_pull_request)
    candidates = candidates_on_commit(db, repository, comment, name);
  for (Problem& problem : problems) candidates.push_back({std::move(problem)});
  for (CandidateProblem& candidate : candidates | std::views::take(max_problems_at_once)) {
    for (const Hit& hit : latest_hits(db, candidate.problem.id, 1)) {
      candidate.test = own_test(published(hit));
    }
  }
  return candidates;
}

}  // namespace

bool may_need_comment(const TaskContext& context, std::int64_t number) {
  const Repository& repository = context.repository;
  if (context.read([&](Connection& db) {
        return last_action(db, repository, {.kind = ActionKind::comment, .number = number}) ||
               !infrastructure_hits(db, repository, number).empty() ||
               !answered_commands(db, repository, number).empty();
      }))
    return true;
  const RepositoryConfig config = context.stored_config();
  return context.read([&](Connection& db) {
    const std::optional<PullRequest> known = load_pull_request(db, repository, number);
    return known && deserves_comment(gather_comment(context, db, config, *known).head);
  });
}

PullRequestSnapshot load_pull_request_snapshot(const TaskContext& context, const PullRequest& pull_request) {
  const RepositoryConfig config = context.stored_config();
  auto snapshot = new_snapshot<PullRequestSnapshot>(context);
  snapshot.pull_request = pull_request;
  context.read([&](Connection& db) {
    snapshot.audit = last_actions(db, context.repository, ActionKind::comment, pull_request.number);
    snapshot.content = gather_comment(context, db, config, pull_request);
    snapshot.comment_id = load_comment_id(db, context.repository, pull_request.number);
  });
  name_suspects(context, snapshot.content.head.groups);
  return snapshot;
}

std::optional<ProblemSnapshot> load_problem_snapshot(const TaskContext& context, std::int64_t problem_id) {
  auto snapshot = new_snapshot<ProblemSnapshot>(context);
  const bool exists = context.read([&](Connection& db) {
    const std::optional<Problem> problem = load_problem(db, problem_id);
    if (!problem) return false;
    snapshot.problem = *problem;
    snapshot.issues = issues_holding(db, problem->repository_id, problem->fingerprint);
    std::set<std::int64_t> numbers{problem->proposal.value_or(0), problem->rulings.declared_fix.value_or(0)};
    numbers.erase(0);
    for (const Issue& issue : snapshot.issues) numbers.insert(issue.number);
    snapshot.last_merge = last_merge(db, context.repository, numbers);
    load_problem_audit(db, context.repository, snapshot);
    return true;
  });
  return exists ? std::optional(std::move(snapshot)) : std::nullopt;
}

RunSnapshot load_run_snapshot(const TaskContext& context, const Run& run) {
  auto snapshot = new_snapshot<RunSnapshot>(context);
  snapshot.run = run;
  context.read([&](Connection& db) {
    snapshot.audit = last_actions(db, context.repository, ActionKind::rerun, run.id);
    snapshot.reruns_today =
        reruns_since(db, context.repository, snapshot.now - rerun_budget_period, snapshot.is_dry_run);
    snapshot.has_flake = run_has_flake(db, context.repository, run.id, run.sha);
    snapshot.has_open_commands = has_open_commands(db, context.repository);
  });
  return snapshot;
}

NewIssueSnapshot load_new_issue_snapshot(const TaskContext& context, std::int64_t number,
                                         const std::vector<Failure>& pasted) {
  const Repository& repository = context.repository;
  const RepositoryConfig config = context.stored_config();
  auto snapshot = new_snapshot<NewIssueSnapshot>(context);
  snapshot.number = number;
  context.read([&](Connection& db) {
    snapshot.audit = last_actions(db, repository, ActionKind::answer, number);
    for (const Failure& failure : pasted) {
      PastedFailure& entry = snapshot.failures.emplace_back(PastedFailure{
          {failure, issues_holding(db, repository.id, failure.fingerprint)}, config.mutes(failure)});
      const std::optional<Problem> problem = find_problem(db, repository, failure.fingerprint);
      if (!problem) continue;
      entry.is_muted = entry.is_muted || problem->rulings.is_muted || problem->rulings.is_overruled;
      for (const Hit& hit : latest_hits(db, problem->id, 1))
        entry.known.history = Published(context.services, db, config, repository.id).history_around(hit);
    }
  });
  return snapshot;
}

CommandSnapshot load_command_snapshot(const TaskContext& context, const CommandComment& source,
                                      const Command& command) {
  const RepositoryConfig config = context.stored_config();
  auto snapshot = new_snapshot<CommandSnapshot>(context);
  snapshot.source = source;
  snapshot.command = command;
  context.read([&](Connection& db) {
    snapshot.audit = last_actions(db, context.repository, ActionKind::command, source.comment.number);
    const Published published(context.services, db, config, context.repository.id);
    snapshot.candidates =
        load_candidates(db, published, context.repository, source.comment, command.argument);
  });
  return snapshot;
}

}  // namespace redherring
