#include "plan/problem_fix.hpp"

#include <algorithm>
#include <utility>

#include "catalog/catalog.hpp"
#include "config/file_error.hpp"
#include "render/proposal.hpp"
#include "workflow/workflow_path.hpp"

namespace redherring {
namespace {

constexpr std::size_t max_fixed_workflows = 5;
/// A refusal mostly means a missing permission, which is seldom granted within the day.
constexpr std::chrono::days pause_after_refusal(1);

FixEdit no_edit(const std::string& reason) {
  return {.edit = {.reason = reason}};
}

/// A repository's own signatures can replace a built-in one, but none of their words may reach its workflows.
std::optional<Failure> in_builtin_terms(Failure failure) {
  static const Catalog catalog = builtin_catalog();
  const Signature* signature = catalog.find(failure.cause.value_or(Cause{}).signature);
  if (signature == nullptr) return std::nullopt;
  failure.cause.value().title = signature->title;
  failure.explanation = signature->explanation;
  for (Fix& fix : std::exchange(failure.fixes, {})) {
    const auto known = std::ranges::find_if(signature->fixes, [&](const Fix& each) {
      return each.env == fix.env && each.summary == fix.summary;
    });
    if (known == signature->fixes.end()) continue;
    // A hit that was stored before the fix was safe was not held to its conditions either.
    const auto index = static_cast<std::size_t>(known - signature->fixes.begin());
    const bool has_condition = std::ranges::count(signature->fix_conditions, index, &FixCondition::fix) > 0;
    fix.is_advice_only = !known->is_safe || (has_condition && !fix.is_safe);
    failure.fixes.push_back(std::move(fix));
  }
  return failure;
}

/// Applies the fix to one more workflow, on top of the edits so far.
void edit_workflow(const Facts& facts, FixEdit& fix, const std::string& path,
                   const std::vector<std::string>& jobs) {
  WorkflowFix& whole = fix.edit;
  const auto edit_of = [&](const std::string& name) {
    return std::ranges::find(whole.edits, name, &FileEdit::path);
  };
  const ReadWorkflow read = [&](const std::string& name) -> std::optional<std::string> {
    if (edit_of(name) != whole.edits.end()) return edit_of(name)->after;
    const std::optional<RemoteFile>& file = facts[ask::FileAtCommit{.path = name, .sha = fix.base_sha}];
    if (file) fix.file_shas[name] = file->sha;
    return file ? std::optional(file->text) : std::nullopt;
  };
  WorkflowFix part{.reason = path + " is not on " + fix.base_branch + '.'};
  try {
    if (const auto text = read(path)) part = apply_fix({path, *text}, fix.target, jobs, read);
  } catch (const FileError& error) {
    part.reason = error.what();
  }
  if (part.outcome == FixOutcome::already_applied) part.reason = path + " has the fix already.";

  if (whole.outcome != FixOutcome::edited) {
    whole = std::move(part);
    if (whole.outcome == FixOutcome::edited) fix.target.failure.fixes = {whole.fix};
    return;
  }
  if (part.outcome == FixOutcome::declined)
    part.notes = {path + " was hit too, and is not edited: " + part.reason};
  whole.notes.insert(whole.notes.end(), part.notes.begin(), part.notes.end());
  for (const FileEdit& edit : part.edits) {
    if (edit_of(edit.path) == whole.edits.end()) whole.edits.push_back(edit);
    edit_of(edit.path)->after = edit.after;
  }
}

}  // namespace

std::string branch_being_hit(const Facts& facts, const std::vector<AssessedHit>& hits) {
  std::vector<std::string> bases;
  std::vector<std::string> pushed;
  for (const AssessedHit& hit : hits) {
    const Job& job = hit.stored.job;
    if (!job.trigger.base_branch.empty()) {
      bases.push_back(job.trigger.base_branch);
    } else if (is_trusted(hit.stored) && !is_for_pull_request(job.trigger)) {
      pushed.push_back(job.branch);
    }
  }
  const auto hits_on = [&](const std::string& branch) {
    return std::ranges::count(bases, branch) + std::ranges::count(pushed, branch);
  };
  if (!bases.empty()) return std::ranges::max(bases, {}, hits_on);
  if (!pushed.empty()) {
    std::string branch = std::ranges::max(pushed, {}, hits_on);
    if (facts[ask::IsBaseBranch{.branch = branch}]) return branch;
  }
  return facts[ask::DefaultBranch{}];
}

FixEdit edit_for_fix(const Facts& facts, const Problem& problem, const std::vector<AssessedHit>& hits) {
  const Hit* latest = nullptr;
  std::map<std::string, std::vector<std::string>> jobs_by_workflow;
  for (const AssessedHit& hit : hits) {
    const Job& job = hit.stored.job;
    const std::string path = workflow_path(job.trigger);
    if (path.empty() || !blames_infrastructure(hit.assessment.verdict) ||
        !(is_trusted(hit.stored) || problem.rulings.wants_fix))
      continue;
    if (latest == nullptr) latest = &hit.stored;
    const bool has_room = jobs_by_workflow.size() < max_fixed_workflows || jobs_by_workflow.contains(path);
    if (has_room && std::ranges::count(jobs_by_workflow[path], job.name) == 0)
      jobs_by_workflow[path].push_back(job.name);
  }
  if (latest == nullptr) return no_edit("No hit in a workflow is put down to the infrastructure.");
  const std::optional<Failure> failure = in_builtin_terms(latest->failure);
  if (!failure) return no_edit("Only the fixes of built-in signatures are applied.");

  FixEdit fix{.target = {*failure, latest->outline->job, latest->outline->runner}};
  try {
    fix.base_branch = branch_being_hit(facts, hits);
    fix.base_sha = facts[ask::BranchHead{.branch = fix.base_branch}];
    if (fix.base_sha.empty()) return no_edit("There is no branch " + fix.base_branch + '.');
    for (const auto& [path, jobs] : jobs_by_workflow) edit_workflow(facts, fix, path, jobs);
  } catch (const QuestionRefused&) {
    return no_edit("redherring may not read the repository's workflows.");
  }
  for (const FileEdit& edit : fix.edit.edits) fix.diff += unified_diff(edit);
  return fix;
}

Plan plan_proposal(const ProblemSnapshot& snapshot, const ProblemDetails& details,
                   const std::string& reason) {
  const Problem& problem = snapshot.problem;
  const FixEdit fix = edit_for_fix(snapshot.facts, problem, details.hits);
  Action action{.kind = ActionKind::propose_fix,
                .subject = std::to_string(problem.id),
                .reason = reason,
                .problem_id = problem.id};
  Plan plan;
  if (fix.edit.outcome != FixOutcome::edited) {
    action.reason = fix.edit.reason;
    action.outcome = ActionOutcome::declined;
    add_if_due(plan, snapshot, {effect::None{}, action});
    return plan;
  }
  const std::optional<Action> last = last_like(snapshot.audit, action);
  const bool was_just_refused =
      last && last->outcome == ActionOutcome::refused && snapshot.now < last->at + pause_after_refusal;
  if (was_just_refused || !is_due(action, snapshot)) return plan;

  effect::ProposeFix proposal{.problem = problem, .base_sha = fix.base_sha};
  for (const std::string& fingerprint : fingerprints_of(problem, details.hits))
    proposal.branches.push_back("redherring/fix-" + fingerprint);
  proposal.draft = {proposal.branches.front(), fix.base_branch,
                    proposal_title(fix.target.failure, fix.edit.fix),
                    proposal_body(fix.target.failure, fix.edit, details.content.history, snapshot.now)};
  for (const FileEdit& edit : fix.edit.edits)
    proposal.files.push_back({{edit.path, edit.after}, fix.file_shas.at(edit.path)});
  action.body = proposal.draft.title + "\n\n" + fix.diff;
  return first_do({proposal, action, Tolerate::any_refusal});
}

}  // namespace redherring
