#include "read/batch/batch_reader.hpp"

#include <utility>

#include "read/batch/ending.hpp"
#include "read/batch/messages.hpp"
#include "read/output/message.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

/// A message that this many lines follow is too far from the end to be taken for why the job ended.
constexpr std::int64_t max_lines_after_stop = 100;
/// A script that exits with less has ended by itself.
constexpr std::int64_t first_signal_code = 128;

/// Takes what `later` says, and keeps the rest. Only the word on a job's end replaces an id or a name.
void add_facts(Statement& facts, const Statement& later) {
  BatchJob& job = facts.job;
  if (!facts.scheduler) facts.scheduler = later.scheduler;
  for (const auto text : {&BatchJob::id, &BatchJob::name, &BatchJob::cluster}) {
    if ((job.*text).empty() || (!(later.job.*text).empty() && (later.job.state || later.job.exit_code)))
      job.*text = quote(later.job.*text);
  }
  if (!later.job.nodes.empty()) job.nodes = later.job.nodes;
  for (const auto number : {&BatchJob::attempt, &BatchJob::seconds, &BatchJob::limit_seconds,
                            &BatchJob::memory_bytes, &BatchJob::limit_memory_bytes}) {
    if (later.job.*number) job.*number = later.job.*number;
  }
}

StepEnding step_ending_for(std::optional<BatchState> state) {
  if (state == BatchState::cancelled || state == BatchState::time_limit) return StepEnding::interrupted;
  return state > BatchState::completed ? StepEnding::error : StepEnding::cut_short;
}

std::string title_of(const BatchJob& job) {
  return job.name.empty() || job.id.empty() ? job.name + job.id : job.name + " (" + job.id + ')';
}

}  // namespace

BatchReader::BatchReader(TranscriptListener& listener, std::optional<std::int64_t> exit_code)
    : listener_(listener), exit_code_(exit_code) {}

void BatchReader::line(std::int64_t number, std::string_view text, const LineMarks& marks) {
  job_.last_number = number;
  if (job_.has_steps) return listener_.line(number, text, marks);
  job_.has_lines = true;
  if (!read_report(number, text)) read_output(number, text, marks);
}

bool BatchReader::read_report(std::int64_t number, std::string_view text) {
  if (job_.lsf_report && job_.lsf_report->read(number, text)) return true;
  if (job_.site_report && !LsfReport::starts_at(text)) {
    const SiteReport::Line line = job_.site_report->read(number, text);
    if (line != SiteReport::Line::other) return line == SiteReport::Line::known;
  }
  end_report();
  if (LsfReport::starts_at(text)) {
    if (job_.follows_lsf_report) pass_over_earlier_job();
    job_.stop = {};
    return job_.lsf_report.emplace().read(number, text);
  }
  if (job_.facts.scheduler == Scheduler::lsf && (text == "PS:" || text.starts_with("Read file <")))
    return true;
  return SiteReport::starts_at(text) &&
         job_.site_report.emplace().read(number, text) == SiteReport::Line::known;
}

void BatchReader::end_report() {
  if (!job_.lsf_report && !job_.site_report) return;
  const Statement report = job_.lsf_report ? job_.lsf_report->statement() : job_.site_report->statement();
  if (job_.lsf_report) job_.follows_lsf_report = job_.lsf_report->is_above_output();
  job_.lsf_report.reset();
  job_.site_report.reset();
  const auto stopped_id = parse_integer(job_.stop.job.id);
  if (const auto id = parse_integer(report.job.id); id && stopped_id && id != stopped_id) return;
  Statement& facts = job_.facts;
  add_facts(facts, report);
  if (report.ending.text.empty()) return;
  facts.ending = report.ending;
  facts.job.state = report.job.state;
  facts.job.exit_code = report.job.exit_code;
  facts.job.signal = report.job.signal;
}

void BatchReader::read_output(std::int64_t number, std::string_view text, LineMarks marks) {
  if (const std::optional<Statement> message = read_scheduler_message(number, text)) {
    if (message->job.state) note_stop(*message);
    add_facts(job_.facts, *message);
    marks.batch_state = message->job.state;
  } else if (!text.empty()) {
    ++job_.lines_since_stop;
  }
  listener_.line(number, text, marks);
}

void BatchReader::note_stop(const Statement& message) {
  // A job that is stopped now had not completed, so that report was about another.
  if (job_.facts.job.state == BatchState::completed) job_.facts = {};
  const bool stops_job = contains(message.ending.text, "*** JOB ");
  const bool is_of_next_attempt = stops_job && job_.has_job_stop && job_.lines_since_stop > 0;
  job_.has_job_stop = job_.has_job_stop || stops_job;
  if (message.job.state < job_.stop.job.state && !is_of_next_attempt) return;
  job_.stop = message;
  job_.lines_since_stop = 0;
}

bool BatchReader::has_outlived_stop() const {
  const std::optional<BatchState> state = job_.stop.job.state;
  // A step can have a time limit of its own.
  if (state == BatchState::time_limit && contains(job_.stop.ending.text, "*** STEP "))
    return !job_.has_job_stop && job_.lines_since_stop > 0 && exit_code_ == 0;
  return state == BatchState::preempted && job_.lines_since_stop > max_lines_after_stop && exit_code_ > 0 &&
         exit_code_ < first_signal_code;
}

/// LSF adds each job to the file that it is given, and the last one counts.
void BatchReader::pass_over_earlier_job() {
  listener_.step_ended({});
  job_ = {.has_lines = true};
}

void BatchReader::step_ended(const Step& step) {
  end_report();
  if (step.ending == StepEnding::cut_short) {
    job_.last_step = step;
    return;
  }
  job_.has_steps = job_.has_lines;
  listener_.step_ended(step);
}

void BatchReader::job_ended(const JobOutline& job) {
  JobOutline outline = job;
  if (job_.last_step) end_last_step(outline);
  job_ = {};
  listener_.job_ended(outline);
}

void BatchReader::end_last_step(JobOutline& job) {
  Step& step = *job_.last_step;
  step.ending_line = job_.last_number;
  // What is missing from a CI job's log stays missing, whatever its exit code was.
  if (!job.is_excerpt) {
    if (exit_code_) step.exit_code = exit_code_;
    return listener_.step_ended(step);
  }
  if (has_outlived_stop()) job_.stop = {};
  Statement ended = settle_ending(job_.facts, job_.stop, exit_code_);
  // A job's own first line can look like the header of a CI step, but echoes no script.
  if (ended.scheduler && step.script.empty()) step.header = {};
  if (step.header.text.empty()) step.ending_line = 0;
  step.ending = step_ending_for(ended.job.state);
  step.exit_code = shell_exit_code(ended.job);
  const bool is_near_end = ended.ending == job_.stop.ending && job_.lines_since_stop <= max_lines_after_stop;
  if (step.ending != StepEnding::cut_short && !is_near_end) {
    LineMarks marks{.kind = LineKind::ending,
                    .batch_state = ended.scheduler ? ended.job.state : std::nullopt};
    if (ended.job.state == BatchState::failed && step.exit_code)
      marks.exit_code = static_cast<std::int32_t>(*step.exit_code);
    listener_.line(ended.ending.number, ended.ending.text, marks);
  }
  listener_.step_ended(step);
  if (!ended.scheduler || !step.header.text.empty()) return;
  ended.job.scheduler = *ended.scheduler;
  if (job.name.empty()) job.name = title_of(ended.job);
  job.runner.ci = CiSystem::batch;
  job.batch = std::move(ended.job);
}

}  // namespace redherring
