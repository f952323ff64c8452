#include "read/gitlab/trace_reader.hpp"

#include <algorithm>
#include <utility>

#include <re2/re2.h>

#include "util/text.hpp"

namespace redherring {
namespace {

constexpr int last_line_progress = static_cast<int>(TraceStage::clean_up) + 1;
/// A trace's own limit, unless the runner sets another.
constexpr std::size_t max_held_trace_bytes = std::size_t{4} << 20;
/// An error can have several lines, and a copied page ends with the job's details.
constexpr std::size_t max_lines_after_ending = 60;

bool follows_passed_script(std::optional<TraceStage> stage) {
  return stage == TraceStage::cache_on_success || stage == TraceStage::upload_on_success;
}

/// The web page shows a section's duration, and can show each line's time, on lines of their own.
bool is_page_time(std::string_view text) {
  static const RE2 time(R"(\d\d:\d\d(?::\d\d)?)");
  return text.size() >= 5 && text[2] == ':' && RE2::FullMatch(text, time);
}

}  // namespace

bool TraceReader::may_be_runners(const TraceLine& line) const {
  return line.stream.value_or(0) == 0 || line.stream == script_stream_ ||
         (has_start_ && !has_script_ && !is_closing());
}

void TraceReader::read(TraceLine line) {
  const std::string whole = std::move(line.text);
  const auto with_text = [&](std::string_view text) {
    TraceLine part = line;
    part.text = text.substr(0, text.find_last_not_of(" \t") + 1);
    return part;
  };
  std::string_view rest = whole;
  // The echo of a command that prints a marker shows that marker too.
  while (const auto marker = trim(rest).starts_with("$ ") ? std::nullopt : find_section_marker(rest)) {
    read_text(with_text(marker->before));
    read_marker(line, *marker);
    rest = marker->after;
  }
  read_text(with_text(rest));
}

void TraceReader::read_marker(const TraceLine& line, const SectionMarker& marker) {
  if (marker.name.starts_with("section_")) is_in_long_command_ = marker.starts && !is_closing();
  const auto stage = stage_of_section(marker.name);
  if (!stage || !may_be_runners(line)) return;
  has_sections_ = true;
  if (marker.starts) return enter(*stage, line);
  if (stage != TraceStage::script) return;
  has_script_ = true;
  advance(static_cast<Progress>(TraceStage::script), line);
}

void TraceReader::read_text(TraceLine line) {
  const std::string_view text = trim(line.text);
  if (text.empty() || (!has_sections_ && is_page_time(text))) return;
  const bool is_runners = may_be_runners(line);
  if (const auto ending = is_runners ? trace_ending(text) : std::nullopt) {
    advance(last_line_progress, line);
    const bool follows_script = held_stage_ || (has_start_ && !has_script_);
    ending_ = {*ending, std::move(line), follows_script, other_traces_ > 0};
    other_traces_ = std::max(other_traces_ - 1, 0);
    return;
  }
  const auto stage = is_runners ? stage_of_heading(text) : std::nullopt;
  if (stage && !has_sections_) enter(*stage, line);

  if (is_trace_start(text)) {
    const bool is_own = !has_structure() && is_runners;
    has_start_ = has_start_ || is_own;
    if (!is_own && is_runners) ++other_traces_;
    shows_other_trace_ = shows_other_trace_ || !is_own;
  }
  if (is_closing()) return hold(std::move(line));
  if (stage) return steps_.heading(line);
  // Without its start, the text may be the tail of a script's output.
  if (has_script_ || !(has_start_ || has_stage_)) return read_in_script(line, text);

  constexpr std::size_t max_first_lines = 10;
  if (!has_stage_ && first_lines_.size() < max_first_lines) first_lines_.push_back({line.number, line.text});
  // Runners before release 12.9 name no stage on the page.
  has_script_ = !has_stage_ && text.starts_with("$ ");
  if (has_script_) {
    steps_.begin_stage();
    return read_in_script(line, text);
  }
  header_.read(text);
  steps_.output(line);
}

void TraceReader::read_in_script(const TraceLine& line, std::string_view text) {
  if (text.starts_with("$ ") && (line.is_green || !is_in_long_command_)) {
    steps_.command(line, line.is_green && !shows_other_trace_);
  } else if (is_in_long_command_) {
    steps_.more_of_command(line);
  } else if (may_be_runners(line) && is_runner_remark(text)) {
    steps_.note_stop(line);
    steps_.remark(line);
  } else {
    steps_.output(line);
  }
}

void TraceReader::enter(TraceStage stage, const TraceLine& line) {
  if (stage > TraceStage::script) return advance(static_cast<Progress>(stage), line);
  // A job can have a second script, for a release.
  const bool is_next_script = stage == TraceStage::script && held_stage_ == TraceStage::script &&
                              held_.empty() && !ending_ && !shows_other_trace_;
  if (is_next_script) {
    release_held();
  } else if (has_script_ || is_closing()) {
    shows_other_trace_ = true;
    return;
  }
  has_stage_ = true;
  has_script_ = stage == TraceStage::script;
  if (has_script_) script_stream_ = line.stream;
  steps_.begin_stage();
}

void TraceReader::advance(Progress progress, const TraceLine& line) {
  if (progress_ >= progress) release_held();
  if (!is_closing()) steps_.note_stop(line);
  progress_ = progress;
  is_in_long_command_ = false;
  if (progress < last_line_progress) held_stage_ = static_cast<TraceStage>(progress);
}

void TraceReader::hold(TraceLine line) {
  if (ending_) {
    ending_->lines_after.push_back(std::move(line));
    if (ending_->lines_after.size() > max_lines_after_ending) release_held();
    return;
  }
  held_bytes_ += sizeof(HeldLine) + line.text.size();
  has_dropped_lines_ = has_dropped_lines_ || held_bytes_ > max_held_trace_bytes;
  if (!has_dropped_lines_) held_.push_back({std::move(line), held_stage_});
}

void TraceReader::release_held() {
  for (const HeldLine& each : std::exchange(held_, {})) steps_.output(each.line);
  if (const auto ending = std::exchange(ending_, std::nullopt)) {
    steps_.output(ending->line);
    for (const TraceLine& line : ending->lines_after) steps_.output(line);
  }
  has_lost_output_ = std::exchange(has_dropped_lines_, false) || has_lost_output_;
  held_bytes_ = 0;
  progress_.reset();
  held_stage_.reset();
}

/// Where a trace stops early, its last lines may be a program's.
bool TraceReader::is_ending_believed() const {
  const bool is_last = ending_->lines_after.empty();
  if (ending_->how.ending == StepEnding::cut_short) return true;
  if (ending_->how.ending == StepEnding::quiet && has_sections_) return is_last && ending_->follows_script;
  return is_last || (ending_->follows_script && !ending_->may_be_others);
}

/// The runner starts these stages only where the script has passed.
void TraceReader::blame_upload() {
  std::optional<TraceStage> stage;
  for (const HeldLine& each : held_) {
    if (!follows_passed_script(each.stage)) continue;
    if (std::exchange(stage, each.stage) != each.stage) steps_.begin_stage();
    if (stage_of_heading(trim(each.line.text))) {
      steps_.heading(each.line);
    } else {
      steps_.output(each.line);
    }
  }
}

void TraceReader::finish() {
  if (ending_ && !is_ending_believed()) release_held();
  StepEnding how = ending_ ? ending_->how.ending : StepEnding::cut_short;
  if (ending_ && how != StepEnding::quiet) {
    if (how != StepEnding::cut_short) blame_upload();
    steps_.ending(ending_->line, ending_->how);
    for (const TraceLine& line : ending_->lines_after) steps_.remark(line);
    if (has_lost_output_) how = StepEnding::cut_short;
  }
  steps_.finish(how);
  listener_.job_ended({.runner = header_.runner(),
                       .header = std::move(first_lines_),
                       .is_excerpt = !has_start_ && (!ending_ || how != StepEnding::cut_short)});
}

}  // namespace redherring
