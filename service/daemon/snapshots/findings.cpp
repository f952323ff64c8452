#include "daemon/snapshots/findings.hpp"

#include <algorithm>
#include <set>

#include "daemon/recording/suspects.hpp"
#include "daemon/snapshots/hits.hpp"
#include "daemon/snapshots/published.hpp"
#include "render/advice.hpp"
#include "render/markdown.hpp"
#include "store/tables/audit.hpp"
#include "store/tables/commands.hpp"
#include "store/tables/fix_checks.hpp"
#include "store/tables/issues.hpp"
#include "store/tables/jobs.hpp"
#include "store/tables/problems.hpp"
#include "store/tables/pull_requests.hpp"

namespace redherring {
namespace {

std::vector<RerunReport> rerun_reports(Connection& db, const Repository& repository,
                                       const std::vector<JobWithHits>& jobs) {
  std::set<std::int64_t> runs;
  for (const StoredJob& job : jobs) {
    if (job.has_failures()) runs.insert(job.job.run_id.value_or(0));
  }
  std::vector<RerunReport> reports;
  for (const std::int64_t run : runs) {
    for (const Action& action : last_actions(db, repository, ActionKind::rerun, run)) {
      if (action.outcome != ActionOutcome::intended) reports.push_back(report_rerun(action, jobs));
    }
  }
  return reports;
}

/// Whether an error is a mistake in the repository's settings or signatures, which starts with their path.
bool is_in_own_files(const std::string& error) {
  return error.starts_with(".github/redherring") || error.starts_with(".gitlab/redherring");
}

/// A job that failed as it may shows no red X, and neither do the earlier attempts that it replaces.
std::vector<JobWithHits> without_allowed_failures(std::vector<JobWithHits> jobs) {
  std::vector<Job> allowed;
  for (const StoredJob& each : jobs) {
    if (each.job.may_fail && each.job.conclusion == Conclusion::failure) allowed.push_back(each.job);
  }
  std::erase_if(jobs, [&](const StoredJob& each) {
    return std::ranges::any_of(allowed, [&](const Job& last) {
      return last.run_id == each.job.run_id && last.name == each.job.name && last.attempt >= each.job.attempt;
    });
  });
  return jobs;
}

ProblemHistory problem_and_issues(Connection& db, const Hit& hit) {
  const Problem problem = load_problem(db, hit.problem_id).value();
  return {.issues = issues_holding(db, problem.repository_id, problem.fingerprint), .problem = problem};
}

}  // namespace

CommentContent gather_findings(const TaskContext& context, Connection& db, const RepositoryConfig& config,
                               const std::string& sha, const std::vector<JobWithHits>& stored) {
  const Published published(context.services, db, config, context.repository.id);
  std::vector<JobWithHits> jobs = without_allowed_failures(stored);
  for (JobWithHits& job : jobs) job = published(job);
  const HitLookups lookups{[&](const Hit& hit) { return is_muted(db, config, hit); },
                           [&](const Hit& hit) { return published.assess(hit); }};
  CommentContent content{.head = state_of_commit(sha, jobs, lookups),
                         .reruns = rerun_reports(db, context.repository, jobs),
                         .takes_commands = config.settings.commands,
                         // That the files could not be fetched is the operator's business.
                         .settings_error = is_in_own_files(config.error) ? config.error : ""};
  content.now = context.now();
  content.head.is_partial = !config.settings.watches_all();
  for (ProblemGroup& group : content.head.groups) {
    // Only a fault is shown with its rate, which counts every job of 90 days. The rest may be thousands.
    group.history =
        is_fault(group) ? published.history_around(group.example) : problem_and_issues(db, group.example);
    if (!context.services.has_history) group.history.jobs = 0;
    if (group.history.problem.fix) group.has_fix = has_fix(db, group.history.problem, group.example.job);
  }
  return content;
}

CommentContent gather_comment(const TaskContext& context, Connection& db, const RepositoryConfig& config,
                              const PullRequest& pull_request) {
  const Repository& repository = context.repository;
  std::vector<JobWithHits> jobs = jobs_of_commit(db, repository, pull_request.head_sha);
  // The jobs of a merge train already count for the head.
  if (const auto queued = merge_queue_commit(db, repository, pull_request);
      queued && queued != pull_request.head_sha) {
    std::ranges::move(jobs_of_commit(db, repository, *queued), std::back_inserter(jobs));
  }
  CommentContent content = gather_findings(context, db, config, pull_request.head_sha, jobs);
  content.commands = answered_commands(db, repository, pull_request.number);

  const Published published(context.services, db, config, repository.id);
  for (const Hit& hit : infrastructure_hits(db, repository, pull_request.number)) {
    const auto is_same = [&](const ProblemGroup& group) {
      return group.example.problem_id == hit.problem_id;
    };
    if (hit.job.may_fail || is_muted(db, config, hit) || hit.job.sha == content.head.sha ||
        std::ranges::any_of(content.head.groups, is_same))
      continue;
    content.earlier.push_back({.example = published(hit),
                               .assessment = published.assess(hit),
                               .history = published.history_around(hit)});
  }
  return content;
}

void name_suspects(const TaskContext& context, std::vector<ProblemGroup>& groups) {
  std::optional<std::vector<PlaceRecord>> suspects;
  for (ProblemGroup& group : groups) {
    if (!blames_infrastructure(group.assessment.verdict) || group.example.outline->runner.kind == "hosted")
      continue;
    if (!suspects) {
      const Census census = context.read([&](Connection& db) { return context.services.census->read(db); });
      suspects = current_suspects(census, context.repository.id, context.services.clock());
    }
    if (const auto counts = suspect_behind(*suspects, group.example))
      group.suspicion = "**This machine is suspect.** " + code_span(*counts);
  }
}

}  // namespace redherring
