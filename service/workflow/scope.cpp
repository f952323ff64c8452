#include "workflow/scope.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "workflow/runners.hpp"

namespace redherring {
namespace {

/// Other systems have no interface of that name, and MPI would not start there.
bool names_linux_loopback(const Fix& fix) {
  return std::ranges::count(fix.env, "lo", &Variables::value_type::second) > 0;
}

}  // namespace

std::string reason_to_confine(const WorkflowFile& file, const Fix& fix, const Runner& failed_on) {
  if (failed_on.kind == "self-hosted") return "the failure was on a self-hosted runner";
  for (const YamlTree& node : file.root["jobs"].children) {
    if (node["uses"]) continue;
    // With no caller, since others may call the file with other inputs.
    const RunnerKinds kinds = runner_kinds({&file, &node});
    const std::string runs = fmt::format("job {} runs on ", in_quotes(node.key));
    if (kinds.own_label == "self-hosted") return runs + "a self-hosted runner";
    if (!kinds.own_label.empty()) return runs + in_quotes(kinds.own_label) + ", which may be self-hosted";
    if (kinds.unknown) return runs + "a runner that is chosen at run time, and may be self-hosted";
    if (kinds.not_linux && names_linux_loopback(fix)) return runs + "a system with no interface \"lo\"";
    for (const auto& [name, value] : fix.env) {
      const YamlTree& own = node["container"]["env"][name];
      if (own && own.text != value) return runs + "a container whose own " + name + " would be overridden";
    }
  }
  return {};
}

std::string reason_to_spare(const WorkflowJob& job, const JobList& list, const Fix& fix,
                            const Runner& failed_on) {
  RunnerKinds kinds;
  for (const WorkflowJob* call : list.jobs()) {
    if (call->node == job.node) kinds.include(runner_kinds(*call));
  }
  const std::string name = in_quotes(job.node->key);
  const auto mixed = [&](const std::string& runners, std::string_view condition) {
    return fmt::format(
        "Job {} may run on {}, and its `env:` cannot tell runners apart; write the variables to $GITHUB_ENV "
        "in a "
        "step with `if: {}`.",
        name, runners, condition);
  };
  if (failed_on.kind == "hosted" && kinds.only_own() && kinds.own_label == "self-hosted")
    return fmt::format("Job {} runs on self-hosted runners, but the log is from one of GitHub's.", name);
  if (failed_on.kind != "self-hosted" && kinds.hosted && !kinds.own_label.empty())
    return mixed("GitHub's runners or on " + in_quotes(kinds.own_label),
                 "runner.environment == 'github-hosted'");
  if (kinds.not_linux && names_linux_loopback(fix))
    return mixed("a system with no interface \"lo\"", "runner.os == 'Linux'");
  return {};
}

}  // namespace redherring
