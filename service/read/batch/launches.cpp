#include "read/batch/launches.hpp"

#include <algorithm>
#include <unordered_set>

#include <re2/re2.h>

#include "read/output/line_hash.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

constexpr std::size_t max_late_lines = 150;
constexpr std::size_t max_task_ranges = 4096;
constexpr int max_banner_lines = 30;

using TaskRanges = std::vector<std::pair<std::int64_t, std::int64_t>>;

TaskRanges tasks_ended_by(std::string_view text) {
  static const RE2 ended(R"(srun: error: \S+: tasks? ([\d,-]+): )");
  static const RE2 range(R"((\d{1,9})(?:-(\d{1,9}))?,?)");
  TaskRanges ranges;
  re2::StringPiece list;
  if (!RE2::PartialMatch(text, ended, &list)) return ranges;
  std::int64_t first = 0;
  for (std::string last; RE2::Consume(&list, range, &first, &last);)
    ranges.emplace_back(first, parse_integer(last).value_or(first));
  return ranges;
}

/// The first line of the box with which Open MPI's launcher or Hydra ends a launch that failed.
bool starts_banner(std::string_view text) {
  static const RE2 banner(
      R"(^(?:(?:mpirun|mpiexec|orterun|prterun)\S* (?:noticed that|detected that|has exited due)|= +BAD TERMINATION))");
  return !text.empty() && contains("mop=", text.substr(0, 1)) && RE2::PartialMatch(text, banner);
}

bool is_rest_of_closing(std::string_view text) {
  static const RE2 closing(
      R"(Terminat|Job step aborted|CANCELLED AT|oom.kill|SIGCONT|forcing job|Timed out waiting)");
  return RE2::PartialMatch(text, closing);
}

}  // namespace

void LaunchSplitter::add(std::int64_t number, std::string_view text, const LineMarks& marks, bool is_slurms) {
  // A blank line cannot carry a launch's mark.
  if (held_.empty() && text.empty()) return listener_.line(number, text, marks);
  if (banner_lines_left_ > 0) {
    const bool is_last = text.starts_with("-----") || text.starts_with("=====");
    banner_lines_left_ = is_last ? 0 : banner_lines_left_ - 1;
    return pass_on(number, text, marks);
  }
  const TaskRanges tasks = is_slurms ? tasks_ended_by(text) : TaskRanges();
  const bool is_banner = starts_banner(text);
  const bool has_ended = has_banner_ || !ended_tasks_.empty();
  if (tasks.empty() && !is_banner && (!has_ended || (is_slurms && held_.empty() && is_rest_of_closing(text))))
    return pass_on(number, text, marks);

  held_.push_back({{number, std::string(text)}, marks});
  if (tasks.empty() && !is_banner) {
    if (held_.size() < max_late_lines) return;
    release(true);
    ended_tasks_.clear();
    has_banner_ = false;
    return;
  }
  const auto has_ended_before = [&](const auto& range) {
    return range.first <= tasks.front().second && tasks.front().first <= range.second;
  };
  const bool is_another = is_banner ? has_banner_ : std::ranges::any_of(ended_tasks_, has_ended_before);
  release(is_another && holds_new_line());
  if (is_another) ended_tasks_.clear();
  has_banner_ = is_banner || (has_banner_ && !is_another);
  if (ended_tasks_.size() < max_task_ranges)
    ended_tasks_.insert(ended_tasks_.end(), tasks.begin(), tasks.end());
  if (is_banner) banner_lines_left_ = max_banner_lines;
}

bool LaunchSplitter::holds_new_line() const {
  std::unordered_set<LineHash> known;
  for (const std::string& text : latest_) known.insert(hash_of_line(text));
  return std::ranges::any_of(held_, [&](const KeptLine& each) {
    return !each.line.text.empty() && !known.contains(hash_of_line(each.line.text));
  });
}

void LaunchSplitter::release(bool is_new_launch) {
  if (is_new_launch && held_.front().marks.kind == LineKind::output)
    held_.front().marks.kind = LineKind::first_output;
  for (const KeptLine& each : held_) pass_on(each.line.number, each.line.text, each.marks);
  held_.clear();
}

void LaunchSplitter::pass_on(std::int64_t number, std::string_view text, const LineMarks& marks) {
  if (latest_.size() < max_late_lines) latest_.emplace_back();
  latest_[passed_++ % max_late_lines] = text;
  listener_.line(number, text, marks);
}

}  // namespace redherring
