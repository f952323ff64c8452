#include "workflow/assignments.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <re2/re2.h>

#include "util/text.hpp"

namespace redherring {

std::vector<Assignment> assignments_in_script(const YamlTree& script, const std::string& name,
                                              const std::string& source) {
  if (!contains(script.text, name)) return {};
  const RE2 sets(fmt::format(R"re((?:(?:^|[\s;&|("']){0}=|\$env:{0} *= *|-g?env +{0} +))re"
                             R"re((?:"([^"]*)"|'([^']*)'|((?:\$\{{\{{.*?\}}\}}|[^\s;"'])*)))re",
                             RE2::QuoteMeta(name)));
  const RE2 unsets(fmt::format(R"(\b(?:unset|env -u)(?: +[\w-]+)* +{}\b)", RE2::QuoteMeta(name)));
  const RE2 keeps(fmt::format(R"(\$\{{?{0}(?::?-.*)?\}}?|\$\{{\{{ *env\.{0} *\}}\}})", RE2::QuoteMeta(name)));
  static const RE2 only_prints(R"(^(?:#|(?:echo|printf) [^>|;&]*$))");
  static const RE2 unconditional(R"(^(?:export|echo) )");

  std::vector<Assignment> found;
  const bool is_block = script.offset < source.size() && source[script.offset] == '|';
  int number = script.line;
  for (const std::string_view line : split(script.text, '\n')) {
    if (is_block) ++number;
    // In a group of commands, the redirection stands on a later line.
    const bool prints = RE2::PartialMatch(trim(line), only_prints);
    const bool exports = contains(script.text, "GITHUB_ENV") && (prints || contains(line, "GITHUB_ENV"));
    if (trim(line).starts_with('#') || (prints && !exports)) continue;
    Assignment assignment{
        .line = number, .outlasts_step = exports, .is_sure = RE2::PartialMatch(line, unconditional)};
    if (std::string in_double, in_single, bare;
        RE2::PartialMatch(line, sets, &in_double, &in_single, &bare)) {
      assignment.value = in_double + in_single + bare;
      if (!RE2::FullMatch(*assignment.value, keeps)) found.push_back(assignment);
    } else if (RE2::PartialMatch(line, unsets)) {
      found.push_back(assignment);
    }
  }
  return found;
}

bool Assignment::gives(const std::string& wanted) const {
  if (!value) return false;
  const std::vector<std::string_view> items = split(*value, ',');
  return std::ranges::is_permutation(items, split(wanted, ','));
}

std::vector<Assignment> find_assignments(const WorkflowJob& job, const std::string& name) {
  const YamlTree& node = *job.node;
  const std::string& source = job.file->source.text;
  std::vector<Assignment> found = assignments_in_script(node["container"]["options"], name, source);
  for (Assignment& option : found) option.is_sure = true;
  for (const YamlTree* owner : {&node["container"], &job.file->root, &node}) {
    if (const YamlTree& entry = (*owner)["env"][name]) found.push_back({entry.text, entry.line});
  }
  const std::vector<YamlTree>& steps = node["steps"].children;
  for (std::size_t index = 0; index < steps.size(); ++index) {
    if (const YamlTree& entry = steps[index]["env"][name]) found.push_back({entry.text, entry.line, index});
    for (Assignment assignment : assignments_in_script(steps[index]["run"], name, source)) {
      assignment.step = index;
      if (assignment.outlasts_step && steps[index]["if"]) assignment.is_sure = false;
      found.push_back(std::move(assignment));
    }
  }
  return found;
}

Setting find_setting(const WorkflowJob& job, const std::vector<std::size_t>& steps, const std::string& name,
                     const std::string& wanted) {
  Setting setting;
  for (const Assignment& assignment : find_assignments(job, name)) {
    const auto reaches = [&](std::size_t step) { return assignment.reaches(step); };
    if (!steps.empty() && std::ranges::none_of(steps, reaches)) continue;
    if (!assignment.gives(wanted)) {
      setting = {.contrary = assignment};
    } else if (assignment.is_sure &&
               (steps.empty() ? !assignment.step : std::ranges::all_of(steps, reaches))) {
      setting = {.is_wanted = true};
    }
  }
  return setting;
}

std::string describe(const Assignment& assignment, const std::string& name, const TextFile& file) {
  return fmt::format(
      "{}:{} {}", file.name, assignment.line,
      assignment.value ? "sets " + name + " to " + in_quotes(*assignment.value) : "unsets " + name);
}

}  // namespace redherring
