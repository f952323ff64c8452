#include "workflow/apply_fix.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "workflow/add_variables.hpp"
#include "workflow/assignments.hpp"
#include "workflow/choose_fix.hpp"
#include "workflow/find_jobs.hpp"
#include "workflow/runners.hpp"

namespace redherring {
namespace {

using Jobs = std::vector<const WorkflowJob*>;

/// A job that lacks some of the fix.
struct Target {
  const WorkflowJob* job = nullptr;
  Variables missing;
  std::string refusal;  ///< Why it cannot have them, if so.
};

std::string job_label(const WorkflowJob& job) {
  return in_quotes(job.node->key);
}

std::string describe(const Assignment& assignment, const std::string& name, const WorkflowJob& job) {
  return fmt::format(
      "{}:{} {}", job.file->source.name, assignment.line,
      assignment.value ? "sets " + name + " to " + in_quotes(*assignment.value) : "unsets " + name);
}

/// Why no job of the file may get the fix but those that need it; empty where all may.
std::string reason_to_confine(const WorkflowFile& file) {
  for (const YamlTree& node : file.root["jobs"].children) {
    // With no caller, since others may call the file with other inputs.
    const WorkflowJob job{&file, &node};
    const RunnerKinds kinds = runner_kinds(job);
    if (node["uses"] || kinds.only_hosted()) continue;
    return fmt::format(
        "job {} runs on {}, which may be self-hosted", job_label(job),
        kinds.own_label.empty() ? "a runner that is chosen at run time" : in_quotes(kinds.own_label));
  }
  return {};
}

class Fixer {
 public:
  Fixer(const JobList& list, const Diagnosis& diagnosis, const Fix& fix)
      : list_(list), diagnosis_(diagnosis), result_{.fix = fix} {}

  WorkflowFix run(const std::vector<std::string>& names) && {
    std::vector<Target> targets;
    bool some_have_it = false;
    for (const WorkflowJob* job : affected_jobs(names)) {
      Target target = examine(*job);
      if (!target.refusal.empty()) {
        refuse(target.refusal);
      } else if (target.missing.empty()) {
        some_have_it = true;
      } else {
        targets.push_back(std::move(target));
      }
    }
    for (const Target& target : targets) edit(target);

    // A job that failed must be fixed. Of jobs that only may have, those that can be will do.
    if (!refusals_.empty() && (result_.found_jobs || (result_.edits.empty() && !some_have_it)))
      return {.fix = result_.fix, .reason = refusals_.front(), .found_jobs = result_.found_jobs};
    for (const std::string& refusal : refusals_) note(refusal);
    if (!result_.edits.empty()) note_overrides();
    if (!result_.fix.pass_through.empty()) note("One more change is needed. " + result_.fix.pass_through);
    result_.outcome = result_.edits.empty() ? FixOutcome::already_applied : FixOutcome::edited;
    return std::move(result_);
  }

 private:
  void note(const std::string& sentence) {
    if (std::ranges::count(result_.notes, sentence) == 0) result_.notes.push_back(sentence);
  }
  void refuse(const std::string& sentence) { refusals_.push_back(sentence); }

  Jobs affected_jobs(std::vector<std::string> names) {
    if (names.empty()) names.push_back(diagnosis_.job);
    Jobs jobs;
    for (const std::string& name : names) {
      const Jobs found = find_jobs(list_, name, diagnosis_.step);
      if (found.empty() && !name.empty()) note("No job of this workflow is named " + in_quotes(name) + '.');
      jobs.insert(jobs.end(), found.begin(), found.end());
    }
    if (jobs.empty() && list_.jobs().size() == 1) jobs = list_.jobs();
    result_.found_jobs = !jobs.empty();
    if (result_.found_jobs) return jobs;

    const bool was_self_hosted = diagnosis_.runner.kind == "self-hosted";
    for (const WorkflowJob* job : list_.jobs()) {
      if (!job->obstacle.empty() || (!was_self_hosted && runner_kinds(*job).only_hosted()))
        jobs.push_back(job);
    }
    if (std::ranges::any_of(jobs, [](const WorkflowJob* job) { return job->obstacle.empty(); })) {
      note("The failed job was not found, so the fix is for every job on GitHub's runners.");
    } else if (jobs.size() < list_.jobs().size()) {
      refuse(
          "The failed job was not found in this workflow, and the fix could harm others on self-hosted "
          "runners.");
    }
    return jobs;
  }

  Target examine(const WorkflowJob& job) {
    if (!job.obstacle.empty()) return {.refusal = job.obstacle};
    Target target{&job};
    const std::vector<std::size_t> failed = find_steps(job, diagnosis_.step);
    for (const auto& [name, value] : result_.fix.env) {
      // What decides the value in the failed step or, where that is not known, in any step.
      const Assignment* contrary = nullptr;
      bool is_set = false;
      const std::vector<Assignment> assignments = find_assignments(job, name);
      for (const Assignment& assignment : assignments) {
        const auto reaches = [&](std::size_t step) { return assignment.reaches(step); };
        if (!failed.empty() && std::ranges::none_of(failed, reaches)) continue;
        if (!assignment.gives(value)) {
          contrary = &assignment;
        } else if (assignment.is_sure &&
                   (failed.empty() ? !assignment.step : std::ranges::all_of(failed, reaches))) {
          // $GITHUB_ENV and a step's own `env:` come in this order too, since the former is an earlier
          // step's.
          contrary = nullptr;
          is_set = true;
        }
      }
      if (contrary != nullptr) {
        return {.refusal = fmt::format(
                    "{} for job {}, where the fix needs {}; someone chose that, so it is left alone.",
                    describe(*contrary, name, job), job_label(job), in_quotes(value))};
      }
      if (!is_set) target.missing.emplace_back(name, value);
    }
    if (!target.missing.empty()) target.refusal = refuse_mixed_runners(job);
    return target;
  }

  [[nodiscard]] std::string refuse_mixed_runners(const WorkflowJob& job) const {
    const RunnerKinds kinds = runner_kinds(job);
    if (!kinds.hosted || kinds.own_label.empty() || diagnosis_.runner.kind == "self-hosted") return {};
    return fmt::format(
        "Job {} runs both on GitHub's runners and on {}, which `env:` cannot tell apart; write the variables "
        "to "
        "$GITHUB_ENV in a step with `if: runner.environment == 'github-hosted'`.",
        job_label(job), in_quotes(kinds.own_label));
  }

  /// In the widest `env:` that is safe and can be edited.
  void edit(const Target& target) {
    const WorkflowJob& job = *target.job;
    std::string confined = reason_to_confine(*job.file);
    if (confined.empty() && diagnosis_.runner.kind == "self-hosted")
      confined = "it failed on a self-hosted runner";
    if (confined.empty()) {
      if (add(target, {})) return;
      confined = "the workflow's `env:` cannot be edited safely";
    }
    if (add(target, {job.node->key})) {
      return note(fmt::format("The fix is confined to job {}, since {}.", job_label(job), confined));
    }
    const std::vector<std::size_t> steps = find_steps(job, diagnosis_.step);
    const std::string obstacle = fmt::format(
        "The `env:` of job {} is an expression, is shared through an anchor, or is in a form that cannot be "
        "edited "
        "safely",
        job_label(job));
    if (steps.size() != 1 || !add(target, {job.node->key, steps.front()})) return refuse(obstacle + '.');
    note(obstacle + ", so the fix is confined to the failed step.");
  }

  bool add(const Target& target, const EnvOwner& owner) {
    const TextFile& source = target.job->file->source;
    const auto earlier = std::ranges::find(result_.edits, source.name, &FileEdit::path);
    const std::optional<std::string> edited = add_variables(
        earlier != result_.edits.end() ? earlier->after : source.text, owner, target.missing,
        fmt::format("{} (redherring: {})", diagnosis_.cause->title, diagnosis_.cause->signature));
    if (!edited) return false;
    if (earlier != result_.edits.end()) {
      earlier->after = *edited;
    } else {
      result_.edits.push_back({source.name, source.text, *edited});
    }
    if (target.job->caller != nullptr) {
      note(fmt::format("The fix is in {}, since a caller's `env:` does not reach a called workflow.",
                       source.name));
    }
    return true;
  }

  void note_overrides() {
    for (const WorkflowJob* job : list_.jobs()) {
      if (std::ranges::count(result_.edits, job->file->source.name, &FileEdit::path) == 0) continue;
      for (const auto& [name, value] : result_.fix.env) {
        for (const Assignment& assignment : find_assignments(*job, name)) {
          const std::string place = describe(assignment, name, *job);
          const auto tells = [&](const std::string& sentence) { return sentence.starts_with(place); };
          if (assignment.gives(value) || std::ranges::any_of(result_.notes, tells)) continue;
          note(fmt::format("{} in job {}, so the fix does not hold there.", place, job_label(*job)));
        }
      }
    }
  }

  const JobList& list_;
  const Diagnosis& diagnosis_;
  WorkflowFix result_;
  std::vector<std::string> refusals_;
};

}  // namespace

WorkflowFix apply_fix(const TextFile& workflow, const Diagnosis& diagnosis,
                      const std::vector<std::string>& jobs, const ReadWorkflow& read) {
  const JobList list(workflow, read);
  const FixChoice choice = choose_fix(diagnosis);
  if (!choice.refusal.empty()) return {.fix = choice.fix, .reason = choice.refusal};
  return Fixer(list, diagnosis, choice.fix).run(jobs);
}

}  // namespace redherring
