#include "match/observation_set.hpp"

#include <algorithm>
#include <utility>

#include <re2/re2.h>

#include "match/fix_conditions.hpp"
#include "match/span_tracker.hpp"
#include "read/output/error_stack.hpp"
#include "read/output/hosts.hpp"
#include "read/output/message.hpp"
#include "read/output/run_lines.hpp"

namespace redherring {
namespace {

constexpr std::size_t max_observation_bytes = std::size_t{8} << 20;
/// However full the set is, a signature that has matched less often than this finds room.
constexpr std::size_t guaranteed_observations = 2;
/// A signature's further observations go without the lines around them.
constexpr std::size_t observations_in_full = 100;
/// Of one signature, in the tests of one name and outside all tests.
constexpr std::size_t max_in_one_test = 32;
constexpr std::size_t max_outside_tests = 200;
/// Of one signature, in one test or command.
constexpr std::size_t max_recent = 8;
constexpr std::int64_t max_repeats_read_for_hosts = 256;
constexpr std::size_t max_hosts = 256;
constexpr std::size_t max_joined_bytes = 300;

void add_hosts(Observation& observation, std::string_view text) {
  for (NamedHost& host : find_hosts(text)) {
    if (observation.hosts.size() < max_hosts) add_host(observation.hosts, std::move(host));
  }
}

void add_hosts(Observation& observation, Position position, const LineWindow& window) {
  add_hosts(observation, window.text(position));
  if (const Copies* copies = window.copies(position)) {
    for (const std::string& tag : copies->tags) add_hosts(observation, tag);
  }
}

std::int64_t times_printed(Position position, const LineWindow& window) {
  const Copies* copies = window.copies(position);
  return 1 + (copies != nullptr ? copies->count : 0);
}

LogLine quote_match(const Match& match, const LineWindow& window) {
  return {window.number(match.first), quote(window.text(match.first), match.begin)};
}

void add_stack(Observation& observation, const SignatureMatch& found, const LineWindow& window) {
  const Position own = found.match.first;
  const auto line_above = [&](std::size_t distance) {
    const Position position = own - static_cast<Position>(distance);
    return position >= window.begin() ? std::optional(window.text(position)) : std::nullopt;
  };
  for (const std::size_t distance : errors_above(line_above))
    observation.headings.push_back(own - static_cast<Position>(distance));
  std::vector<Position>& stack = observation.stack = observation.headings;
  for (Position wrapped = own + 1; wrapped <= found.match.last; ++wrapped) stack.push_back(wrapped);
  for (const auto [neighbour, position] : found.neighbours) stack.push_back(position);
}

/// Julia prints an exception's frames below it, and they are no sign that the program went on. 0 without any.
Position end_of_frames(const Match& match, const LineWindow& window) {
  static const RE2 frame(R"(^\s*(?:\[\d+\] |@ |in expression starting at ))");
  constexpr Position max_lines_of_message = 4;
  const Position end = std::min(window.end(), match.first + max_neighbour_lines);
  Position last = match.last + 1;
  for (; last < end && !window.text(last).ends_with("Stacktrace:"); ++last) {
    if (last == match.last + max_lines_of_message) return 0;
  }
  if (last >= end) return 0;
  while (last + 1 < end && RE2::PartialMatch(window.text(last + 1), frame)) ++last;
  return last;
}

/// Joins a wrapped message, and adds the lines that the signature quotes or requires.
void add_context(Observation& observation, const SignatureMatch& found, const LineWindow& window,
                 bool is_in_full) {
  const Match& match = found.match;
  Position next = match.first + 1;
  for (; next <= match.last; ++next) {
    const std::string rest = quote(message_of(window.text(next)));
    if (observation.line.text.size() + rest.size() >= max_joined_bytes) break;
    observation.line.text += ' ' + rest;
  }
  // What an assertion quotes tells it from another.
  const bool is_assertion = observation.role() == Role::cause && observation.verdict() == Verdict::code;
  if (!is_in_full && !is_assertion) return;

  add_hosts(observation, match.first, window);
  std::vector<Position> context;
  for (const auto [neighbour, position] : found.neighbours) {
    if (position < match.first || position >= next) context.push_back(position);
  }
  for (; next <= match.last + found.signature->quote && next < window.end(); ++next) {
    // It may be about another test.
    if (is_run_fact(window.text(next))) break;
    context.push_back(next);
  }
  for (const Position position : context) {
    observation.context.push_back({window.number(position), quote(window.text(position))});
    add_hosts(observation, position, window);
  }
}

Observation observe(const SignatureMatch& found, const Messages& messages, bool is_in_full) {
  const LineWindow& window = messages.window();
  const Match& match = found.match;
  Observation observation{
      .signature = found.signature,
      .first = match.first,
      .last = match.last,
      .count = times_printed(match.first, window),
      .line = quote_match(match, window),
      .captures = found.test_captures.empty() ? captures_of(found, messages) : found.test_captures,
      .names_test = !found.is_doubtful && !test_named_by(found).empty(),
      .is_doubtful = found.is_doubtful,
      .is_certain = found.is_certain,
      .is_usual = window.is_usual(match.first)};
  // The span has them.
  std::erase_if(observation.captures, [](const auto& capture) {
    return capture.first == "test" || capture.first == "test_number";
  });
  observation.captures.shrink_to_fit();
  LineRange& required = observation.required = {match.first, match.first};
  for (const auto [neighbour, position] : found.neighbours) {
    if (!neighbour->is_optional && neighbour->exit_codes.empty())
      required = {std::min(required.first, position), std::max(required.last, position)};
  }
  add_context(observation, found, window, is_in_full);
  if (is_in_full) {
    observation.unsuited_fixes = find_unsuited_fixes(found, messages);
  } else {
    for (const FixCondition& condition : found.signature->fix_conditions)
      observation.unsuited_fixes.push_back(condition.fix);
  }
  if (observation.is_error() && observation.verdict() != Verdict::code) {
    add_stack(observation, found, window);
    observation.last_echo = end_of_frames(found.match, window);
  }
  return observation;
}

std::size_t bytes_of(const Observation& observation) {
  std::size_t bytes = sizeof observation + observation.line.text.size();
  for (const LogLine& line : observation.context) bytes += sizeof line + line.text.size();
  for (const auto& capture : observation.captures) bytes += sizeof capture + capture.second.size();
  return bytes + (observation.names_test ? sizeof(Span) + sizeof(OuterTestRun) : 0);
}

/// Two errors in the code are one only if they are worded alike: a fault may account for just one of them.
std::size_t wording_of(const SignatureMatch& found, const Messages& messages) {
  const Signature& signature = *found.signature;
  const bool is_about_code = signature.verdict == Verdict::code || signature.role == Role::blocker;
  if (!is_about_code || signature.symptom == Symptom::crash) return 0;
  std::string letters(messages.framed(found.match.first, found.match.first)
                          .substr(signature.role == Role::blocker ? 0 : found.match.begin + 1));
  std::erase_if(letters, [](char byte) { return byte < 'A'; });
  letters += value_of(found.test_captures, "test_file");
  letters += {found.is_doubtful ? '?' : '.', found.is_certain ? '!' : '.'};
  return std::hash<std::string>()(letters);
}

bool is_same_place(const Span& one, const Span& other) {
  return one.command == other.command && one.outer == other.outer && one.is_captured == other.is_captured &&
         one.name == other.name;
}

}  // namespace

bool ObservationSet::take_room(OfSignature& earlier, const Span& span) const {
  if (earlier.count >= guaranteed_observations && bytes_ >= max_observation_bytes) return false;
  std::size_t& count =
      earlier.count_by_test[std::hash<std::string>()(span.name.outer + '\n' + span.name.inner)];
  return ++count <= (span.name.empty() ? max_outside_tests : max_in_one_test);
}

bool ObservationSet::only_restates_common_fault(const SignatureMatch& found, const Span& span) const {
  const Signature& signature = *found.signature;
  return common_fault_ != nullptr && common_fault_->span.get() == &span &&
         signature.role == Role::consequence && signature.verdict != Verdict::code &&
         signature.symptom.value_or(Symptom::exit) == Symptom::exit && found.test_captures.empty() &&
         found.match.first <=
             std::max(common_fault_->last, common_fault_->last_echo) + common_fault_->signature->ends_within;
}

bool ObservationSet::add(const SignatureMatch& found, const std::shared_ptr<const Span>& span,
                         const Messages& messages) {
  const Signature& signature = *found.signature;
  const Match& match = found.match;
  result_.stacks.insert(signature.shows.begin(), signature.shows.end());
  // Outside tests, the SpanTracker has noted a hint at another try.
  if (signature.role == Role::marker || (hints_at_try(signature) && span->name.empty())) {
    result_.markers.insert(&signature);
    return false;
  }

  if (only_restates_common_fault(found, *span)) {
    common_fault_->last_echo = match.last;
    return false;
  }

  OfSignature& earlier = by_signature_[&signature];
  std::vector<Recent>& recent = earlier.recent;
  const bool is_harmless = signature.role == Role::harmless;
  if (!is_harmless && !recent.empty() && !is_same_place(*recent.back().observation->span, *span))
    recent.clear();
  const std::size_t wording = wording_of(found, messages);
  auto repeated = std::ranges::find_if(recent, [&](const Recent& each) {
    return is_harmless ||
           (each.wording == wording && match.first - each.observation->last <= default_reach_lines);
  });
  if (repeated == recent.end() && recent.size() == max_recent && wording != 0) {
    // Nothing accounts for so many different errors.
    repeated = recent.end() - 1;
    repeated->observation->is_certain = true;
  }

  if (repeated != recent.end()) {
    Observation& observation = *repeated->observation;
    // A harmless match that is wrapped is noticed from each of its lines.
    if (match.first > observation.last) observation.count += times_printed(match.first, messages.window());
    observation.last = std::max(observation.last, match.last);
    // Lines that differ only in their numbers are one observation, and "0 errors" is not "3 errors".
    if (!messages.window().is_usual(match.first) && std::exchange(observation.is_usual, false) &&
        signature.role == Role::blocker)
      observation.line = quote_match(match, messages.window());
    if (!observation.names_test) observation.span = span;
    if (earlier.count > observations_in_full) return false;
    if (repeated->patterns.insert(found.pattern).second)
      observation.context.push_back(quote_match(match, messages.window()));
    if (observation.count <= max_repeats_read_for_hosts)
      add_hosts(observation, match.first, messages.window());
    return false;
  }

  if (!take_room(earlier, *span)) {
    result_.lost.first_dropped_error = std::min(result_.lost.first_dropped_error, match.first);
    return false;
  }
  Observation& observation =
      result_.observations.emplace_back(observe(found, messages, ++earlier.count <= observations_in_full));
  observation.span = span;
  bytes_ += bytes_of(observation);
  if (earlier.count > observations_in_full && signature.names_fault() && !span->name.empty())
    common_fault_ = &observation;
  if (recent.size() == max_recent) recent.erase(recent.begin());
  recent.push_back({&observation, wording, {found.pattern}});
  return true;
}

}  // namespace redherring
