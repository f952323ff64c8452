#include "classify/annotations.hpp"

#include <algorithm>

#include "classify/diagnoser.hpp"
#include "read/github/runner_lines.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

/// A runner that shuts down ends its step with a signal; any other exit is the step's own.
bool is_own_failure(std::string_view annotation) {
  const std::optional<std::int64_t> code = runner_error(annotation).exit_code;
  return code && code != 130 && code != 137 && code != 143;
}

/// Whether it is the failure with which the log stops, and for which the log gives no reason.
bool is_open_ending(const Failure& failure) {
  return failure.verdict == Verdict::unknown &&
         (failure.interruption || failure.rule == Rule::no_signature ||
          failure.rule == Rule::reported_by_forge ||
          (failure.test.empty() && failure.rule == Rule::unknown_blame));
}

void adopt_reason(Failure& failure, const Failure& reason, bool timed_out) {
  failure.verdict = reason.verdict;
  failure.rule = Rule::reported_by_forge;
  failure.signature = reason.signature;
  failure.cause = reason.cause;
  failure.cause->line.number = 0;
  failure.evidence.push_back(failure.cause->line);
  failure.explanation = reason.explanation;
  failure.references = reason.references;
  if (!timed_out || failure.fixes.empty()) failure.fixes = reason.fixes;
  // Two tests that hang are two problems.
  if (timed_out && !failure.fingerprint.empty()) return;
  failure.fingerprint = reason.fingerprint;
  failure.former_fingerprint.clear();
  failure.is_distinctive = reason.is_distinctive;
  failure.manner = reason.manner;
}

void adopt_as_ending(Diagnosis& diagnosis, const Failure& reason, bool timed_out) {
  // A test that had failed by then is a failure of its own.
  auto ending = std::ranges::find_if(diagnosis.failures, is_open_ending);
  if (ending == diagnosis.failures.end()) ending = diagnosis.failures.emplace(ending);
  adopt_reason(*ending, reason, timed_out);
  std::ranges::stable_sort(diagnosis.failures, std::greater(), &Failure::verdict);
  for (FailedStep& step : diagnosis.failed_steps) {
    if (step.verdict == Verdict::unknown) step.verdict = verdict_of(diagnosis);
  }
  for (Failure& failure : diagnosis.failures) {
    if (failure.step && failure.step->verdict == Verdict::unknown)
      failure.step->verdict = verdict_of(diagnosis);
  }
}

}  // namespace

bool shows_time_out(const std::vector<std::string>& annotations) {
  return std::ranges::any_of(annotations, is_time_limit);
}

bool may_hide_lost_runner(const Diagnosis& diagnosis) {
  return verdict_of(diagnosis) == Verdict::unknown &&
         std::ranges::none_of(diagnosis.failed_steps,
                              [](const FailedStep& step) { return step.exit_code.has_value(); });
}

std::optional<Diagnosis> with_annotated_cause(const Matcher& matcher, Diagnosis diagnosis,
                                              const std::vector<std::string>& annotations) {
  const bool timed_out = shows_time_out(annotations);
  if (!timed_out && std::ranges::any_of(annotations, is_own_failure)) return std::nullopt;
  for (const std::string& annotation : annotations) {
    const EndingSign sign = runner_error(annotation);
    if (timed_out ? !is_time_limit(annotation)
                  : sign.ending != StepEnding::error || sign.exit_code.has_value())
      continue;

    const Diagnosis annotated = diagnose_text(matcher, squeeze(annotation)).diagnosis;
    const Failure& reason = annotated.failures.front();
    if (!reason.cause || (!timed_out && reason.verdict == Verdict::unknown)) continue;
    adopt_as_ending(diagnosis, reason, timed_out);
    return diagnosis;
  }
  return std::nullopt;
}

Diagnosis with_failure_reason(const Matcher& matcher, Diagnosis diagnosis, std::string_view reason) {
  // A missing log cannot tell, and only GitLab gives such a word.
  diagnosis.runner.ci = CiSystem::gitlab;
  // A last line that reads like an error of its own may be why the runner gave up.
  const auto shows_nothing = [](const Failure& failure) {
    return is_open_ending(failure) && failure.signature.empty() && !failure.is_distinctive;
  };
  if (!may_hide_lost_runner(diagnosis) || !std::ranges::all_of(diagnosis.failures, shows_nothing))
    return diagnosis;
  const Diagnosis reported = diagnose_text(matcher, "failure_reason: " + squeeze(reason)).diagnosis;
  if (reported.failures.empty() || reported.failures.front().signature.empty()) return diagnosis;
  const Failure& cause = reported.failures.front();
  const bool is_excuse = blames_infrastructure(cause.verdict);
  // A log ends early where its runner was lost. Any other part that could not be read may show another cause.
  const bool is_whole = std::ranges::all_of(
      diagnosis.notices, [](const std::string& notice) { return notice == log_ends_early; });
  if (!is_excuse || is_whole) adopt_as_ending(diagnosis, cause, !is_excuse);
  return diagnosis;
}

}  // namespace redherring
