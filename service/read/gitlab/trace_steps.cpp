#include "read/gitlab/trace_steps.hpp"

#include <re2/re2.h>

#include "util/text.hpp"

namespace redherring {
namespace {

/// Whether the script may go on after a program in this command has failed. Most of a collapsed command is
/// not shown.
bool tolerates_failure(std::string_view command) {
  static const RE2 tolerant(
      R"(\|\||&&|\bset \+\w*e|\+o (?:errexit|pipefail)|\$\?|&\s*$|^(?:\$ )?\s*(?:if|while|until|!) )"
      R"(|# collapsed multi-line command$)");
  return RE2::PartialMatch(command, tolerant);
}

/// Whether a command may do no more than show or check what an earlier one left.
bool may_only_report(std::string_view command) {
  static const RE2 reporting(R"(^\$ (?:! )?(?:[ef]?grep|diff|cmp|awk|sed|jq|if|sacct)\b|\$\?)");
  return RE2::PartialMatch(command, reporting);
}

bool grants_allocation(std::string_view text) {
  return (text.starts_with("srun: job ") && contains(text, " has been allocated resources")) ||
         text.starts_with("salloc: Granted job allocation");
}

}  // namespace

void TraceSteps::begin_stage() {
  end_step();
}

void TraceSteps::heading(const TraceLine& line) {
  if (has_lines_ || !step_.header.text.empty()) return remark(line);
  step_.header = {line.number, std::string(trim(line.text))};
  output_stamp_ = line.stamp;
}

void TraceSteps::command(const TraceLine& line, bool is_runners) {
  const std::string_view text = trim(line.text);
  const LineKind kind = CommandFinder().kind_of(text);
  const bool does_work = kind == LineKind::command && !may_only_report(text);
  if (is_runners && (has_command_ ? does_work && !may_hide_failure_ : !step_.header.text.empty())) end_step();

  if (has_lines_ || has_command_) {
    // What shows a log, as `cat` does, belongs to the command that wrote it.
    listener_.line(line.number, text, {kind == LineKind::output ? LineKind::remark : kind, line.is_cut});
    has_lines_ = true;
  }
  step_.header = {line.number, std::string(text)};
  has_command_ = true;
  commands_ = {};
  more_of_command(line);
}

void TraceSteps::more_of_command(const TraceLine& line) {
  may_hide_failure_ = may_hide_failure_ || tolerates_failure(trim(line.text));
  if (step_.script.size() < max_script_bytes) step_.script.append(line.text, 0, max_script_bytes) += '\n';
  output_stamp_ = line.stamp;
}

void TraceSteps::output(const TraceLine& line) {
  const LineKind kind = commands_.may_matter(line.text) ? commands_.kind_of(line.text) : LineKind::output;
  listener_.line(line.number, line.text, {kind, line.is_cut});
  has_lines_ = true;
  had_allocation_ = had_allocation_ || grants_allocation(line.text);
  if (has_command_ && line.stamp.empty()) ++untimed_output_;
  if (!line.stamp.empty()) output_stamp_ = line.stamp;
  stop_stamp_.clear();
}

void TraceSteps::remark(const TraceLine& line) {
  listener_.line(line.number, line.text, {LineKind::remark});
}

void TraceSteps::note_stop(const TraceLine& line) {
  if (stop_stamp_.empty()) stop_stamp_ = line.stamp;
}

void TraceSteps::ending(const TraceLine& line, const TraceEnding& ending) {
  note_stop(line);
  LineMarks marks{LineKind::ending};
  if (ending.exit_code) marks.exit_code = static_cast<std::int32_t>(*ending.exit_code);
  listener_.line(line.number, trim(line.text), marks);
  step_.exit_code = ending.exit_code;
  step_.ending_line = line.number;
  const auto printed = parse_time(output_stamp_);
  step_.ended_at = parse_time(stop_stamp_);
  if (ending.ending == StepEnding::interrupted && printed && step_.ended_at && *printed <= *step_.ended_at)
    step_.silent_seconds = std::chrono::floor<std::chrono::seconds>(*step_.ended_at - *printed).count();
}

void TraceSteps::finish(StepEnding ending) {
  constexpr std::int64_t much_output = 200;
  step_.ending = ending;
  step_.follows_work = had_allocation_ || untimed_output_ > much_output;
  if (ending != StepEnding::quiet) step_.sandbox = sandbox_in(step_.script);
  end_step();
}

void TraceSteps::end_step() {
  if (!step_.ended_at) step_.ended_at = parse_time(output_stamp_);
  listener_.step_ended(step_);
  step_ = {};
  commands_ = {};
  stop_stamp_.clear();
  has_lines_ = has_command_ = may_hide_failure_ = false;
}

}  // namespace redherring
