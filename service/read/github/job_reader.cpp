#include "read/github/job_reader.hpp"

#include <algorithm>
#include <utility>

#include <re2/re2.h>

#include "read/github/runner_lines.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

constexpr std::string_view group_marker = "##[group]";
constexpr std::string_view error_marker = "##[error]";
constexpr std::string_view run_word = "Run ";
constexpr std::size_t max_held_lines = 400;
constexpr std::size_t max_held_line_bytes = 4096;

std::string_view without(std::string_view prefix, std::string_view text) {
  return text.starts_with(prefix) ? text.substr(prefix.size()) : text;
}

bool is_clean_up_header(std::string_view text) {
  return text == "Post job cleanup." || text.starts_with("Cleaning up orphan processes");
}

bool names_action(std::string_view header) {
  static const RE2 action(R"(Run [\w.-]+/[\w./-]+@[\w./-]+)");
  return RE2::FullMatch(header, action);
}

}  // namespace

void JobReader::enter_named_step(std::string_view name) {
  if (name == step_name_) return;
  release_held(false);
  if (!step_name_.empty()) begin_step({});
  step_name_ = name;
}

void JobReader::read_unusual(std::int64_t number, StampedText line, bool is_cut) {
  if (!held_.empty() && hold(number, line)) return;
  if (may_be_header(line.text) && !is_cut) {
    held_.push_back({number, std::string(line.stamp), std::string(line.text)});
  } else {
    read_in_step(number, line, is_cut);
  }
}

bool JobReader::may_be_header(std::string_view text) const {
  return text.starts_with("##[group]Run ") || (!has_groups_ && text.starts_with(run_word));
}

bool JobReader::hold(std::int64_t number, StampedText line) {
  const std::string_view header = held_.front().text;
  const bool is_grouped = header.starts_with(group_marker);
  const auto is_filler = [](std::string_view text) { return trim(text).empty() || parse_integer(text); };
  const bool is_first_text =
      std::all_of(held_.begin() + 1, held_.end(), [&](const HeldLine& held) { return is_filler(held.text); });

  const bool is_echo =
      (is_first_text && starts_echo(without(run_word, without(group_marker, header)), line.text)) ||
      (is_grouped && line.text.starts_with("shell: "));
  const bool may_become_echo = is_grouped ? !line.text.starts_with("##[") : is_filler(line.text);
  if (!is_echo && may_become_echo && held_.size() < max_held_lines &&
      line.text.size() < max_held_line_bytes) {
    held_.push_back({number, std::string(line.stamp), std::string(line.text)});
    return true;
  }
  release_held(is_echo);
  return false;
}

void JobReader::release_held(bool is_echo) {
  if (held_.empty()) return;
  const std::vector<HeldLine> held = std::exchange(held_, {});
  const HeldLine& first = held.front();
  const bool is_grouped = first.text.starts_with(group_marker);
  // The web page leaves a folded echo out of what is copied.
  const bool is_header = is_echo || !has_text_ || names_action(first.text) || (is_grouped && !has_steps_) ||
                         (!is_grouped && step_.exit_code);
  if (is_header) {
    begin_step({first.number, std::string(trim(without(group_marker, first.text)))});
    has_groups_ = has_groups_ || (is_grouped && is_echo);
    if (is_echo) echo_.emplace(is_grouped ? EchoReader::Form::grouped : EchoReader::Form::pasted);
  }
  for (std::size_t index = is_header ? 1 : 0; index < held.size(); ++index) {
    read_in_step(held[index].number, {held[index].stamp, held[index].text}, false);
  }
}

void JobReader::read_in_step(std::int64_t number, StampedText line, bool is_cut) {
  if (echo_ && !echo_->take(line.text, step_)) echo_.reset();
  if (!echo_) {
    if (is_clean_up_header(line.text)) {
      begin_step({number, std::string(trim(line.text))});
      is_cleaning_up_ = true;
      step_.is_teardown = is_complete_ = line.text.front() == 'C';
    } else {
      if (!has_steps_) header_.read(number, line.text);
      LineMarks marks = mark_line(line.text);
      marks.is_cut = is_cut;
      if (marks.kind != LineKind::output || !has_groups_) read_ending(number, line, marks.kind);
      listener_.line(number, line.text, marks);
    }
  }
  has_text_ = has_text_ || !trim(line.text).empty();
  if (!line.stamp.empty()) last_stamp_ = line.stamp;
}

LineMarks JobReader::mark_line(std::string_view text) {
  // An action's groups and commands are its own business: it fails as a whole.
  const bool is_script = !step_.script.empty() || !has_groups_;
  const bool is_marked = (has_steps_ && text.starts_with(group_marker)) || text.starts_with("[command]");
  const LineKind kind = is_marked ? commands_.kind_of_command() : commands_.kind_of(text);
  if (is_script && starts_command(kind)) return {kind};
  return marks_of(text, has_groups_ ? Marking::raw : Marking::pasted);
}

void JobReader::read_ending(std::int64_t number, StampedText line, LineKind kind) {
  EndingSign sign;
  if (kind == LineKind::ending) {
    sign = runner_error(without("Error: ", without(error_marker, line.text)));
  } else if (kind == LineKind::error
                 ? step_.script.empty()
                 : !has_groups_ && line.text.starts_with("Error: ") && names_action(step_.header.text)) {
    // An action fails by writing an annotation of its own; a script always gets the runner's.
    sign.ending = StepEnding::error;
  } else if (line.text.starts_with("##[end-action ") && contains(line.text, ";conclusion=success")) {
    // The step of a composite action had continue-on-error.
    step_.ending = StepEnding::quiet;
  }
  if (sign.ending == StepEnding::quiet) return;

  step_.ended_at = parse_time(line.stamp.empty() ? last_stamp_ : line.stamp);
  if (sign.ending == StepEnding::interrupted && step_.ending != StepEnding::interrupted) {
    if (const auto before = parse_time(last_stamp_); before && step_.ended_at && !line.stamp.empty()) {
      step_.silent_seconds = std::chrono::floor<std::chrono::seconds>(*step_.ended_at - *before).count();
    }
  }
  step_.ending = std::max(step_.ending, sign.ending);
  step_.ending_line = number;
  if (sign.exit_code) step_.exit_code = sign.exit_code;
}

void JobReader::begin_step(LogLine header) {
  end_step();
  step_ = Step{.header = std::move(header)};
  echo_.reset();
  commands_ = {};
  has_steps_ = true;
}

void JobReader::end_step() {
  if (step_name_ != "UNKNOWN STEP") step_.name = step_name_;
  if (!step_.ended_at) step_.ended_at = parse_time(last_stamp_);
  if (step_.ending != StepEnding::quiet) step_.sandbox = sandbox_in(step_.header.text + '\n' + step_.script);
  step_.is_hosted = header_.runner().kind == "hosted";
  listener_.step_ended(step_);
}

void JobReader::finish() {
  release_held(false);
  if (!is_cleaning_up_) step_.ending = std::max(step_.ending, StepEnding::cut_short);
  end_step();
  listener_.job_ended({.name = name_.empty() ? header_.job_name() : name_,
                       .runner = header_.runner(),
                       .header = header_.lines(),
                       .is_excerpt = !header_.has_started(),
                       .is_queue_trace = header_.was_queued() && !header_.has_started() && !has_steps_});
}

}  // namespace redherring
