#include <algorithm>
#include <map>

#include <yaml-cpp/yaml.h>

#include "config/file_error.hpp"
#include "targets.hpp"
#include "util/text.hpp"
#include "workflow/gitlab/fix_pipeline.hpp"

namespace redherring::fuzz {
namespace {

using Workflows = std::map<std::string, std::string>;

WorkflowFix fix_workflows(const Workflows& files, const std::string& runner_kind) {
  const FailureToFix target{
      .failure = {.verdict = Verdict::flake,
                  .cause = Cause{"no-adapter", "No adapter"},
                  .fixes = {{.summary = "Use TCP.", .env = {{"UCX_TLS", "tcp,sm"}, {"RETRIES", "2"}}}},
                  .step = FailedStep{.header = "Run make check"}},
      .job = "test (mpich)",
      .runner = {.kind = runner_kind}};
  const TextFile file{"ci.yml", files.at("ci.yml")};
  if (is_pipeline(file)) return fix_pipeline(file, target, {});
  return apply_fix(file, target, {}, [&](const std::string& path) {
    return files.contains(path) ? std::optional(files.at(path)) : std::nullopt;
  });
}

bool keeps_every_byte(const FileEdit& edit) {
  auto kept = edit.before.begin();
  for (const char byte : edit.after) {
    if (kept != edit.before.end() && *kept == byte) ++kept;
  }
  return kept == edit.before.end();
}

}  // namespace

void check_workflow(std::string_view files) {
  const std::vector<std::string_view> texts = split(files, '\0');
  Workflows workflows{{"ci.yml", std::string(texts.front())},
                      {".github/workflows/called.yml", std::string(texts.back())}};
  const std::string runner_kind = files.size() % 4 == 0 ? "self-hosted" : "hosted";
  WorkflowFix fix;
  try {
    fix = fix_workflows(workflows, runner_kind);
  } catch (const FileError&) {
    return;
  }
  require(fix.edits.empty() != (fix.outcome == FixOutcome::edited), "only an edit changes files");
  require(fix.reason.empty() != (fix.outcome == FixOutcome::declined), "only a refusal has a reason");
  if (fix.edits.empty()) return;
  for (const FileEdit& edit : fix.edits) {
    require(edit.before == workflows.at(edit.path) && keeps_every_byte(edit), "an edit only adds");
    require(YAML::Load(edit.after).IsMap(), "an edited workflow is YAML");
    require(contains(unified_diff(edit), "\n+"), "the diff shows the edit");
    workflows[edit.path] = edit.after;
  }
  require(fix_workflows(workflows, runner_kind).outcome == FixOutcome::already_applied,
          "a fix that was applied is seen to be");
}

}  // namespace redherring::fuzz
