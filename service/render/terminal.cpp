#include "render/terminal.hpp"

#include <algorithm>
#include <limits>
#include <ranges>
#include <utility>

#include <fmt/format.h>
#include <re2/re2.h>

#include "read/bytes/clean.hpp"
#include "render/batch_wording.hpp"
#include "render/failed_tests.hpp"
#include "render/terminal_page.hpp"
#include "render/wording.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

constexpr std::size_t max_fixes = 4;
constexpr std::size_t max_notes = 6;
/// Further ones get a heading and their tests.
constexpr std::size_t max_problems_in_full = 20;

std::string describe(const FailedStep& step) {
  std::string name = step.name.empty() ? step.header : step.name;
  if (!step.exit_code) return name;
  return name.empty() ? fmt::format("exit code {}", *step.exit_code)
                      : fmt::format("{} (exit code {})", name, *step.exit_code);
}

std::string describe(const Runner& runner) {
  std::vector<std::string> parts;
  for (const std::string& part : {runner.hostname, runner.name, runner.kind, runner.image, runner.region}) {
    if (!part.empty() && (parts.empty() || parts.back() != part)) parts.push_back(part);
  }
  if (!runner.nodes.empty()) parts.push_back("other hosts: " + join_words(runner.nodes));
  return fmt::format("{}", fmt::join(parts, ", "));
}

std::string describe(const ExitCodes& codes) {
  std::vector<std::string> parts;
  for (const auto [least, most] : codes) {
    if (most == std::numeric_limits<std::int32_t>::max()) return "the step's end, with any exit code";
    parts.push_back(least == most ? std::to_string(least) : fmt::format("{} to {}", least, most));
  }
  return fmt::format("the step's end, with exit code {}", fmt::join(parts, ", "));
}

/// What matched and has no failure of its own, such as a warning or a flake beside a bug.
void add_mentions(TerminalPage& page, const Diagnosis& diagnosis) {
  std::size_t notes = 0;
  for (const Mention& mention : diagnosis.also) {
    const bool is_listed = std::ranges::count(diagnosis.failures, mention.signature, &Failure::signature) > 0;
    if (mention.role == Role::consequence || is_listed || ++notes > max_notes) continue;
    page.field("also", fmt::format("line {}: {}: {} [{}]", mention.line,
                                   mention.verdict ? name_of(*mention.verdict) : "harmless", mention.title,
                                   mention.signature));
  }
}

void add_job(TerminalPage& page, const Diagnosis& diagnosis) {
  page.field("job", diagnosis.job);
  if (diagnosis.batch) page.paragraph("batch", describe_batch_job(*diagnosis.batch));
  for (const FailedStep& step : diagnosis.failed_steps) {
    const bool is_one_of_several = diagnosis.failed_steps.size() > 1;
    page.field("step", describe(step) + (is_one_of_several ? ": " + std::string(name_of(step.verdict)) : ""));
  }
  page.field(diagnosis.batch ? "host" : "runner", describe(diagnosis.runner));
  if (const auto& nodes = diagnosis.runner.nodes_at_fault; !nodes.empty())
    page.field(nodes.size() > 1 ? "nodes" : "node", join_words(nodes) + " (at fault)");
  for (const std::string& notice : diagnosis.notices) page.paragraph("note", notice);
}

void add_tests(TerminalPage& page, const FailedTests& tests) {
  const std::string names = name_tests(tests, [](std::string_view name) { return std::string(name); });
  if (!tests.names.empty()) page.field(tests.count > 1 ? "tests" : "test", names);
}

void add_failure(TerminalPage& page, const Failure& failure) {
  for (const LogLine& line : failure.evidence) page.quotation(line, failure);
  page.paragraph("why", failure.explanation);
  page.paragraph("so", advice(failure));
  page.field("note", tries_sentence(failure));
  if (failure.interruption) {
    const std::string& test = failure.interruption->last_test;
    page.field("note", test.empty() ? "" : "The last test that started was " + test);
    page.field("note", silence(*failure.interruption));
  }
}

void add_fixes(TerminalPage& page, const Failure& failure) {
  for (std::size_t index = 0; index < std::min(failure.fixes.size(), max_fixes); ++index) {
    page.fix(index == 0 ? "fix" : "or", failure.fixes[index]);
  }
  if (failure.fixes.size() > max_fixes && !failure.signature.empty()) {
    page.field("or", "one of the others in `redherring signatures show " + failure.signature + '`');
  }
  for (const std::string& reference : failure.references) page.field("see", reference);
}

void add_recovered(TerminalPage& page, const Diagnosis& diagnosis, std::string_view source) {
  std::size_t shown = 0;
  for (const auto& [failure, tests] : problems_in(diagnosis.recovered)) {
    page.heading(source, "recovered: ", *failure);
    add_tests(page, tests);
    if (++shown > max_problems_in_full) continue;
    for (const LogLine& line : failure->evidence) page.quotation(line, *failure);
    page.paragraph("why", failure->explanation);
    page.field("note", recovery_sentence(*failure));
    add_fixes(page, *failure);
    page.line("");
  }
}

void add_pass(TerminalPage& page, const Diagnosis& diagnosis, std::string_view source) {
  page.heading(source, {.verdict = Verdict::passed, .cause = Cause{.title = diagnosis.job}});
  if (diagnosis.batch) page.paragraph("batch", describe_batch_job(*diagnosis.batch));
  for (const std::string& notice : diagnosis.notices) page.paragraph("note", notice);
  const std::vector<LoggedProblem> problems = problems_in(diagnosis.tolerated);
  for (const auto& [failure, tests] : problems | std::views::take(max_problems_in_full)) {
    page.heading(source, "carried on: ", *failure);
    add_tests(page, tests);
    for (const LogLine& line : failure->evidence) page.quotation(line, *failure);
    page.paragraph("why", failure->explanation);
    page.field("note", "The script exited with 0 all the same. `set -e` would have stopped it here.");
    add_fixes(page, *failure);
    page.line("");
  }
}

}  // namespace

std::string defuse_commands(std::string text) {
  static const RE2 command(R"(##\[)");
  RE2::GlobalReplace(&text, command, "## [");
  return text;
}

std::string render_terminal(const Diagnosis& diagnosis, std::string_view source, Colour colour) {
  TerminalPage page(colour);
  if (diagnosis.failures.empty()) add_pass(page, diagnosis, source);
  const std::vector<LoggedProblem> problems = problems_in(diagnosis);
  for (std::size_t index = 0; index < problems.size(); ++index) {
    const Failure& failure = *problems[index].first;
    page.heading(source, failure);
    if (index == 0) add_job(page, diagnosis);
    add_tests(page, problems[index].tests);
    if (index >= max_problems_in_full) continue;
    add_failure(page, failure);
    if (index == 0) add_mentions(page, diagnosis);
    add_fixes(page, failure);
    page.line("");
  }
  add_recovered(page, diagnosis, source);
  return page.text();
}

std::string render_terminal(const Signature& signature, Colour colour) {
  TerminalPage page(colour);
  page.line(page.paint(signature.id + ": " + signature.title, fmt::emphasis::bold));
  page.field("role", name_of(signature.role));
  page.field("verdict", signature.verdict ? name_of(*signature.verdict) : "");
  page.field("symptom", signature.symptom ? name_of(*signature.symptom) : "");
  page.field("fault", signature.fault != signature.id ? signature.fault : "");
  page.field("file", fmt::format("{}:{}", clean(signature.file), signature.line));
  for (const Pattern& pattern : signature.patterns) page.field("match", pattern.source());
  if (!signature.exit_codes.empty()) page.field("match", describe(signature.exit_codes));
  for (const BatchState state : signature.batch_states)
    page.field("match", fmt::format("a batch job's end, in the state {}", name_of(state)));
  for (const auto& [label, neighbours] : {std::pair("with", &signature.required),
                                          {"unless", &signature.forbidden},
                                          {"doubt", &signature.doubting},
                                          {"expect", &signature.expected},
                                          {"certain", &signature.confirming}}) {
    for (const Neighbour& neighbour : *neighbours) {
      page.field(label, fmt::format("from line {:+} to {:+}, any of", neighbour.first, neighbour.last));
      for (const Pattern& pattern : neighbour.patterns) page.field("", "  " + pattern.source());
      if (!neighbour.exit_codes.empty()) page.field("", "  " + describe(neighbour.exit_codes));
    }
  }
  page.paragraph("why", signature.explanation);
  for (const Fix& fix : signature.fixes_without_output) page.fix("fix", fix);
  for (const Fix& fix : signature.fixes) page.fix("fix", fix);
  for (const std::string& reference : signature.references) page.field("see", reference);
  for (const Example& example : signature.examples) {
    std::string_view label = "example";
    for (const std::string_view row : split(example.text, '\n'))
      page.field(std::exchange(label, ""), "| " + clean(row));
  }
  return page.text();
}

}  // namespace redherring
