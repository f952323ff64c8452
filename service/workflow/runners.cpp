#include "workflow/runners.hpp"

#include <re2/re2.h>

#include "model/text.hpp"
#include "workflow/expression.hpp"

namespace redherring {
namespace {

/// Labels stand in a list, in a mapping, in a matrix's list at the deepest.
constexpr int max_label_depth = 4;

void include_kinds(RunnerKinds& kinds, const RunnerKinds& more) {
  kinds.hosted |= more.hosted;
  kinds.unknown |= more.unknown;
  if (kinds.own_label.empty()) kinds.own_label = more.own_label;
}

RunnerKinds kinds_of_label(std::string_view label) {
  static const RE2 hosted(R"((?i)(?:ubuntu|windows|macos)-(?:latest|slim|\d[\d.]*))"
                          R"((?:-(?:arm|arm64|intel|x?large|xl|vs\d+|\d+-?cores?))*)");
  if (label.empty()) return {};
  if (contains(label, unknown_part)) return {.unknown = true};
  return RE2::FullMatch(label, hosted) ? RunnerKinds{.hosted = true}
                                       : RunnerKinds{.own_label = std::string(label)};
}

RunnerKinds kinds_of(const YamlTree& runs_on, const WorkflowJob& job, int depth) {
  if (depth > max_label_depth) return {.unknown = true};
  RunnerKinds kinds;
  for (const YamlTree& value : possible_values(runs_on, job)) {
    RunnerKinds together = kinds_of_label(trim(value.text));
    // A runner must have every label, and be in the group.
    for (const YamlTree& label : value.children) {
      const RunnerKinds part = kinds_of(label, job, depth + 1);
      if (!part.hosted && !part.own_label.empty()) {
        together = part;
        break;
      }
      include_kinds(together, part);
    }
    include_kinds(kinds, together);
  }
  return kinds;
}

}  // namespace

RunnerKinds runner_kinds(const WorkflowJob& job) {
  RunnerKinds kinds = kinds_of((*job.node)["runs-on"], job, 0);
  if (!kinds.hosted && kinds.own_label.empty()) kinds.unknown = true;
  return kinds;
}

}  // namespace redherring
