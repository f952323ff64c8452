#include "workflow/gitlab/fix_pipeline.hpp"

#include <algorithm>
#include <memory>

#include <fmt/format.h>

#include "workflow/add_variables.hpp"
#include "workflow/choose_fix.hpp"
#include "workflow/gitlab/pipeline_jobs.hpp"

namespace redherring {
namespace {

class PipelineFixer {
 public:
  PipelineFixer(std::unique_ptr<const PipelineFile> pipeline, const FailureToFix& target, const Fix& fix)
      : pipeline_(std::move(pipeline)), target_(target), result_{.fix = fix} {}

  WorkflowFix run(std::vector<std::string> names) && {
    const TextFile before = pipeline_->source();
    if (names.empty() && !target_.job.empty() && target_.runner.ci == CiSystem::gitlab) names = {target_.job};
    std::string refusal = names.empty() ? find_failed_jobs() : find_named_jobs(names);
    if (failed_.size() > max_edited_jobs)
      refusal = "Too many jobs may be the one that failed. Name it with --job.";
    for (auto job = failed_.begin(); job != failed_.end() && refusal.empty(); ++job) refusal = fix_job(*job);
    if (!refusal.empty()) return {.fix = result_.fix, .reason = refusal, .found_jobs = result_.found_jobs};

    if (!result_.fix.pass_through.empty()) note("One more change is needed. " + result_.fix.pass_through);
    const bool is_edited = pipeline_->source().text != before.text;
    if (is_edited) result_.edits = {{before.name, before.text, pipeline_->source().text}};
    result_.outcome = is_edited ? FixOutcome::edited : FixOutcome::already_applied;
    return std::move(result_);
  }

 private:
  void note(const std::string& sentence) {
    if (std::ranges::count(result_.notes, sentence) == 0) result_.notes.push_back(sentence);
  }

  [[nodiscard]] bool has_includes() const { return bool(pipeline_->root()["include"]); }

  /// GitLab merges only mappings. An empty `variables:` switches off those of what a job extends, and a new
  /// block would replace a template's `!reference`.
  [[nodiscard]] bool would_undo_override(const YamlTree& job) const {
    if (job["variables"]) return job["variables"].kind == YamlTree::Kind::null && job["extends"];
    return std::ranges::any_of(pipeline_->lineage(job),
                               [](const YamlTree* each) { return (*each)["variables"].is_reference; });
  }

  // Each of these returns why it cannot go on, if so.

  std::string find_named_jobs(const std::vector<std::string>& names) {
    for (const std::string& name : names) {
      const YamlTree* job = find_named_job(*pipeline_, name);
      if (job == nullptr) {
        return fmt::format(
            "No job of this file is named {}.{}", in_quotes(name),
            has_includes() ? " If an `include` defines it, the fix belongs in that file." : "");
      }
      failed_.push_back(job->key);
    }
    result_.found_jobs = true;
    return {};
  }

  std::string find_failed_jobs() {
    std::vector<const YamlTree*> jobs = find_jobs_by_command(*pipeline_, target_);
    if (jobs.empty() && has_includes()) {
      return "No job of this file has the command that failed, so an `include` defines the job or its "
             "script. "
             "Name the file that has the job, or a job of this file with --job.";
    }
    result_.found_jobs = !jobs.empty() || pipeline_->jobs().size() == 1;
    if (jobs.empty()) jobs = pipeline_->jobs();
    for (const YamlTree* job : jobs) {
      if (!share_runners(*pipeline_, *jobs.front(), *job)) {
        return fmt::format(
            "The log does not tell job {} from job {}, whose runners may differ. Name it with --job.",
            in_quotes(jobs.front()->key), in_quotes(job->key));
      }
      failed_.push_back(job->key);
    }
    if (!result_.found_jobs) note("The failed job was not found, so the fix is for every job.");
    return {};
  }

  std::string fix_job(const std::string& name) {
    const YamlTree& job = pipeline_->root()[name];
    const std::string label = in_quotes(name);
    Variables missing;
    for (const auto& [variable, value] : result_.fix.env) {
      const Setting setting = find_setting(*pipeline_, job, variable, value);
      if (setting.contrary) {
        return fmt::format("{} for job {}, where the fix needs {}; someone chose that, so it is left alone.",
                           describe(*setting.contrary, variable, pipeline_->source()), label,
                           in_quotes(value));
      }
      if (!setting.is_wanted) missing.emplace_back(variable, value);
    }
    if (missing.empty()) return {};
    if (pipeline_->extends_included(job))
      note(fmt::format("Job {} extends a template in an `include`, which was not read.", label));

    const std::string confined = has_includes() ? "an `include` may define jobs for other runners"
                                                : add(pipeline_->root(), job, missing);
    if (confined.empty()) return {};
    if (const std::string unsafe = add(job, job, missing); !unsafe.empty())
      return fmt::format("No edit of job {} is safe, since {}.", label, unsafe);
    note(fmt::format("The fix is confined to job {}, since {}.", label, confined));
    return {};
  }

  /// Replaces the pipeline, and so all its nodes, by the edited one. Or else returns a clause that says why
  /// not.
  std::string add(const YamlTree& owner, const YamlTree& job, const Variables& variables) {
    const bool is_global = &owner == &pipeline_->root();
    const auto text = !is_global && would_undo_override(job)
                          ? std::nullopt
                          : add_variables(*pipeline_, owner, variables, reason_for_edit(target_));
    if (!text) {
      return fmt::format("{} `variables:` are in another file, or in an unusual form",
                         is_global ? "the global" : "its");
    }
    auto edited = std::make_unique<const PipelineFile>(TextFile{pipeline_->source().name, *text});
    std::vector<std::string> sharers;
    for (const YamlTree* other : pipeline_->jobs()) {
      for (const auto& [name, value] : variables) {
        const auto before = find_variable(*pipeline_, *other, name).value_or(Assignment{});
        const bool has_it =
            find_variable(*edited, edited->root()[other->key], name).value_or(Assignment{}).gives(value);
        if (other == &job && !has_it) return "it does not inherit the global `variables:`";
        if (!has_it || before.gives(value) || std::ranges::count(failed_, other->key) > 0) continue;
        if (before.value) return fmt::format("job {} would lose its own {}", in_quotes(other->key), name);
        if (!share_runners(*pipeline_, job, *other))
          return fmt::format("job {} would get it too, and may have other runners", in_quotes(other->key));
        sharers.push_back(other->key);
      }
    }
    if (!is_global && !sharers.empty()) {
      note(fmt::format("Jobs that share its `variables:` and its runners get the fix too, as does {}.",
                       in_quotes(sharers.front())));
    }
    pipeline_ = std::move(edited);
    return {};
  }

  std::unique_ptr<const PipelineFile> pipeline_;
  const FailureToFix& target_;
  std::vector<std::string> failed_;  ///< The keys of the jobs that failed, or may have.
  WorkflowFix result_;
};

}  // namespace

bool is_pipeline(const TextFile& file) {
  if (file.name.ends_with("gitlab-ci.yml") || file.name.ends_with("gitlab-ci.yaml")) return true;
  const YamlTree root = parse_yaml_tree(file, CiSystem::gitlab);
  const auto is_job = [](const YamlTree& child) {
    return child["script"] || child["extends"] || child["trigger"];
  };
  return !root["jobs"] && !root["runs"] && (root["include"] || std::ranges::any_of(root.children, is_job));
}

WorkflowFix fix_pipeline(const TextFile& file, const FailureToFix& target,
                         const std::vector<std::string>& jobs) {
  auto pipeline = std::make_unique<const PipelineFile>(file);
  FixChoice choice = choose_fix(target, {file.text});
  choice.fix.ci = CiSystem::gitlab;
  if (!choice.refusal.empty()) return {.fix = choice.fix, .reason = choice.refusal};
  WorkflowFix result = PipelineFixer(std::move(pipeline), target, choice.fix).run(jobs);
  note_better_fix(result, target);
  return result;
}

}  // namespace redherring
