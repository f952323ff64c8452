#include "read/gitlab/gitlab_log.hpp"

#include <utility>

#include <re2/re2.h>

#include "util/text.hpp"

namespace redherring {
namespace {

/// A browser that shows the raw trace drops each ESC, or shows a sign for it, and leaves the rest.
bool shows_bare_colours(std::string_view text) {
  return contains(text, "[0K") || contains(text, "[0;m");
}

void drop_bare_colours(std::string& text) {
  static const RE2 colour(R"([\x{FFFD}\x{241B}]?\[(?:0K|[\d;]+m))");
  RE2::GlobalReplace(&text, colour, "");
}

/// Whether it is a trace's first line, with the number that the page gives it in front.
bool is_numbered_start(std::string_view text) {
  return text.starts_with('1') && is_trace_start(trim(text.substr(1)));
}

}  // namespace

GitlabLog::GitlabLog(TranscriptListener& listener, JobCount count, const LineSplitter& splitter)
    : listener_(listener),
      count_(count),
      joiner_(splitter, [this](TraceLine&& line) { read_joined(std::move(line)); }) {}

FormatSign GitlabLog::sign_in(std::string_view text, std::string_view uncleaned) {
  if (split_trace_prefix(text)) return FormatSign::stamp;
  std::string plain;
  if (shows_bare_colours(text)) {
    drop_bare_colours(plain = text);
    text = plain;
  }
  text = trim(text);
  if (is_trace_start(text) || is_numbered_start(text)) return FormatSign::start;
  // Any program may say "Job succeeded" or "Restoring cache".
  const auto ending = trace_ending(text);
  const auto heading = stage_of_heading(text);
  const auto marker = find_section_marker(text);
  const bool is_marker = (ending && ending->ending != StepEnding::quiet) || heading == TraceStage::script ||
                         heading >= TraceStage::upload_on_success ||
                         (marker && stage_of_section(marker->name)) ||
                         (text.starts_with("$ ") && is_green_echo(uncleaned));
  return is_marker ? FormatSign::marker : FormatSign::none;
}

void GitlabLog::read_joined(TraceLine line) {
  has_bare_colours_ = has_bare_colours_ || shows_bare_colours(line.text);
  if (has_bare_colours_) {
    line.is_green = line.is_green || is_green_echo(line.text);
    drop_bare_colours(line.text);
  }
  if (line.stamp.empty() && !drop_page_number(line.text)) return;

  const std::string_view text = trim(line.text);
  if (job_ && count_ == JobCount::any && job_->is_complete() && is_trace_start(text)) {
    job_->finish();
    job_.reset();
  }
  if (!job_ && text.empty()) return;
  if (!job_) job_.emplace(listener_);
  job_->read(std::move(line));
}

bool GitlabLog::drop_page_number(std::string& text) {
  // A folded section leaves a gap, and a line may start with digits of its own.
  static const RE2 leading(R"(\s*(\d{1,7}) ?(.*))");
  if (leading_number_ == 0 && !is_numbered_start(trim(text)))
    return !page_numbers_.is_page_number(trim(text));
  std::string digits;
  std::string rest;
  if (!RE2::FullMatch(text, leading, &digits, &rest) || digits.starts_with('0')) return true;
  const std::string next = std::to_string(leading_number_ + 1);
  const std::size_t length = digits.starts_with(next) ? next.size() : digits.size();
  const std::int64_t number = parse_integer(digits.substr(0, length)).value_or(0);
  if (number <= leading_number_) return true;
  leading_number_ = number;
  text = length == digits.size() ? rest : std::string(trim(text).substr(length));
  return true;
}

void GitlabLog::end_job() {
  joiner_.flush();
  if (job_) job_->finish();
  job_.reset();
}

}  // namespace redherring
