#include "match/span_tracker.hpp"

#include <algorithm>
#include <utility>

#include "read/output/message.hpp"
#include "read/tests/pytest_ids.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

constexpr std::size_t max_parallel_tests = 1024;
constexpr std::size_t max_tests_not_passed = 10'000;
/// Of one step.
constexpr std::int64_t max_passes_kept = 20'000;
constexpr std::size_t max_outer_runs = 100;
constexpr std::size_t max_tries = 1000;
constexpr std::size_t max_output_lines = 30;
/// Once half of this is used, tests keep only a few lines each.
constexpr std::size_t max_output_bytes = std::size_t{1} << 20;
constexpr std::size_t few_output_lines = 3;

bool is_error(const SignatureMatch& found) {
  return found.signature->verdict && !found.is_doubtful;
}

/// What is left of a span's place once its inner test has ended.
Span around(const Span& span, Position first) {
  return {.name = {span.name.outer},
          .command = span.command,
          .outer = span.outer,
          .first = first,
          .is_interleaved = span.is_interleaved};
}

}  // namespace

std::string test_named_by(const SignatureMatch& found) {
  std::string test = value_of(found.test_captures, "test");
  if (test.empty()) test = value_of(found.test_captures, "ended_test");
  // pytest writes "Class.test" above a failure and "Class::test" in its summary.
  return found.signature->is_outer || !contains(test, "::") ? test : with_dots(test);
}

const SignatureMatch* deciding_match(const std::vector<SignatureMatch>& matches) {
  // A line that both ends a test and names one belongs to the one that it names.
  const SignatureMatch* deciding = nullptr;
  for (const SignatureMatch& found : matches) {
    const Signature& signature = *found.signature;
    const bool ends_test = signature.is_tally || (signature.role == Role::marker && signature.shows.empty() &&
                                                  !signature.starts_retry);
    const bool is_decided = deciding != nullptr && is_error(*deciding) && !test_named_by(*deciding).empty();
    if (!is_decided && (!test_named_by(found).empty() || (ends_test && deciding == nullptr)))
      deciding = &found;
  }
  return deciding;
}

Repetition repetition_of(const Signature& signature) {
  if (signature.role != Role::marker || signature.is_outer || signature.starts_captured_output ||
      signature.starts_retry || signature.may_capture("test_number"))
    return Repetition::weighty;
  const bool is_about_tests = signature.shows.empty() || signature.is_tally || signature.may_capture("test");
  return is_about_tests ? Repetition::shows_progress : Repetition::idle;
}

SpanTracker::SpanTracker(const LineWindow& window)
    : window_(&window), current_(std::make_shared<Span>(Span{.command = std::make_shared<CommandRun>()})) {}

std::shared_ptr<Span>& SpanTracker::span_of_line(Position position) {
  if (numbered_.empty()) return current_;
  const std::string_view text = window_->text(position);
  const auto number = parse_integer(text.substr(0, text.find(':')));
  const auto found = number ? numbered_.find(*number) : numbered_.end();
  return found != numbered_.end() ? found->second : current_;
}

void SpanTracker::keep_output(Span& span, LineRange lines, std::string_view label) {
  const std::size_t wanted = kept_bytes_ < max_output_bytes / 2 ? max_output_lines
                             : kept_bytes_ < max_output_bytes   ? few_output_lines
                                                                : 0;
  const Position first = std::max({lines.first, lines.last + 1 - max_neighbour_lines, window_->begin()});
  std::vector<OutputLine> output;
  for (Position position = lines.last; position >= first; --position) {
    if (!window_->text(position).starts_with(label) || window_->kind(position) == LineKind::ending) continue;
    if (span.outer) span.outer->has_output = true;
    if (output.size() == wanted) break;
    output.push_back({{window_->number(position), quote(window_->text(position))},
                      window_->kind(position),
                      window_->familiarity(position),
                      window_->is_usual(position)});
    kept_bytes_ += sizeof(OutputLine) + output.back().line.text.size();
  }
  span.output.insert(span.output.end(), output.rbegin(), output.rend());
}

void SpanTracker::replace(std::shared_ptr<Span>& span, Span next, bool was_closed) {
  span->last = next.first - 1;
  span->was_closed = was_closed;
  if (span->has_errors && !span->name.empty() && span == current_)
    keep_output(*span, {span->first + 1, span->last});
  span = std::make_shared<Span>(std::move(next));
}

void SpanTracker::follow_commands(Position end) {
  const std::vector<Position>& commands = window_->commands();
  for (auto next = std::ranges::lower_bound(commands, commands_end_); next != commands.end() && *next < end;
       ++next) {
    // A test runner's own lines tell its launches apart, and its summary is about all of them.
    if (current_->is_captured || (window_->kind(*next) == LineKind::first_output && last_test_line_ >= 0))
      continue;
    current_->command->last = *next - 1;
    const std::size_t echo = std::hash<std::string_view>()(window_->text(*next));
    if (std::exchange(last_echo_, echo) == echo && !current_->outer) note_try(*next);
    Span span = around(*current_, *next);
    const bool cleans_up = window_->kind(*next) == LineKind::clean_up;
    span.command = std::make_shared<CommandRun>(
        CommandRun{cleans_up ? span.command->first_line : window_->number(*next)});
    if (span.outer) span.outer->has_output = true;
    replace(current_, std::move(span), false);
  }
  commands_end_ = std::max(commands_end_, end);
}

void SpanTracker::note_try(Position position) {
  if (tries_.size() < max_tries) tries_.push_back(position);
}

void SpanTracker::start_try(Position position) {
  note_try(position);
  last_try_ = tally_ = position;
  current_->command->last = position - 1;
  replace(current_,
          {.command = std::make_shared<CommandRun>(CommandRun{window_->number(position)}), .first = position},
          false);
}

void SpanTracker::follow_outer_run(const SignatureMatch& deciding, Position position) {
  const std::string folder = value_of(deciding.test_captures, "test_folder");
  const auto number = parse_integer(value_of(deciding.test_captures, "test_number"));
  if (!run_ || !folder.empty() || (number && run_->first < tally_)) {
    run_ = std::make_shared<OuterRun>(OuterRun{position, last_try_, folder});
    if (runs_.size() < max_outer_runs) runs_.push_back(run_);
  }
  std::string passed = value_of(deciding.test_captures, "passed_test");
  if (passed_tests_ >= max_passes_kept) {
    run_->has_all_passes = false;
    return;
  }
  if (number && std::ssize(run_->started) < max_passes_kept) run_->started.insert(*number);
  if (!passed.empty()) run_->passed.insert(std::move(passed));
}

Span SpanTracker::next_outer_span(const SignatureMatch& deciding, Position position) {
  Span span{.name = {test_named_by(deciding)}, .command = current_->command, .first = position};
  if (const auto& ended = current_->outer) {
    // The commands that its output showed were its own.
    span.command = ended->command;
    span.command->last = not_ended;
    ended->was_closed = true;
    if (!current_->name.inner.empty()) ended->unfinished_test = current_->name.inner;
  }
  follow_outer_run(deciding, position);
  if (deciding.signature->is_tally) tally_ = position;
  if (const std::string passed = value_of(deciding.test_captures, "passed_test"); !passed.empty()) {
    ++passed_tests_;
    if (const auto run = not_passed_.extract(passed); run && run.mapped()->first > tally_)
      run.mapped()->has_passed = *run.mapped()->passed_in_the_end = true;
  }
  if (span.name.empty()) return span;

  if (not_passed_.size() == max_tests_not_passed) not_passed_.clear();
  std::shared_ptr<OuterTestRun>& run = not_passed_[span.name.outer];
  if (!run || !is_error(deciding)) {
    const bool is_retry = run && run->first > tally_;
    run = std::make_shared<OuterTestRun>(OuterTestRun{
        position, span.command, is_retry ? run->passed_in_the_end : std::make_shared<bool>(), run_});
  }
  span.outer = run;
  return span;
}

void SpanTracker::follow_test_number(const SignatureMatch& deciding, const Span& span) {
  const std::string label = value_of(deciding.test_captures, "test_number");
  const auto number = parse_integer(label);
  if (!number) {
    if (deciding.signature->is_outer && deciding.signature->is_tally) numbered_.clear();
    return;
  }
  if (const auto node = numbered_.extract(*number)) {
    Span& ended = *node.mapped();
    ended.last = span.first - 1;
    if (ended.outer && !ended.name.inner.empty()) ended.outer->unfinished_test = ended.name.inner;
    if (span.starts_with_failure && span.outer)
      keep_output(*current_, {span.outer->first, ended.last}, label + ": ");
  }
  if (numbered_.size() < max_parallel_tests && !is_error(deciding) && !span.name.empty()) {
    numbered_[*number] = std::make_shared<Span>(span);
    numbered_[*number]->is_interleaved = true;
  }
}

std::shared_ptr<const Span> SpanTracker::follow(Position position,
                                                const std::vector<SignatureMatch>& matches) {
  follow_commands(position + 1);
  std::shared_ptr<Span>& span = span_of_line(position);
  // A test that has failed is not what the step was stopped in.
  if (window_->kind(position) == LineKind::ending && span->starts_with_failure)
    replace(span, {.command = span->outer ? span->outer->command : span->command, .first = position}, false);

  for (const SignatureMatch& found : matches) {
    // What a test tries again is its own affair.
    if (!found.signature->starts_retry || span->outer || span->is_captured) continue;
    if (hints_at_try(*found.signature) && span->name.empty()) note_try(position);
    if (found.signature->role != Role::marker) continue;
    start_try(position);
    return current_;
  }

  const SignatureMatch* deciding = deciding_match(matches);
  if (deciding == nullptr) {
    span->has_errors = span->has_errors || std::ranges::any_of(matches, is_error);
    return span;
  }

  last_test_line_ = position;
  const Signature& signature = *deciding->signature;
  Span next = signature.is_outer ? next_outer_span(*deciding, position) : around(*span, position);
  if (!signature.is_outer) {
    next.is_captured = signature.starts_captured_output;
    next.name.inner = next.is_captured ? span->name.inner : test_named_by(*deciding);
    next.file = value_of(deciding->test_captures, "test_file");
    if (next.outer) next.outer->has_output = true;
  }
  next.has_errors = std::ranges::any_of(matches, is_error);
  next.starts_with_failure = is_error(*deciding) && !test_named_by(*deciding).empty();
  // Some runners give a test's result below its output.
  if (next.starts_with_failure && !signature.is_outer && next.name == span->name && !span->has_errors &&
      span == current_)
    keep_output(next, {span->first + 1, position - 1});
  replace(span, std::move(next), !signature.is_outer && signature.symptom != Symptom::exit);

  const std::shared_ptr<Span> result = span;
  if (!value_of(deciding->test_captures, "ended_test").empty()) {
    replace(span,
            signature.is_outer ? Span{.command = result->command, .first = position + 1}
                               : around(*result, position + 1),
            true);
  }
  follow_test_number(*deciding, *result);
  return result;
}

void SpanTracker::finish(Position end, StepObservations& step) {
  follow_commands(end);
  if (current_->outer && !current_->name.inner.empty())
    current_->outer->unfinished_test = current_->name.inner;
  if (current_->has_errors && !current_->name.empty()) keep_output(*current_, {current_->first + 1, end - 1});
  step.last_span = current_;
  step.tries = tries_;
  step.last_try = last_try_;
  step.last_test_line = last_test_line_;
  step.outer_runs = runs_;
  step.passed_tests = passed_tests_;
}

}  // namespace redherring
