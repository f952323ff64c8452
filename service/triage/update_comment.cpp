#include <algorithm>

#include "github/comments.hpp"
#include "github/pull_requests.hpp"
#include "model/text.hpp"
#include "render/comment.hpp"
#include "render/markdown.hpp"
#include "store/audit.hpp"
#include "store/commands.hpp"
#include "store/fix_checks.hpp"
#include "store/jobs.hpp"
#include "store/pull_requests.hpp"
#include "triage/act.hpp"
#include "triage/handlers.hpp"
#include "triage/hits.hpp"
#include "triage/suspects.hpp"

namespace redherring {
namespace {

std::vector<RerunReport> rerun_reports(Connection& db, const Repository& repository,
                                       const std::vector<StoredJob>& jobs) {
  std::set<std::int64_t> runs;
  for (const StoredJob& job : jobs) {
    if (job.diagnosis) runs.insert(job.job.run_id.value_or(0));
  }
  std::vector<RerunReport> reports;
  for (const std::int64_t run : runs) {
    for (const Action& action : last_actions(db, repository, ActionKind::rerun, run)) {
      if (action.outcome != ActionOutcome::intended) reports.push_back(report_rerun(action, jobs));
    }
  }
  return reports;
}

CommentContent gather_comment(Connection& db, const Repository& repository, const PullRequest& pull_request,
                              const Rules& rules) {
  std::vector<StoredJob> jobs = jobs_of_commit(db, repository, pull_request.head_sha);
  if (const auto queued = merge_queue_commit(db, repository, pull_request)) {
    std::ranges::move(jobs_of_commit(db, repository, *queued), std::back_inserter(jobs));
  }
  const HitJudge judge{[&](const StoredJob& hit) { return is_muted(db, rules, hit); },
                       [&](const StoredJob& hit) { return assess_hit(db, hit); }};
  CommentContent content{.head = state_of_commit(pull_request.head_sha, jobs, judge),
                         .reruns = rerun_reports(db, repository, jobs),
                         .commands = answered_commands(db, repository, pull_request.number),
                         .takes_commands = rules.settings.commands,
                         // That the files could not be fetched is the operator's business.
                         .settings_error = rules.error.starts_with(".github/") ? rules.error : ""};
  content.head.is_partial = !rules.settings.watches_all();
  for (ProblemGroup& group : content.head.groups) {
    group.history = history_around(db, rules, group.example);
    if (group.history.problem.fix) group.has_fix = has_fix(db, group.history.problem, group.example.job);
  }

  for (const StoredJob& hit : infrastructure_hits(db, repository, pull_request.number)) {
    const auto is_same = [&](const ProblemGroup& group) {
      return group.example.problem_id == hit.problem_id;
    };
    if (judge.is_muted(hit) || hit.job.sha == content.head.sha ||
        std::ranges::any_of(content.head.groups, is_same))
      continue;
    content.earlier.push_back(
        {.example = hit, .diagnosis = hit.diagnosis.value(), .history = history_around(db, rules, hit)});
    content.earlier.back().diagnosis.verdict = judge.assess(hit).verdict;
  }
  return content;
}

/// A failure that is not the infrastructure's gets no such excuse.
void name_suspects(const TaskContext& context, std::vector<ProblemGroup>& groups) {
  std::optional<std::vector<PlaceRecord>> suspects;
  for (ProblemGroup& group : groups) {
    if (!blames_infrastructure(group.assessment.verdict) || group.diagnosis.runner.kind == "hosted") continue;
    if (!suspects) {
      const Census census = context.read([&](Connection& db) { return context.services.census->read(db); });
      suspects = current_suspects(census, context.repository.id, context.services.clock());
    }
    if (const auto counts = suspect_behind(*suspects, group.example))
      group.suspicion = "**This machine is suspect.** " + code_span(*counts);
  }
}

/// Most pull requests fail on their own code, and need no request to GitHub.
bool may_need_comment(Connection& db, const Repository& repository, std::int64_t number, const Rules& rules) {
  if (!infrastructure_hits(db, repository, number).empty() ||
      !answered_commands(db, repository, number).empty())
    return true;
  const auto known = load_pull_request(db, repository, number);
  return known && deserves_comment(gather_comment(db, repository, *known, rules).head);
}

}  // namespace

void update_comment(const TaskContext& context, std::int64_t number) {
  const Repository& repository = context.repository;
  Action action{.kind = ActionKind::comment, .number = number};
  const bool has_started = last_like(context, action).has_value();
  if (!has_started) {
    const Rules stored = context.services.rulebook.rules_of(repository);
    if (!context.read([&](Connection& db) { return may_need_comment(db, repository, number, stored); }))
      return;
  }

  context.session.require_turn_to_write(repository);
  const Rules rules = context.fresh_rules();
  if (!rules.settings.comment) return;
  const PullRequest pull_request = get_pull_request(context.session, repository, number);
  context.write([&](Connection& db) { save_pull_request(db, repository, pull_request); });
  if (pull_request.is_locked) return;

  CommentContent content =
      context.read([&](Connection& db) { return gather_comment(db, repository, pull_request, rules); });
  const bool may_post = (pull_request.is_open && deserves_comment(content.head)) || !content.commands.empty();
  if (!may_post && !has_started) return;
  name_suspects(context, content.head.groups);
  action.body = render_comment(content);
  action.reason =
      has_started ? "what it says has changed" : "GitHub's page does not tell what is known of a failure";
  try {
    act(context, action, [&] {
      const auto known =
          context.read([&](Connection& db) { return load_comment_id(db, repository, number); });
      if (const auto id = put_comment(context.session, repository, {number, action.body, known, may_post}))
        context.write([&](Connection& db) { save_comment_id(db, repository, number, *id); });
    });
  } catch (const GitHubError& error) {
    if (error.status() != 403 || !contains(error.what(), "locked")) throw;
  }
}

}  // namespace redherring
