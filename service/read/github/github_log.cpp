#include "read/github/github_log.hpp"

#include "read/github/envelope.hpp"
#include "read/github/runner_lines.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

std::string_view without_trailing_blanks(std::string_view text) {
  while (text.ends_with(' ') || text.ends_with('\t')) text.remove_suffix(1);
  return text;
}

}  // namespace

FormatSign GithubLog::sign_in(std::string_view text) {
  const auto columns = split_columns(text);
  if (!split_stamp(text).stamp.empty() || (columns && !split_stamp(columns->rest).stamp.empty()))
    return FormatSign::stamp;
  text = trim(split_stamp(text).text);
  if (text.starts_with("Current runner version: ") || text.starts_with("Requested labels: "))
    return FormatSign::start;
  const bool is_marker = text.starts_with("##[") || text.starts_with("Run ") || text == "Post job cleanup." ||
                         marks_of(text, Marking::pasted).kind == LineKind::ending;
  return is_marker ? FormatSign::marker : FormatSign::none;
}

[[gnu::flatten]] void GithubLog::read(std::int64_t number, std::string_view text) {
  StampedText line = split_stamp(text);
  if (line.stamp.empty() || !has_bare_stamps_ || !job_ || job_->is_complete())
    return read_unusual(number, text, line);
  line.text = without_trailing_blanks(line.text);
  job_->read(number, line, splitter_.is_line_cut());
}

void GithubLog::read_unusual(std::int64_t number, std::string_view text, StampedText line) {
  std::optional<Columns> columns;
  if (line.stamp.empty() && count_ == JobCount::any && (has_columns_ || !has_bare_stamps_)) {
    columns = split_columns(text);
  }
  if (columns) {
    const StampedText rest = split_stamp(columns->rest);
    // `gh` gives the unstamped lines of a message its columns too, but any text may hold two tabs.
    if (!rest.stamp.empty() || (has_columns_ && job_ && columns->job == job_->name())) {
      line = rest;
      has_columns_ = true;
    } else {
      columns.reset();
    }
  } else if (!line.stamp.empty()) {
    has_bare_stamps_ = true;
  }

  line.text = without_trailing_blanks(line.text);

  if (!has_bare_stamps_ && !has_columns_ && page_numbers_.is_page_number(line.text)) return;

  if (job_ && count_ == JobCount::any) {
    const bool starts_job = columns
                                ? columns->job != job_->name()
                                : job_->is_complete() && (line.text.starts_with("Current runner version: ") ||
                                                          line.text.starts_with("Requested labels: "));
    if (starts_job) end_job();
  }
  if (!job_) {
    if (trim(line.text).empty()) return;
    job_.emplace(listener_, std::string(columns ? columns->job : ""));
  }
  if (columns) job_->enter_named_step(columns->step);
  job_->read(number, line, splitter_.is_line_cut());
}

void GithubLog::end_job() {
  if (job_) job_->finish();
  job_.reset();
}

}  // namespace redherring
