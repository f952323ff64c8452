#include "daemon/actions/effects.hpp"

#include <spdlog/spdlog.h>

#include "daemon/intake/index_issues.hpp"
#include "forge/own_comments.hpp"
#include "store/tables/audit.hpp"
#include "store/tables/due_problems.hpp"
#include "store/tables/fix_checks.hpp"
#include "store/tables/issues.hpp"
#include "store/tables/problems.hpp"
#include "store/tables/pull_requests.hpp"

namespace redherring {
namespace {

std::int64_t push_and_open(Forge& forge, const Repository& repository, const effect::ProposeFix& fix) {
  const NewPullRequest& draft = fix.draft;
  // A branch without a pull request is what an interrupted try left.
  if (const std::string head = forge.head_of(repository, draft.branch); head != fix.base_sha) {
    if (!head.empty()) forge.tracker().delete_branch(repository, draft.branch);
    forge.tracker().create_branch(repository, draft.branch, fix.base_sha);
  }
  try {
    for (const RemoteFile& file : fix.files)
      forge.tracker().commit_file(repository, draft.branch, file, draft.title);
    return forge.tracker().open_pull_request(repository, draft);
  } catch (const ForgeError& error) {
    if (!error.is_transient()) forge.tracker().delete_branch(repository, draft.branch);
    throw;
  }
}

std::int64_t find_or_open(Forge& forge, const Repository& repository, const effect::ProposeFix& fix) {
  for (const std::string& branch : fix.branches) {
    const std::vector<PullRequest> earlier = forge.list_pull_requests(
        repository, {.with_closed = true, .head_owner = owner_of(repository.name), .branch = branch});
    if (!earlier.empty()) return earlier.front().number;
  }
  return push_and_open(forge, repository, fix);
}

/// Has a call for each kind of effect.
struct Effects {
  const TaskContext& context;
  const Action& action;
  Facts& facts;
  Forge& forge = context.forge;
  const Repository& repository = context.repository;

  void save(const Problem& problem) const {
    context.write([&](Connection& db) { save_progress(db, problem); });
  }

  void index(const Issue& issue) const { index_updates(context.services, repository, {.issues = {issue}}); }

  void operator()(const effect::None& /*none*/) const {}

  void operator()(const effect::PutComment& /*put*/) const {
    put_comment(forge, repository, {action.number, action.body});
  }

  void operator()(const effect::PutPullRequestComment& put) const {
    const OwnComment comment{action.number, action.body, put.id, put.may_post, {}, put.present_body};
    if (const auto id = put_comment(forge, repository, comment))
      context.write([&](Connection& db) { save_comment_id(db, repository, action.number, *id); });
  }

  void operator()(const effect::PutTableComment& put) const {
    Problem problem = put.problem;
    problem.issue_comment_id = put_comment(
        forge, repository, {action.number, action.body, problem.issue_comment_id, true, put.markers});
    save(problem);
  }

  void operator()(const effect::OpenIssue& open) const {
    const Issue issue = forge.tracker().open_issue(repository, open.title, action.body);
    index(issue);
    Problem problem = open.problem;
    problem.issue_number = issue.number;
    save(problem);
  }

  void operator()(const effect::EditIssue& edit) const {
    forge.tracker().edit_issue(repository, action.number, edit.body);
  }

  void operator()(const effect::Announce& announce) const {
    if (announce.set_open)
      index(forge.tracker().set_issue_open(repository, action.number, *announce.set_open));
    put_comment(forge, repository, {action.number, action.body});
  }

  void operator()(const effect::RerunJobs& /*rerun*/) const {
    context.source_of(action.number).rerun_failed_jobs(repository, action.number);
  }

  void operator()(const effect::ProposeFix& fix) const {
    Problem problem = fix.problem;
    problem.proposal = find_or_open(forge, repository, fix);
    save(problem);
  }

  void operator()(const effect::SaveProgress& progress) const {
    const Problem& problem = progress.problem;
    context.write([&](Connection& db) {
      save_progress(db, problem);
      context.note(db, change::ProblemAdvanced{problem.id});
      if (progress.change_of_state) save_action(db, repository, *progress.change_of_state, context.now());
    });
    spdlog::info("{}: problem {} is {}", repository.name, problem.id, name_of(problem.state));
  }

  void operator()(const effect::TakeIssue& take) const {
    context.write([&](Connection& db) {
      std::optional<Problem> problem = load_problem(db, take.problem_id);
      const std::string& table = take.table_fingerprint;
      if (!problem || (!table.empty() && is_table_taken(db, *problem, take.number, table))) return;
      if (!table.empty() && table != problem->fingerprint) save_former_fingerprint(db, problem->id, table);
      problem->issue_number = take.number;
      save_progress(db, *problem);
    });
  }

  void operator()(const effect::ForgetIssue& gone) const {
    context.write([&](Connection& db) { forget_issue(db, repository, gone.number); });
  }

  void operator()(const effect::IndexIssues& /*index*/) const {
    index_issues(context);
    facts.has_indexed_issues = true;
  }

  void operator()(const effect::SaveMerge& merge) const {
    context.write([&](Connection& db) { save_merge(db, repository, merge.pull_request, {}); });
  }

  void operator()(const effect::CheckCommit& check) const {
    const bool has_it = check.has_fix
                            ? *check.has_fix
                            : forge.contains_commit(repository, check.sha, check.problem.fix.value().sha);
    context.write([&](Connection& db) {
      save_fix_check(db, check.problem, check.sha, has_it);
      if (check.failed_job) context.note(db, change::JobChecked{*check.failed_job});
    });
  }

  void operator()(const effect::SaveRulings& rulings) const {
    context.write([&](Connection& db) {
      save_rulings(db, rulings.problem);
      context.note(db, change::RulingsChanged{rulings.problem.id});
    });
  }

  void operator()(const effect::ConfirmRerun& rerun) const {
    context.write([&](Connection& db) {
      set_outcome(db, rerun.action_id, ActionOutcome::done);
      context.note(db, change::RerunDecided{rerun.sha});
    });
  }

  void operator()(const effect::Postpone& postpone) const { throw std::runtime_error(postpone.reason); }
};

}  // namespace

void apply_effect(const TaskContext& context, const Effect& effect, const Action& action, Facts& facts) {
  std::visit(Effects{context, action, facts}, effect);
}

}  // namespace redherring
