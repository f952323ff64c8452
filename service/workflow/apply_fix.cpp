#include "workflow/apply_fix.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "workflow/add_variables.hpp"
#include "workflow/assignments.hpp"
#include "workflow/choose_fix.hpp"
#include "workflow/find_jobs.hpp"
#include "workflow/runners.hpp"
#include "workflow/scope.hpp"

namespace redherring {
namespace {

class Fixer {
 public:
  Fixer(const JobList& list, const FailureToFix& target, const Fix& fix)
      : list_(list), target_(target), result_{.fix = fix} {}

  WorkflowFix run(const std::vector<std::string>& names) && {
    const std::vector<const WorkflowJob*> jobs = affected_jobs(names);
    if (jobs.size() > max_edited_jobs) return decline("Too many jobs may be the one that failed.");
    std::vector<std::string> refusals;
    for (const WorkflowJob* job : jobs) {
      if (std::string refusal = fix_job(*job); !refusal.empty()) refusals.push_back(std::move(refusal));
    }
    if (jobs.empty())
      return decline("The failed job was not found, and the fix could harm others on self-hosted runners.");
    // A job that failed must be fixed. Of jobs that only may have, those that can be will do.
    if (!refusals.empty() && (result_.found_jobs || refusals.size() == jobs.size()))
      return decline(refusals.front());

    if (!result_.found_jobs)
      note("The failed job was not found, so the fix is for every job on GitHub's runners.");
    for (const std::string& refusal : refusals) note(refusal);
    note_overrides();
    if (!result_.fix.pass_through.empty()) note("One more change is needed. " + result_.fix.pass_through);
    result_.outcome = result_.edits.empty() ? FixOutcome::already_applied : FixOutcome::edited;
    return std::move(result_);
  }

 private:
  [[nodiscard]] WorkflowFix decline(const std::string& reason) const {
    return {.fix = result_.fix, .reason = reason, .found_jobs = result_.found_jobs};
  }

  void note(const std::string& sentence) {
    if (std::ranges::count(result_.notes, sentence) == 0) result_.notes.push_back(sentence);
  }

  std::vector<const WorkflowJob*> affected_jobs(std::vector<std::string> names) {
    if (names.empty()) names.push_back(target_.job);
    std::vector<const WorkflowJob*> jobs;
    for (const std::string& name : names) {
      const std::vector<const WorkflowJob*> found = find_jobs(list_, name, target_);
      if (found.empty() && !name.empty()) note("No job of this workflow is named " + in_quotes(name) + '.');
      for (const WorkflowJob* job : found) {
        if (std::ranges::count(jobs, job) == 0) jobs.push_back(job);
      }
    }
    // With no name to contradict it, the only job is the one.
    if (jobs.empty() && result_.notes.empty() && list_.jobs().size() == 1) jobs = list_.jobs();
    result_.found_jobs = !jobs.empty();
    if (result_.found_jobs || target_.runner.kind == "self-hosted") return jobs;
    for (const WorkflowJob* job : list_.jobs()) {
      if (!job->obstacle.empty() || runner_kinds(*job).hosted) jobs.push_back(job);
    }
    return jobs;
  }

  /// Returns why it cannot, if so.
  std::string fix_job(const WorkflowJob& job) {
    if (!job.obstacle.empty()) return job.obstacle;
    const std::string label = in_quotes(job.node->key);
    const std::vector<std::size_t> steps = find_steps(job, target_.failure.step);
    Variables missing;
    for (const auto& [name, value] : result_.fix.env) {
      const Setting setting = find_setting(job, steps, name, value);
      if (setting.contrary) {
        return fmt::format("{} for job {}, where the fix needs {}; someone chose that, so it is left alone.",
                           describe(*setting.contrary, name, job.file->source), label, in_quotes(value));
      }
      if (!setting.is_wanted) missing.emplace_back(name, value);
    }
    if (missing.empty()) return {};
    if (std::string reason = reason_to_spare(job, list_, result_.fix, target_.runner); !reason.empty())
      return reason;

    // The widest `env:` that is safe, and can be edited.
    std::string confined = reason_to_confine(*job.file, result_.fix, target_.runner);
    if (confined.empty() && add(job, {}, missing)) return {};
    if (confined.empty()) confined = "the workflow's `env:` cannot be edited safely";
    const std::string unsafe = fmt::format(
        "the `env:` of job {} is an expression, is shared through an anchor, or is in an unusual form",
        label);
    if (add(job, {job.node->key}, missing)) {
      note(fmt::format("The fix is confined to job {}, since {}.", label, confined));
    } else if (steps.size() == 1 && add(job, {job.node->key, steps.front()}, missing)) {
      note("The fix is confined to the failed step, since " + unsafe + '.');
    } else {
      return "No edit is safe, since " + unsafe + '.';
    }
    if (runner_kinds(job).unknown)
      note(fmt::format("Job {} gets the fix on whichever runner is chosen for it, a self-hosted one too.",
                       label));
    return {};
  }

  bool add(const WorkflowJob& job, const EnvOwner& owner, const Variables& variables) {
    const TextFile& source = job.file->source;
    const auto earlier = std::ranges::find(result_.edits, source.name, &FileEdit::path);
    const std::optional<std::string> edited =
        add_variables(earlier != result_.edits.end() ? earlier->after : source.text, owner, variables,
                      reason_for_edit(target_));
    if (!edited) return false;
    if (earlier != result_.edits.end()) {
      earlier->after = *edited;
    } else {
      result_.edits.push_back({source.name, source.text, *edited});
    }
    if (job.caller != nullptr)
      note(fmt::format("The fix is in {}, since a caller's `env:` does not reach a called workflow.",
                       source.name));
    return true;
  }

  void note_overrides() {
    for (const WorkflowJob* job : list_.jobs()) {
      if (std::ranges::count(result_.edits, job->file->source.name, &FileEdit::path) == 0) continue;
      for (const auto& [name, value] : result_.fix.env) {
        for (const Assignment& assignment : find_assignments(*job, name)) {
          const std::string place = describe(assignment, name, job->file->source);
          const auto tells = [&](const std::string& sentence) { return sentence.starts_with(place); };
          if (assignment.gives(value) || std::ranges::any_of(result_.notes, tells)) continue;
          note(fmt::format("{} in job {}, which overrides the fix there.", place, in_quotes(job->node->key)));
        }
      }
    }
  }

  const JobList& list_;
  const FailureToFix& target_;
  WorkflowFix result_;
};

}  // namespace

WorkflowFix apply_fix(const TextFile& workflow, const FailureToFix& target,
                      const std::vector<std::string>& jobs, const ReadWorkflow& read) {
  const JobList list(workflow, read);
  if (target.runner.ci == CiSystem::gitlab)
    return {.reason = "The log is from GitLab; name its .gitlab-ci.yml."};
  std::set<std::string_view> files;
  for (const WorkflowJob* job : list.jobs()) files.insert(job->file->source.text);
  const FixChoice choice = choose_fix(target, {files.begin(), files.end()});
  if (!choice.refusal.empty()) return {.fix = choice.fix, .reason = choice.refusal};
  WorkflowFix result = Fixer(list, target, choice.fix).run(jobs);
  note_better_fix(result, target);
  return result;
}

std::string reason_for_edit(const FailureToFix& target) {
  return fmt::format("{} (redherring: {})", target.failure.cause->title, target.failure.cause->signature);
}

void note_better_fix(WorkflowFix& result, const FailureToFix& target) {
  const Fix& best = target.failure.fixes.front();
  if (result.outcome == FixOutcome::edited && best.summary != result.fix.summary)
    result.notes.push_back("The catalog's first choice is left to you. " + best.summary);
}

}  // namespace redherring
