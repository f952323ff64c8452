#include "read/batch/launches.hpp"

#include <algorithm>
#include <cstring>
#include <limits>
#include <unordered_set>

#include <re2/re2.h>

#include "read/output/line_hash.hpp"
#include "read/output/run_lines.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

/// With no closing words after them, so many lines are not a launch's last.
constexpr std::size_t max_late_lines = 150;
/// Hundreds of ranks can each print a stack between two closing lines.
constexpr std::size_t max_held_launch_bytes = std::size_t{512} << 10;
constexpr std::size_t max_task_ranges = 4096;
constexpr int max_banner_lines = 30;

using Closing = LaunchSplitter::Closing;

/// Every line of every log comes through here.
bool may_close_launch(std::string_view text, const LineMarks& marks) {
  const char first = text.empty() ? ' ' : text.front();
  return marks.batch_state || first == 's' || first == 'm' || first == 'o' || first == 'p' || first == '=';
}

bool may_be_slurms(std::string_view text, const LineMarks& marks) {
  return marks.batch_state || text.starts_with("srun: ") || text.starts_with("slurmstepd");
}

Closing read_slurm_closing(std::string_view text) {
  static const RE2 ended(R"(^srun: error: \S+: tasks? ([\d,-]+): (?:Exited with exit code (\d{1,3}))?)");
  static const RE2 range(R"((\d{1,9})(?:-(\d{1,9}))?,?)");
  if (contains(text, "*** JOB ")) return {.stops_job = true};
  if (contains(text, "Application launch failed"))
    return {.tasks = {{0, std::numeric_limits<std::int64_t>::max()}}};
  Closing closing;
  re2::StringPiece list;
  std::string code;
  if (!RE2::PartialMatch(text, ended, &list, &code)) return closing;
  closing.exit_code = parse_integer(code);
  std::int64_t first = 0;
  for (std::string last; RE2::Consume(&list, range, &first, &last);)
    closing.tasks.emplace_back(first, parse_integer(last).value_or(first));
  return closing;
}

/// The first line of the box with which Open MPI's launcher or Hydra ends a launch that failed.
bool starts_banner(std::string_view text) {
  static const RE2 banner(
      R"(^(?:(?:mpirun|mpiexec|orterun|prterun)\S* (?:noticed that|detected that|has exited due)|= +BAD TERMINATION))");
  return (text.starts_with('=') || contains(text.substr(0, 8), "run") || text.starts_with("mpiexec")) &&
         RE2::PartialMatch(text, banner);
}

bool is_rest_of_closing(std::string_view text) {
  static const RE2 closing(
      R"(^(?:srun|slurmstepd\S*): .*(?:Terminat|Job step aborted|CANCELLED AT|oom.kill|SIGCONT|forcing job|Timed out waiting))"
      R"(|^YOUR APPLICATION TERMINATED|^This typically refers to|^Please see the FAQ page|help (?:message|/ error messages))");
  return RE2::PartialMatch(text, closing);
}

/// `follows_output` is whether a program printed something between the two.
bool is_of_another_launch(const Closing& next, const Closing& closed, bool follows_output) {
  const auto has_ended_before = [&](const auto& range) {
    return range.first <= next.tasks.front().second && next.tasks.front().first <= range.second;
  };
  if (next.has_banner) return closed.has_banner;
  // The job was requeued, or what the script ran next took the rest of its time.
  if (next.stops_job) return follows_output && (closed.stops_job || closed.exit_code);
  return std::ranges::any_of(closed.tasks, has_ended_before) ||
         (follows_output && next.exit_code && closed.exit_code && next.exit_code != closed.exit_code);
}

/// Of a text whose lines each end in a line feed.
std::string_view last_lines_of(std::string_view text, std::size_t count) {
  std::size_t start = text.size();
  for (; count > 0 && start > 0; --count) {
    const auto* const line_feed = static_cast<const char*>(memrchr(text.data(), '\n', start - 1));
    start = line_feed != nullptr ? static_cast<std::size_t>(line_feed + 1 - text.data()) : 0;
  }
  return text.substr(start);
}

}  // namespace

[[gnu::flatten]] void LaunchSplitter::line(std::int64_t number, std::string_view text,
                                           const LineMarks& marks) {
  const bool is_ordinary =
      marks.kind == LineKind::output && closed_.empty() && !may_close_launch(text, marks);
  if (!is_ordinary) return read(number, text, marks);
  pass_on(number, text, marks);
}

void LaunchSplitter::read(std::int64_t number, std::string_view text, const LineMarks& marks) {
  if (!is_programs(marks.kind) || (!closed_.empty() && starts_next_try(text))) {
    if (marks.kind != LineKind::remark) end_launch();
    return held_.empty() ? listener_.line(number, text, marks) : hold(number, text, marks);
  }
  if (banner_lines_left_ > 0) {
    const bool is_last = text.starts_with("-----") || text.starts_with("=====");
    banner_lines_left_ = is_last ? 0 : banner_lines_left_ - 1;
    return pass_on(number, text, marks);
  }
  const Closing closing =
      may_be_slurms(text, marks) ? read_slurm_closing(text) : Closing{.has_banner = starts_banner(text)};
  if (!closing.empty()) {
    held_.push_back({{number, std::string(text)}, marks});
    return close_launch(closing);
  }
  // A blank line cannot carry a launch's mark.
  if (closed_.empty() || (held_.empty() && (text.empty() || is_rest_of_closing(text))))
    return pass_on(number, text, marks);
  hold(number, text, marks);
}

void LaunchSplitter::hold(std::int64_t number, std::string_view text, const LineMarks& marks) {
  held_.push_back({{number, std::string(text)}, marks});
  held_bytes_ += sizeof(KeptLine) + text.size();
  if (held_bytes_ < max_held_launch_bytes) return;
  if (closed_.stops_job) return release(false);
  end_launch();
}

void LaunchSplitter::close_launch(const Closing& closing) {
  const bool is_another = is_of_another_launch(closing, closed_, held_.size() > 1);
  release(is_another && holds_new_line());
  if (is_another) closed_ = {};
  if (closed_.tasks.size() < max_task_ranges)
    std::ranges::copy(closing.tasks, std::back_inserter(closed_.tasks));
  if (!closing.tasks.empty()) closed_.exit_code = closing.exit_code;
  closed_.has_banner = closed_.has_banner || closing.has_banner;
  closed_.stops_job = closed_.stops_job || closing.stops_job;
  if (closing.has_banner) banner_lines_left_ = max_banner_lines;
}

void LaunchSplitter::end_launch() {
  // What follows the scheduler's word is the wreckage of the job, however long.
  release((held_.size() >= max_late_lines || held_bytes_ >= max_held_launch_bytes) && !closed_.stops_job);
  closed_ = {};
  banner_lines_left_ = 0;
}

void LaunchSplitter::step_ended(const Step& step) {
  // In a step that passed, what follows a failed launch is its next try, which is told in other ways.
  if (step.ending == StepEnding::quiet) release(false);
  end_launch();
  listener_.step_ended(step);
}

void LaunchSplitter::job_ended(const JobOutline& job) {
  latest_.clear();
  listener_.job_ended(job);
}

bool LaunchSplitter::holds_new_line() const {
  std::unordered_set<LineHash> known;
  const std::string_view latest = last_lines_of(latest_.text(), max_late_lines);
  for (const std::string_view text : split(latest.substr(0, latest.size() - 1), '\n'))
    known.insert(hash_of_line(text));
  return std::ranges::any_of(held_, [&](const KeptLine& each) {
    return !each.line.text.empty() && !known.contains(hash_of_line(each.line.text));
  });
}

void LaunchSplitter::release(bool is_new_launch) {
  if (is_new_launch && held_.front().marks.kind == LineKind::output)
    held_.front().marks.kind = LineKind::first_output;
  for (const KeptLine& each : held_) pass_on(each.line.number, each.line.text, each.marks);
  held_.clear();
  held_bytes_ = 0;
}

void LaunchSplitter::forget_early_lines() {
  constexpr std::size_t spare_bytes = std::size_t{128} << 10;
  latest_.drop_front(latest_.size() - last_lines_of(latest_.text(), max_late_lines).size());
  max_latest_bytes_ = 2 * latest_.size() + spare_bytes;
}

void LaunchSplitter::pass_on(std::int64_t number, std::string_view text, const LineMarks& marks) {
  if (latest_.size() > max_latest_bytes_) [[unlikely]]
    forget_early_lines();
  latest_.append_line(text);
  listener_.line(number, text, marks);
}

}  // namespace redherring
