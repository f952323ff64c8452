#include "workflow/gitlab/pipeline_jobs.hpp"

#include <algorithm>
#include <set>

#include <re2/re2.h>

#include "util/text.hpp"

namespace redherring {
namespace {

std::optional<std::set<std::string>> runner_tags(const PipelineFile& pipeline, const YamlTree& job) {
  const auto has_tags = [](const YamlTree* owner) { return !*owner || (*owner)["tags"]; };
  const std::vector<const YamlTree*> lineage = pipeline.lineage(job);
  const auto decides = std::ranges::find_if(lineage, has_tags);
  const YamlTree& list = pipeline.keyword(job, "tags");
  if (pipeline.keyword(job, "trigger") || (decides != lineage.end() && !**decides) || list.is_reference)
    return std::nullopt;
  std::set<std::string> tags;
  for (const YamlTree* tag : pipeline.items(list)) {
    if (contains(tag->text, "$")) return std::nullopt;
    tags.insert(tag->text);
  }
  return tags;
}

/// As the runner echoes it.
std::string first_line_of(std::string_view command) {
  command = trim(command);
  return squeeze(command.substr(0, command.find('\n')));
}

/// Of `NAME: text`, and of `NAME: {value: text, description: ...}`.
Assignment assignment_in(const YamlTree& variable) {
  return {variable.kind == YamlTree::Kind::mapping ? variable["value"].text : variable.text, variable.line};
}

/// Those that hold only in some pipelines, or for some of a matrix's jobs.
std::vector<Assignment> conditional_assignments(const PipelineFile& pipeline, const YamlTree& list,
                                                const std::string& name, bool are_rules) {
  std::vector<Assignment> found;
  for (const YamlTree* item : pipeline.items(list)) {
    const YamlTree& block = are_rules ? pipeline.entry(*item, "variables") : *item;
    for (const YamlTree* value : pipeline.items(block[name])) found.push_back(assignment_in(*value));
  }
  for (Assignment& each : found) each.is_sure = false;
  return found;
}

}  // namespace

bool share_runners(const PipelineFile& pipeline, const YamlTree& one, const YamlTree& other) {
  const auto tags = runner_tags(pipeline, one);
  return &one == &other || (tags && tags == runner_tags(pipeline, other));
}

const YamlTree* find_named_job(const PipelineFile& pipeline, const std::string& name) {
  static const RE2 parallel(R"((?: \d+/\d+|: \[.*\])$)");
  std::string plain = name;
  RE2::Replace(&plain, parallel, "");
  for (const std::string& wanted : {name, plain}) {
    const auto found = std::ranges::find(pipeline.jobs(), wanted, &YamlTree::key);
    if (found != pipeline.jobs().end()) return *found;
  }
  return nullptr;
}

std::vector<const YamlTree*> find_jobs_by_command(const PipelineFile& pipeline, const FailureToFix& target) {
  static const RE2 echo(R"((?:\$|Run) (.+?)(?: # collapsed multi-line command)?)");
  std::string failed;
  if (!target.failure.step || !RE2::FullMatch(target.failure.step->header, echo, &failed)) return {};
  failed = squeeze(failed);

  std::vector<const YamlTree*> jobs;
  std::vector<const YamlTree*> with_image;
  const auto is_failed = [&](const YamlTree* command) { return first_line_of(command->text) == failed; };
  for (const YamlTree* job : pipeline.jobs()) {
    if (std::ranges::none_of(pipeline.commands(*job), is_failed)) continue;
    jobs.push_back(job);
    const YamlTree& image = pipeline.keyword(*job, "image");
    if (!target.runner.image.empty() && (image["name"] ? image["name"] : image).text == target.runner.image)
      with_image.push_back(job);
  }
  return with_image.empty() ? jobs : with_image;
}

std::optional<Assignment> find_variable(const PipelineFile& pipeline, const YamlTree& job,
                                        const std::string& name) {
  if (const YamlTree& own = pipeline.merged(job, "variables", name)) return assignment_in(own);
  const YamlTree& global = pipeline.entry(pipeline.entry(pipeline.root(), "variables"), name);
  if (global && pipeline.inherits(job, "variables", name)) return assignment_in(global);
  return std::nullopt;
}

Setting find_setting(const PipelineFile& pipeline, const YamlTree& job, const std::string& name,
                     const std::string& wanted) {
  // From the weakest to the strongest.
  std::vector<Assignment> all;
  const auto add = [&](const std::vector<Assignment>& more) {
    all.insert(all.end(), more.begin(), more.end());
  };
  if (const auto declared = find_variable(pipeline, job, name)) all.push_back(*declared);
  if (!pipeline.merged(job, "variables", name) && pipeline.inherits(job, "variables", name))
    add(conditional_assignments(pipeline, pipeline.root()["workflow"]["rules"], name, true));
  add(conditional_assignments(pipeline, pipeline.merged(job, "parallel", "matrix"), name, false));
  add(conditional_assignments(pipeline, pipeline.keyword(job, "rules"), name, true));
  for (const YamlTree* command : pipeline.commands(job))
    add(assignments_in_script(*command, name, pipeline.source().text));

  Setting setting;
  for (const Assignment& assignment : all) {
    if (!assignment.gives(wanted)) {
      setting = {.contrary = assignment};
    } else if (assignment.is_sure) {
      setting = {.is_wanted = true};
    }
  }
  return setting;
}

}  // namespace redherring
