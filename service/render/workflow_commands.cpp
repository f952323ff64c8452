#include "render/workflow_commands.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "read/bytes/clean.hpp"
#include "read/bytes/redact.hpp"
#include "render/terminal.hpp"
#include "render/wording.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

constexpr std::int64_t max_annotations = 10;

std::string escape(const std::string& text, std::string_view special) {
  std::string escaped;
  for (const char c : defuse_commands(text)) {
    escaped += special.find(c) == std::string_view::npos ? std::string(1, c) : fmt::format("%{:02X}", c);
  }
  return escaped;
}

std::string annotation_line(std::string_view level, const std::string& title, const std::string& message) {
  return fmt::format("::{} title={}::{}\n", level, escape(title, "%\r\n:,"), escape(message, "%\r\n"));
}

std::string one_line(std::string_view name) {
  return shorten(redact(clean(squeeze(name))), 100);
}

std::string_view level_of(const ReportedFailure& reported) {
  return blames_infrastructure(reported.verdict) ? "warning" : "error";
}

std::string annotation_for(const ReportedFailure& reported) {
  const Failure& failure = reported.failure;
  const Cause cause = failure.cause.value_or(Cause{});
  std::string message = reported.job.empty() ? "" : one_line(reported.job) + ": ";
  if (const std::string tests = in_named_tests(reported.tests, one_line); !tests.empty())
    message += "It failed" + tests + ". ";
  message += advice(failure, reported.verdict) + '\n' + cause.line.text;
  if (!failure.fixes.empty()) {
    const Fix& fix = failure.fixes.front();
    message += "\nFix: " + fix.summary + (fix.env.empty() ? "" : '\n' + env_block(fix));
  }
  if (reported.issue) message += fmt::format("\nIssue #{} holds the same failure.", *reported.issue);
  const std::string title =
      fmt::format("{}{}: {}", name_of(reported.verdict), in_tests(reported.tests, one_line), cause.title);
  return annotation_line(level_of(reported), title, message);
}

}  // namespace

std::vector<ReportedFailure> reported_failures(const Diagnosis& diagnosis) {
  std::vector<ReportedFailure> failures;
  for (const auto& [first, tests] : problems_in(diagnosis))
    failures.push_back({*first, first->verdict, tests, diagnosis.job});
  return failures;
}

std::vector<ReportedFailure> reported_failures(const CommitState& run, bool has_failed) {
  std::vector<ReportedFailure> failures;
  for (const ProblemGroup& group : run.groups) {
    if (group.red.empty() && group.unsettled.empty()) continue;
    const Hit& hit = group.example;
    failures.push_back({hit.failure, group.assessment.verdict, tests_of(hit), hit.job.name});
    if (!group.history.issues.empty()) failures.back().issue = group.history.issues.front().number;
  }
  if (run.failures.muted + run.unread > 0 || (has_failed && failures.empty()))
    failures.push_back({{.cause = Cause{.title = "A failure was not diagnosed"}}, Verdict::unknown});
  return failures;
}

std::string annotations_for(const std::vector<ReportedFailure>& failures) {
  std::map<std::string_view, std::int64_t> totals;
  for (const ReportedFailure& reported : failures) ++totals[level_of(reported)];
  std::map<std::string_view, std::int64_t> seen;
  std::string lines;
  for (const ReportedFailure& reported : failures) {
    const std::string_view level = level_of(reported);
    const std::int64_t place = ++seen[level];
    if (place < max_annotations || totals[level] == max_annotations) {
      lines += annotation_for(reported);
    } else if (place == max_annotations) {
      lines += fmt::format("::{} title=redherring::There is no room here for {}. See the job's summary.\n",
                           level, counted(totals[level] - place + 1, "more problem"));
    }
  }
  return lines;
}

std::string warning_annotation(const std::string& title, const std::string& message) {
  return annotation_line("warning", title, message);
}

std::string outputs_for(const std::vector<ReportedFailure>& failures) {
  const auto gravest = std::ranges::max_element(failures, {}, &ReportedFailure::verdict);
  const ReportedFailure reported = gravest != failures.end() ? *gravest : ReportedFailure{};
  return fmt::format("verdict={}\nsignature={}\nfingerprint={}\nissue={}\n", name_of(reported.verdict),
                     squeeze(reported.failure.cause.value_or(Cause{}).signature),
                     reported.failure.fingerprint, reported.issue ? std::to_string(*reported.issue) : "");
}

}  // namespace redherring
