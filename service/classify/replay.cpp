#include "classify/replay.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "judge/fixes.hpp"

namespace redherring {
namespace {

/// More would only raise a count.
constexpr std::int64_t max_copies = 1023;

DiagnosedJob play(const Matcher& matcher, const Transcript& transcript, Conclusion conclusion) {
  DiagnosedJob result;
  TranscriptDiagnoser diagnoser(matcher, {.facts = {.conclusion = conclusion}},
                                [&](DiagnosedJob job) { result = std::move(job); });
  for (const KeptStep& kept : transcript.steps) {
    for (const KeptLine& each : kept.lines) {
      if (each.lines_left_out > 0)
        diagnoser.gap(each.line.number - 1, each.lines_left_out, each.follows_command);
      for (std::int64_t copy = 0; copy <= std::min(each.copies, max_copies); ++copy)
        diagnoser.line(each.line.number, each.line.text, each.marks);
    }
    Step step = kept.step;
    step.is_hosted = transcript.job.runner.kind == "hosted";
    diagnoser.step_ended(step);
  }
  diagnoser.job_ended(transcript.job);
  return result;
}

bool has_gaps(const Transcript& transcript) {
  return std::ranges::any_of(transcript.steps, [](const KeptStep& kept) {
    return std::ranges::any_of(kept.lines, [](const KeptLine& each) { return each.lines_left_out > 0; });
  });
}

/// With a baseline, the likeliest line can stand long before the lines that are kept.
bool lacks_likeliest_line(const Transcript& transcript, const Failure& stored) {
  const auto is_cause = [&](const KeptLine& each) { return each.line.number == stored.cause->line.number; };
  return (stored.rule == Rule::no_signature || stored.rule == Rule::no_failure_shown) &&
         std::ranges::none_of(transcript.steps, [&](const KeptStep& kept) {
           return std::ranges::any_of(kept.lines, is_cause);
         });
}

bool may_rest_on_a_gap(const Catalog& catalog, const Failure& stored, const Failure& fresh) {
  const std::string& signature = stored.cause->signature;
  if (signature == fresh.cause->signature || catalog.find(signature) == nullptr) return false;
  return fresh.verdict == Verdict::unknown ||
         (stored.verdict == Verdict::code && blames_infrastructure(fresh.verdict));
}

std::set<std::string_view> tests_among(const std::vector<Failure>& failures) {
  std::set<std::string_view> tests;
  for (const Failure& failure : failures) tests.insert(failure.test);
  return tests;
}

/// The line on which a test passed, or on which its runner finished, may be missing.
bool may_rest_on_a_gap(const Catalog& catalog, const Diagnosis& stored, const Diagnosis& fresh) {
  return tests_among(stored.recovered) != tests_among(fresh.recovered) ||
         (!stored.failures.empty() &&
          may_rest_on_a_gap(catalog, stored.failures.front(), fresh.failures.front()));
}

/// Only the whole log showed these, or the forge.
void restore_context(Diagnosis& fresh, const Diagnosis& stored) {
  fresh.job = stored.job;
  Runner replayed = std::exchange(fresh.runner, stored.runner);
  fresh.runner.nodes_at_fault = std::move(replayed.nodes_at_fault);
  fresh.runner.has_node_down = replayed.has_node_down;
  fresh.runner.origins = std::move(replayed.origins);
  fresh.batch = stored.batch;
  drop_fixes_for_other_systems(fresh);
  for (std::size_t index = 0; index < fresh.failed_steps.size(); ++index)
    fresh.failed_steps[index].name = stored.failed_steps[index].name;
  for (Failure& failure : fresh.failures) {
    const auto step = std::ranges::find(fresh.failed_steps, failure.step->header, &FailedStep::header);
    failure.step->name = step->name;
  }
}

}  // namespace

std::optional<DiagnosedJob> replay(const Matcher& matcher, const Diagnosis& stored,
                                   const Transcript& transcript) {
  const auto is_in_log = [](const Failure& failure) {
    return failure.cause && failure.cause->line.number > 0;
  };
  if (transcript.steps.empty() || (stored.failures.empty() && stored.recovered.empty()) ||
      !std::ranges::all_of(stored.failures, is_in_log) ||
      !std::ranges::all_of(transcript.steps, &KeptStep::has_all_matches))
    return std::nullopt;

  DiagnosedJob job =
      play(matcher, transcript, stored.failures.empty() ? Conclusion::success : Conclusion::failure);
  Diagnosis& fresh = job.diagnosis;
  // What was missing from the log is missing from its transcript too, without a trace.
  if (!std::ranges::all_of(fresh.failures, is_in_log) || fresh.notices.size() < stored.notices.size() ||
      !std::ranges::equal(fresh.failed_steps, stored.failed_steps, {}, &FailedStep::header,
                          &FailedStep::header) ||
      (has_gaps(transcript) && may_rest_on_a_gap(matcher.catalog(), stored, fresh)))
    return std::nullopt;
  if (verdict_of(fresh) == Verdict::unknown && !stored.failures.empty() &&
      lacks_likeliest_line(transcript, stored.failures.front()))
    return std::nullopt;
  restore_context(fresh, stored);
  return job;
}

}  // namespace redherring
