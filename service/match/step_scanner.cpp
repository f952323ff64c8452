#include "match/step_scanner.hpp"

#include <algorithm>
#include <limits>

#include <re2/re2.h>

namespace redherring {
namespace {

/// How far matching may look to either side of a line.
constexpr Position margin_lines = max_neighbour_lines + 4 * wrap_lines;
constexpr std::size_t max_margin_bytes = std::size_t{2} << 20;
constexpr Position tail_lines = 200;

/// The start of the margin that ends at `end`.
Position margin_before(Position end, const LineWindow& window) {
  Position first = std::max(end - margin_lines, window.begin());
  while (window.bytes(first, end) > max_margin_bytes) ++first;
  return first;
}

/// Whether the wait that starts at a match took most of the time limit, which is written as "1h30m0s".
bool used_up_time_limit(const Observation& wait, const Step& step) {
  if (step.follows_work) return false;
  if (!step.silent_seconds) return true;
  static const RE2 duration(R"((?:(\d{1,6})h)?(?:(\d{1,6})m)?(\d{1,6})(?:\.\d+)?s)");
  constexpr std::int64_t assumed_limit = 3600;
  std::string hours;
  std::string minutes;
  std::int64_t seconds = 0;
  const bool is_stated = RE2::FullMatch(std::string(value_of(wait.captures, "time_limit")), duration, &hours,
                                        &minutes, &seconds);
  const std::int64_t limit =
      is_stated ? std::stoll('0' + hours) * 3600 + std::stoll('0' + minutes) * 60 + seconds : assumed_limit;
  return 2 * *step.silent_seconds > limit;
}

}  // namespace

StepScanner::StepScanner(const Matcher& matcher, TextKind text, std::size_t batch_bytes,
                         const Baseline* baseline)
    : matcher_(matcher), text_(text), batch_bytes_(batch_bytes), baseline_(baseline) {}

[[gnu::flatten]] void StepScanner::add(std::int64_t number, std::string_view text, const LineMarks& marks) {
  if (marks.is_cut && step_.lost.cut_lines++ == 0) step_.lost.first_cut_line = number;
  const auto is_blank = [](char byte) { return byte == ' ' || byte == '\t'; };
  if (text.empty() || (is_blank(text.back()) && std::ranges::all_of(text, is_blank))) return;
  if (marks.is_usual) step_.came_with_usual_lines = true;
  if (!step_.ranks.fold(text, marks.kind, window_)) window_.append(number, text, marks);
  step_.unscanned_bytes += text.size() + 1;
  if (step_.unscanned_bytes >= batch_bytes_) scan_batch();
}

void StepScanner::add_gap(std::int64_t number, std::int64_t lines, bool has_command) {
  for (std::int64_t index = 0; index < std::min<std::int64_t>(lines, max_ends_within + 1); ++index) {
    window_.append(number, "-", {index == 0 && has_command ? LineKind::command : LineKind::remark});
    step_.unscanned_bytes += 2;
    if (step_.unscanned_bytes >= batch_bytes_) scan_batch();
  }
}

void StepScanner::scan_batch() {
  step_.unscanned_bytes = 0;
  scan_until(margin_before(window_.end(), window_));
  const Position first_needed = margin_before(step_.scanned, window_);
  step_.keeper.save_before(first_needed, window_);
  window_.drop_before(first_needed);
}

void StepScanner::scan_until(Position end) {
  if (end <= step_.scanned) return;
  const LineRange batch{step_.scanned, end - 1};
  if (baseline_ != nullptr) mark_usual_lines(*baseline_, batch, window_);
  messages_.update();
  LineMatcher lines(matcher_, messages_, text_);
  const std::vector<Matcher::Candidate> candidates = matcher_.candidates(messages_, step_.scanned, end);
  for (auto first = candidates.begin(); first != candidates.end();) {
    const auto next = std::find_if(first, candidates.end(), [&](const Matcher::Candidate& candidate) {
      return candidate.position != first->position;
    });
    scan_line({first, next}, lines);
    first = next;
  }
  record_progress(lines);
  step_.spans.follow_commands(end);
  if (baseline_ != nullptr || step_.came_with_usual_lines)
    step_.new_lines.follow(batch, window_, step_.keeper);
  step_.scanned = end;
}

void StepScanner::scan_line(Candidates candidates, LineMatcher& lines) {
  const Position position = candidates.front().position;
  bool may_show_progress = false;
  weighty_.clear();
  for (const Matcher::Candidate& candidate : candidates) {
    const auto seen = step_.seen_markers.find(matcher_.entries()[candidate.entry].signature);
    const Repetition repetition = seen != step_.seen_markers.end() ? seen->second : Repetition::weighty;
    if (repetition == Repetition::weighty) weighty_.push_back(candidate);
    may_show_progress = may_show_progress || repetition == Repetition::shows_progress;
  }

  if (std::vector<SignatureMatch> matches = lines.match(weighty_); !matches.empty()) {
    record_progress(lines);
    if (weighty_.size() < candidates.size()) matches = lines.match(candidates);
    record(position, matches);
  } else if (may_show_progress) {
    const Position earlier = step_.progress.empty() ? position : step_.progress.front().front().position;
    if (!step_.spans.are_of_one_runner(earlier, position)) record_progress(lines);
    step_.progress.push_back(candidates);
  }
}

void StepScanner::record_progress(LineMatcher& lines) {
  const auto tells = [&](Candidates candidates) {
    const std::vector<SignatureMatch> matches = lines.match(candidates);
    record(candidates.front().position, matches);
    return deciding_match(matches) != nullptr;
  };
  std::vector<Candidates>& progress = step_.progress;
  std::size_t first = 0;
  while (first < progress.size() && !tells(progress[first])) ++first;
  while (first + 1 < progress.size() && !tells(progress.back())) progress.pop_back();
  progress.clear();
}

void StepScanner::record(Position position, const std::vector<SignatureMatch>& matches) {
  if (matches.empty()) return;
  const auto span = step_.spans.follow(position, matches);
  for (const SignatureMatch& found : matches) {
    const Signature& signature = *found.signature;
    if (step_.observations.add(found, span, messages_)) step_.keeper.note_observation(position);
    if (signature.role == Role::marker && !step_.seen_markers.contains(&signature))
      step_.seen_markers[&signature] = repetition_of(signature);
    const bool is_harmless = signature.role == Role::harmless;
    if (!is_harmless && !signature.says_only_that_it_ended()) continue;
    for (Position line = found.match.first; line <= found.match.last; ++line)
      window_.note(line, is_harmless ? Familiarity::harmless : Familiarity::closing_words);
  }
}

bool StepScanner::may_hold_failed_try() {
  if (step_.scanned > 0) return true;
  if (window_.begin() == window_.end()) return false;
  messages_.update();
  const auto is_repeat = [&](Position one, Position next) { return window_.text(one) == window_.text(next); };
  return std::ranges::adjacent_find(window_.commands(), is_repeat) != window_.commands().end() ||
         matcher_.may_show_try(messages_);
}

StepObservations StepScanner::finish(const Step& step) {
  // What follows the runner's last word on a step belongs to steps without a header, such as the
  // one that prints the logs of service containers.
  const bool is_closed =
      !step.header.text.empty() && (step.exit_code || step.ending == StepEnding::interrupted);
  Position end = window_.end();
  while (is_closed && end > window_.begin() && window_.number(end - 1) > step.ending_line) --end;
  scan_until(end);
  step_.end = end;

  StepObservations result = step_.observations.take();
  while (is_closed && !result.observations.empty() &&
         result.observations.back().line.number > step.ending_line)
    result.observations.pop_back();
  if (!step.is_hosted)
    std::erase_if(result.observations,
                  [](const Observation& each) { return each.signature->needs_hosted_runner; });
  if (step.ending == StepEnding::interrupted) {
    std::erase_if(result.observations, [&](const Observation& each) {
      return each.signature->may_capture("time_limit") && !used_up_time_limit(each, step);
    });
  }
  const bool ends_with_runner = end > window_.begin() && (window_.number(end - 1) == step.ending_line ||
                                                          window_.kind(end - 1) == LineKind::ending);
  result.last = end - (ends_with_runner ? 2 : 1);
  step_.spans.finish(end, result);
  result.has_passed = step.ending == StepEnding::quiet;
  result.lost.cut_lines = step_.lost.cut_lines;
  result.lost.first_cut_line = step_.lost.first_cut_line;
  for (Position position = std::max(window_.begin(), end - tail_lines); position < end; ++position)
    result.tail.push_back(window_.line(position));
  result.new_lines =
      step_.new_lines.take(is_closed ? step.ending_line : std::numeric_limits<std::int64_t>::max());
  return result;
}

void StepScanner::reset() {
  window_.clear();
  messages_.release();
  step_ = {SpanTracker(window_)};
}

}  // namespace redherring
