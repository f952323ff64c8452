#include "judge/describe.hpp"

#include <algorithm>
#include <span>

#include "judge/fingerprint.hpp"
#include "judge/fixes.hpp"
#include "judge/new_lines.hpp"
#include "read/output/alarm.hpp"
#include "read/output/message.hpp"
#include "read/output/particulars.hpp"
#include "read/tests/pytest_ids.hpp"
#include "read/tests/runners.hpp"

namespace redherring {
namespace {

constexpr std::size_t max_evidence_lines = 12;
constexpr std::size_t guess_context_lines = 2;
constexpr std::size_t max_weighings_listed = 50;

using Output = std::span<const OutputLine>;

void add_evidence(Failure& failure, const LogLine& line) {
  std::vector<LogLine>& evidence = failure.evidence;
  // One that is in no log says how the job ended.
  const auto order = [](const LogLine& each) { return std::pair(each.number == 0, each.number); };
  const auto place = std::ranges::lower_bound(evidence, order(line), {}, order);
  if (evidence.size() < max_evidence_lines && (place == evidence.end() || place->number != line.number)) {
    evidence.insert(place, line);
  }
}

LogLine quoted_line(const OutputLine& output) {
  return {output.line.number, quote(output.line.text)};
}

void add_lines_around(Failure& failure, Output lines, std::size_t index) {
  add_evidence(failure, quoted_line(lines[index]));
  const std::size_t end = std::min(index + guess_context_lines + 1, lines.size());
  for (index -= std::min(index, guess_context_lines); index < end; ++index)
    add_evidence(failure, quoted_line(lines[index]));
}

/// Runners print one test's name in several forms. This is the one that they take back.
std::string full_name_of(const TestName& name, const Scope& scope, std::string file) {
  std::string given;
  for (const Observation* error : scope.errors) {
    if (error->test() != name) continue;
    if (std::string each = value_of(error->captures, "test_name"); each.size() > given.size())
      given = std::move(each);
    // Where pytest's summary leaves failures out, only the traceback has the file.
    for (const OutputLine& output : error->span->output) {
      if (file.empty() && !name.inner.empty() && !name.inner.ends_with(".py"))
        file = test_file_named_in(output.line.text);
    }
  }
  return given.empty() ? pytest_id_of(file, unittest_name(name.text())) : given;
}

void name_test(Failure& failure, const Judgement& judgement, const Span& span) {
  const Scope& scope = *judgement.scope;
  const TestName& name = scope.test.inner.empty() && !span.name.empty() ? span.name : scope.test;
  failure.test = full_name_of(name, scope, scope.file.empty() ? span.file : scope.file);
  if (!name.inner.empty() && name.outer != failure.test) failure.parent = name.outer;
}

/// A runner's result line says only that a test failed. What the test printed says how.
void add_own_message(Failure& failure, const Judgement& judgement) {
  const Observation& cause = *judgement.cause;
  if (!cause.names_test || cause.role() != Role::consequence) return;
  const auto with_output = std::ranges::find_if(
      judgement.weighings, [](const Weighing& each) { return !each.observation->span->output.empty(); });
  const Output output =
      with_output != judgement.weighings.end() ? with_output->observation->span->output : Output();
  const auto guess = likeliest_new_line(output);
  std::optional<LogLine> message;
  if (const Observation* blocker = first_new_blocker(*judgement.scope)) {
    message = blocker->line;
  } else if (guess && guess->reads_as_error) {
    message = quoted_line(output[guess->index]);
  }
  if (message) add_evidence(failure, *message);
  if (message && cause.signature->is_outer && cause.signature->symptom == Symptom::failed_test)
    failure.cause->line = *message;
  if (guess) add_lines_around(failure, output, guess->index);
}

void adopt_cause(Failure& failure, const Judgement& judgement, const JudgedStep& judged) {
  const Observation& cause = *judgement.cause;
  const Signature& signature = *cause.signature;
  name_test(failure, judgement, *cause.span);
  failure.signature = signature.id;
  failure.cause = Cause{failure.verdict != Verdict::unknown ? signature.id : "", signature.title, cause.line};
  if (signature.is_startup && blames_infrastructure(failure.verdict))
    failure.tests_lost = judged.observed.has_tests() ? TestsLost::some : TestsLost::all;
  add_evidence(failure, cause.line);
  add_own_message(failure, judgement);
  if (const auto last_words = set_keys(failure, judgement, judged.observed))
    add_evidence(failure, *last_words);
  for (const LogLine& line : cause.context) add_evidence(failure, line);
}

void adopt_guess(Failure& failure, const Guess& guess, Output lines, const Judgement& judgement,
                 const JudgedStep& judged) {
  const LogLine line = quoted_line(lines[guess.index]);
  const Span& end = *judged.observed.last_span;
  name_test(failure, judgement, end);
  failure.rule = Rule::no_signature;
  failure.cause = Cause{.title = "No known failure", .line = line};
  // Two steps that fail without a word are not one problem.
  failure.fingerprint =
      fingerprint_of_line(line.text, guess.reads_as_error ? end.name.text() : judged.step.header.text);
  failure.is_distinctive = guess.reads_as_error && has_own_words(without_particulars(line.text));
  add_lines_around(failure, lines, guess.index);
}

/// The step's last lines, where the failure is that of its last command. Beside other failures, only that
/// command's own.
Output last_lines_of(const Judgement& judgement, const JudgedStep& judged) {
  const Output tail = judged.observed.new_lines ? *judged.observed.new_lines : judged.observed.tail;
  const Span& end = *judged.observed.last_span;
  if (!judged.observed.ended_in(judgement.scope->command)) return {};
  if (!judged.has_several_failures) return tail;
  return {std::ranges::find_if(
              tail, [&](const OutputLine& each) { return each.line.number >= end.command->first_line; }),
          tail.end()};
}

/// A wrapper's summary and a time limit give the verdict, but an error before them says more.
void prefer_earlier_error(Failure& failure, const Judgement& judgement, const JudgedStep& judged) {
  constexpr std::size_t lines_searched = 60;
  const Observation& cause = *judgement.cause;
  const Signature& signature = *cause.signature;
  const bool is_summary = signature.is_tally ||
                          (signature.is_general && (signature.symptom == Symptom::failed_command ||
                                                    signature.symptom == Symptom::failed_check)) ||
                          (signature.symptom == Symptom::exit && cause.verdict() == Verdict::code);
  if (judgement.scope->is_test() || !(is_summary || signature.symptom == Symptom::time_out)) return;
  Output lines = last_lines_of(judgement, judged);
  const auto is_cause = [&](const OutputLine& each) { return each.line.number == cause.line.number; };
  const auto place = std::ranges::find_if(lines, is_cause);
  if (place == lines.end() && !lines.empty() && cause.line.number < lines.front().line.number) return;
  lines = {lines.begin(), place};
  lines = lines.last(std::min(lines.size(), lines_searched));
  const auto guess = likeliest_line(lines);
  if (!guess || !guess->states_error) return;
  // A batch job runs for hours, and prints errors that it outlives.
  if (signature.symptom != Symptom::time_out || signature.batch_states.empty())
    failure.cause->line = quoted_line(lines[guess->index]);
  add_lines_around(failure, lines, guess->index);
}

std::string explain_guess(const Failure& failure, const Step& step) {
  if (!failure.cause) return "The log ends before this step printed anything.";
  return step.ending == StepEnding::cut_short && !step.header.text.empty()
             ? "The log ends inside this step, and no signature knows its last lines."
             : "No signature knows this failure, so the log does not show whose fault it is.";
}

}  // namespace

Failure describe_failure(const Judgement& judgement, const JudgedStep& judged) {
  const Step& step = judged.step;
  const Observation* cause = judgement.cause;
  Failure failure{.verdict = judgement.verdict, .rule = judgement.rule};
  if (step.ending == StepEnding::interrupted && !judgement.scope->is_test())
    failure.interruption = {judged.observed.last_span->name.text(), step.silent_seconds};

  const bool says_little =
      cause == nullptr || (cause->signature->says_only_that_it_ended() && !judgement.scope->is_test());
  const Output lines = says_little ? last_lines_of(judgement, judged) : Output();
  const auto guess = likeliest_line(lines);
  if (cause != nullptr && !(guess && guess->reads_as_error)) {
    adopt_cause(failure, judgement, judged);
    prefer_earlier_error(failure, judgement, judged);
  } else if (guess) {
    adopt_guess(failure, *guess, lines, judgement, judged);
  } else {
    failure.fingerprint = fingerprint_of_line("", step.header.text);
  }
  for (const Weighing& each : judgement.weighings) {
    if (goes_with_cause(each, judgement)) add_evidence(failure, each.observation->line);
  }
  return failure;
}

void add_advice(Failure& failure, const Judgement& judgement, const JudgedStep& judged) {
  if (failure.signature.empty()) {
    failure.explanation = explain_guess(failure, judged.step);
    return;
  }
  const Signature& signature = *judgement.cause->signature;
  const OuterTestRun* outer = judgement.scope->outer;
  const auto add_fixes = [&](const std::vector<Fix>& fixes) {
    std::ranges::move(choose_fixes(fixes, judged.observed.stacks, judged.step),
                      std::back_inserter(failure.fixes));
  };
  if (outer != nullptr && !outer->has_output) add_fixes(signature.fixes_without_output);
  add_fixes(fixes_that_suit(*judgement.cause));
  failure.references = signature.references;
  failure.explanation = signature.explanation;
  if (judgement.rule == Rule::silent_tests) {
    failure.explanation =
        "Most of the tests failed, and the log holds none of their output. A broken set-up looks the same as "
        "a bug here.";
  } else if (judgement.rule == Rule::earlier_failure) {
    failure.explanation =
        "A fault of the machine or the set-up struck too, but it does not account for this line.";
  }
}

std::vector<Weighed> list_weighings(const Judgement& judgement) {
  std::vector<Weighed> list;
  const auto add = [&](const Observation& observation, Part part, const Observation* fault) {
    const bool is_cause = &observation == judgement.cause;
    if (list.size() >= max_weighings_listed && !is_cause) return;
    list.push_back({.signature = observation.signature->id,
                    .verdict = observation.is_error() ? observation.signature->verdict : std::nullopt,
                    .line = observation.line,
                    .count = observation.count,
                    .part = is_cause ? Part::cause : part,
                    .fault = fault != nullptr && !is_cause ? fault->signature->id : ""});
  };
  for (const Weighing& each : judgement.weighings) add(*each.observation, each.part, each.fault);
  if (judgement.rule == Rule::earlier_failure && !judgement.cause->is_error())
    add(*judgement.cause, Part::cause, nullptr);
  std::ranges::stable_sort(list, {}, [](const Weighed& each) { return each.line.number; });
  return list;
}

bool goes_with_cause(const Weighing& weighing, const Judgement& judgement) {
  return weighing.observation != judgement.cause && weighing.part != Part::survived &&
         (weighing.fault == judgement.cause || weighing.observation->role() == Role::consequence ||
          judgement.rule == Rule::earlier_failure);
}

}  // namespace redherring
