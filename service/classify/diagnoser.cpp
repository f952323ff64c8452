#include "classify/diagnoser.hpp"

#include <algorithm>
#include <utility>

#include "judge/fixes.hpp"
#include "read/bytes/redact.hpp"
#include "read/input_error.hpp"
#include "read/output/run_lines.hpp"

namespace redherring {
namespace {

constexpr std::size_t max_steps_with_kept_lines = 4;

bool is_set_by_a_fix(const Catalog& catalog, const Variables::value_type& variable) {
  const auto sets_it = [&](const Fix& fix) { return std::ranges::count(fix.env, variable) > 0; };
  return std::ranges::any_of(catalog.signatures(), [&](const Signature& signature) {
    return std::ranges::any_of(signature.fixes, sets_it) ||
           std::ranges::any_of(signature.fixes_without_output, sets_it);
  });
}

/// Empty where neither the log nor the facts tell.
std::optional<bool> has_passed(const Step& step, const JobFacts& facts) {
  if (step.ending != StepEnding::cut_short) return step.ending == StepEnding::quiet;
  if (step.exit_code) return step.exit_code == 0;
  return facts.conclusion ? std::optional(facts.conclusion == Conclusion::success) : std::nullopt;
}

}  // namespace

TranscriptDiagnoser::TranscriptDiagnoser(const Matcher& matcher, DiagnoseOptions options, Sink sink)
    : matcher_(matcher),
      options_(std::move(options)),
      sink_(std::move(sink)),
      scanner_(matcher, options_.text, options_.batch_bytes, options_.baseline.get()) {
  if (options_.list_tests) console_tests_.emplace();
  if (options_.learns_baseline) learner_.emplace();
}

void TranscriptDiagnoser::line(std::int64_t number, std::string_view text, const LineMarks& marks) {
  if (options_.text == TextKind::log && is_run_remark(text)) return;
  scanner_.add(number, text, starts_next_try(text) ? LineMarks{LineKind::command} : marks);
  if (marks.kind == LineKind::ending) completeness_.see_ending(text);
  if (learner_) learner_->add(text, scanner_.position());
  if (console_tests_) console_tests_->read(text);
}

void TranscriptDiagnoser::step_ended(const Step& step) {
  if (console_tests_) console_tests_->end_step(has_passed(step, options_.facts));
  gate_.see(step);
  completeness_.see(step);
  failed_steps_.note_time(step.ended_at);
  if (step.ending == StepEnding::quiet && !failed_steps_.awaits_rerun() && !scanner_.may_hold_failed_try()) {
    if (learner_) learner_->end_step();
    return scanner_.reset();
  }

  const StepObservations observed = scanner_.finish(step);
  if (learner_) learner_->end_step(step, observed);
  KeptStep kept = options_.keep_log ? scanner_.take_kept_lines() : KeptStep{};
  scanner_.reset();
  StepReport report = report_step(step, observed, options_.text);
  report.kept.has_all_matches = false;
  if (options_.keep_log &&
      (failed_steps_.would_decide(report) || failed_steps_.count_like(report) < max_steps_with_kept_lines)) {
    kept.step = step;
    report.kept = std::move(kept);
  }
  failed_steps_.add(std::move(report));
}

void TranscriptDiagnoser::keep_only_what_is_stored(Transcript& transcript) const {
  std::vector<LogLine>& header = transcript.job.header;
  // Without steps, the header is a part of the text that failed.
  if (!transcript.steps.empty() && transcript.steps.front().step.header.text.empty() &&
      !transcript.steps.front().lines.empty()) {
    const std::int64_t first = transcript.steps.front().lines.front().line.number;
    std::erase_if(header, [&](const LogLine& line) { return line.number >= first; });
  }
  for (LogLine& line : header) line.text = redact(line.text);
  for (KeptStep& kept : transcript.steps) {
    for (KeptLine& each : kept.lines) each.line.text = redact(each.line.text);
    Step& step = kept.step;
    step.header.text = redact(step.header.text);
    step.name = redact(step.name);
    step.script.clear();
    // Any other variable may hold a secret.
    std::erase_if(step.env,
                  [&](const auto& variable) { return !is_set_by_a_fix(matcher_.catalog(), variable); });
  }
}

void TranscriptDiagnoser::job_ended(const JobOutline& job) {
  end_job(job, console_tests_ ? console_tests_->take() : TestResults{});
}

void TranscriptDiagnoser::end_job(const JobOutline& job, TestResults tests) {
  DiagnosedJob result{.transcript = {job}, .tests = std::move(tests)};
  if (options_.expects_whole_log) result.missing = std::exchange(completeness_, {}).result(job);
  JobReport report = std::exchange(failed_steps_, {}).finish(job, options_.facts, result.missing);
  result.diagnosis = std::move(report.diagnosis);
  drop_fixes_for_other_systems(result.diagnosis);
  result.winners = std::move(report.winners);
  result.matched = std::move(report.matched);
  if (learner_) result.baseline = learner_->take();
  result.gate = std::exchange(gate_, {}).result(result.diagnosis);
  if (options_.keep_log) {
    result.transcript.steps = std::move(report.steps);
    keep_only_what_is_stored(result.transcript);
  } else {
    result.transcript.job.header.clear();
  }
  has_jobs_ = true;
  sink_(std::move(result));
}

Diagnoser::Diagnoser(const Matcher& matcher, DiagnoseOptions options, TranscriptDiagnoser::Sink sink)
    : diagnoser_(matcher, std::move(options), std::move(sink)) {}

void Diagnoser::feed(std::string_view bytes) {
  if (bytes.empty()) return;
  last_byte_ = bytes.back();
  if (log_) return log_->feed(bytes);
  if (reports_) return reports_->feed(bytes);
  const std::size_t missing = std::min(bytes_that_show_a_report - start_.size(), bytes.size());
  start_ += bytes.substr(0, missing);
  if (start_.size() < bytes_that_show_a_report) return;
  choose_reader();
  feed(bytes.substr(missing));
}

void Diagnoser::choose_reader() {
  if (log_ || reports_) return;
  if (diagnoser_.options().may_be_report && is_test_report(start_)) {
    diagnoser_.expect_reports();
    reports_.emplace(diagnoser_);
  } else {
    const DiagnoseOptions& options = diagnoser_.options();
    TranscriptListener* listener = &diagnoser_;
    if (options.text == TextKind::log) listener = &launches_;
    if (options.text == TextKind::log && !options.format)
      listener = &batch_.emplace(launches_, options.exit_code);
    log_.emplace(*listener, options.jobs, options.format);
  }
  feed(start_);
}

void Diagnoser::end_file() {
  choose_reader();
  if (reports_) {
    reports_->end_report();
  } else if (last_byte_ != '\n') {
    feed("\n");
  }
}

void Diagnoser::finish() {
  choose_reader();
  if (log_) log_->finish();
  if (reports_) {
    JobOutline job;
    TestResults tests = reports_->finish(job);
    diagnoser_.end_job(job, std::move(tests));
  }
  if (diagnoser_.has_jobs()) return;
  if (!batch_ || !diagnoser_.options().exit_code) throw InputError("it is empty");
  // Many a batch job prints nothing.
  batch_->step_ended({.ending = StepEnding::cut_short});
  batch_->job_ended({});
}

bool may_gain_from_baseline(const Diagnosis& diagnosis) {
  return std::ranges::any_of(diagnosis.failures, [](const Failure& failure) {
    if (!failure.cause || failure.cause->line.number == 0) return false;
    const auto matched = std::ranges::find(failure.observations, Part::cause, &Weighed::part);
    return failure.verdict == Verdict::unknown ||
           (matched != failure.observations.end() && matched->line.number != failure.cause->line.number);
  });
}

DiagnosedJob diagnose_text(const Matcher& matcher, std::string_view text, DiagnoseOptions options) {
  DiagnosedJob result;
  options.jobs = JobCount::one;
  Diagnoser diagnoser(matcher, std::move(options), [&](DiagnosedJob job) { result = std::move(job); });
  diagnoser.feed(text);
  diagnoser.finish();
  return result;
}

}  // namespace redherring
