#include "match/messages.hpp"

#include <algorithm>
#include <span>

#include <re2/re2.h>

#include "match/clue_search.hpp"
#include "needles/needle_filter.hpp"
#include "read/bytes/redact.hpp"
#include "read/output/message.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

/// Nothing wraps its text at fewer columns than this.
constexpr std::size_t min_wrapped_line_bytes = 30;
constexpr std::size_t max_capture_bytes = 300;

bool search(const Pattern& pattern, const Haystack& haystack, std::span<re2::StringPiece> groups) {
  // RE2 would go on to seek another line's start.
  const auto anchor =
      haystack.is_one_line && pattern.analysis().is_anchored ? RE2::ANCHOR_START : RE2::UNANCHORED;
  return pattern.regex().Match(haystack.text, haystack.from, haystack.text.size(), anchor, groups.data(),
                               static_cast<int>(groups.size()));
}

}  // namespace

Variables captures_of(const Pattern& pattern, const Match& match) {
  if (pattern.analysis().groups.empty()) return {};
  std::vector<re2::StringPiece> groups(static_cast<std::size_t>(pattern.regex().NumberOfCapturingGroups()) +
                                       1);
  search(pattern, match.haystack, groups);
  Variables captures;
  for (const auto& [group, name] : pattern.regex().CapturingGroupNames()) {
    const re2::StringPiece value = groups[static_cast<std::size_t>(group)];
    if (!value.empty())
      captures.emplace_back(name, shorten(redact(squeeze({value.data(), value.size()})), max_capture_bytes));
  }
  return captures;
}

void Messages::update() {
  constexpr std::size_t padding = NeedleFilter::padding;
  text_.end_at(text_.data());
  starts_.resize(static_cast<std::size_t>(end() - begin()) + 1);
  for (auto& searches : latest_) searches.clear();
  char* next =
      std::fill_n(text_.make_room(window_.bytes(begin(), end()) + 2 * padding + 1), padding + 1, '\n');
  auto start = starts_.begin();
  for (Position position = begin(), last = end(); position < last; ++position) {
    *start++ = static_cast<std::size_t>(next - text_.data());
    next = copy_message(window_.text(position), next);
    *next++ = '\n';
  }
  *start = static_cast<std::size_t>(next - text_.data());
  std::fill_n(next, padding, '\n');
}

void Messages::release() {
  text_.clear();
  if (text_.data() == nullptr) starts_ = std::vector<std::size_t>();
}

std::string_view Messages::framed(Position first, Position last) const {
  return {start(first) - 1, start(last + 1)};
}

Position Messages::line_of(const char* byte, Position near) const {
  while (near > begin() && byte < start(near)) --near;
  while (near + 1 < end() && byte >= start(near + 1)) ++near;
  return near;
}

bool Messages::may_break_before(Position position, const Pattern& pattern) const {
  const char* const line_feed = start(position) - 1;
  for (const Joint& joint : pattern.analysis().joints) {
    if (joint.stands_at(line_feed)) return true;
  }
  return false;
}

LineRange Messages::reach(Position position, Position lines) const {
  const auto may_continue = [&](Position line) {
    return line >= begin() && line + 1 < end() && window_.text(line).size() >= min_wrapped_line_bytes;
  };
  LineRange range{position, position};
  while (position - range.first < lines && may_continue(range.first - 1)) --range.first;
  while (range.last - position < lines && may_continue(range.last)) ++range.last;
  return range;
}

Haystack Messages::within(Position position) const {
  return {{start(position), start(position + 1) - 1}, 0, position, true};
}

Haystack Messages::across(LineRange lines) const {
  const char* const end = start(lines.last + 1) - 1;
  if (reach(lines.first, 1).first == lines.first) return {{start(lines.first), end}, 0, lines.first};
  // A pattern that starts with a space may take the break ahead of the first line for it.
  return {{start(lines.first) - 2, end}, 1, lines.first};
}

std::optional<std::string_view> Messages::first_match(const Pattern& pattern,
                                                      const Haystack& haystack) const {
  const std::string_view text = haystack.text.substr(haystack.from);
  if (!fits_clues(pattern.analysis().clues, {text.begin() - 1, text.end() + 1})) return std::nullopt;
  const auto [place, is_new] = latest_.at(haystack.is_one_line ? 1 : 0).try_emplace(&pattern);
  Search& latest = place->second;
  if (is_new || latest.haystack.from != haystack.from || latest.haystack.text != haystack.text) {
    latest = {haystack};
    if (re2::StringPiece matched; search(pattern, haystack, {&matched, 1}))
      latest.matched.emplace(matched.data(), matched.size());
  }
  if (!latest.matched) return std::nullopt;
  return haystack.text.substr(
      static_cast<std::size_t>(latest.matched->begin() - latest.haystack.text.begin()),
      latest.matched->size());
}

std::optional<Match> Messages::locate(const Pattern& pattern, const Haystack& haystack) const {
  const auto matched = first_match(pattern, haystack);
  if (!matched) return std::nullopt;
  std::string_view text = trim(*matched);
  if (text.empty()) text = {std::max(text.data(), start(haystack.first)), 0};
  const Position first = line_of(text.begin(), haystack.first);
  const Position last = line_of(text.end(), first);
  return Match{first, last, static_cast<std::size_t>(text.begin() - start(first)),
               static_cast<std::size_t>(text.end() - start(last)), haystack};
}

bool Messages::may_match_on(const Pattern& pattern, Position position) const {
  return may_wrap_at(position, pattern) || fits_clues(pattern.analysis().clues, framed(position, position));
}

bool Messages::holds(const Pattern& pattern, LineRange lines) const {
  return first_match(pattern, across(lines)).has_value();
}

std::optional<Match> Messages::next_match(const Pattern& pattern, LineRange lines) const {
  return locate(pattern, across(lines));
}

std::optional<Match> Messages::match_from(const Pattern& pattern, Position position) const {
  if (auto match = locate(pattern, within(position))) return match;
  if (!may_wrap_at(position, pattern)) return std::nullopt;
  const Haystack haystack = across({position, reach(position, max_breaks(pattern)).last});
  auto match = locate(pattern, haystack);
  return match && match->first == position ? match : std::nullopt;
}

std::optional<Match> Messages::match_on(const Pattern& pattern, Position position) const {
  if (auto match = locate(pattern, within(position))) return match;
  if (!may_wrap_at(position, pattern)) return std::nullopt;
  // A match that lies wholly on earlier lines is not the one sought, so look again behind it.
  for (LineRange lines = reach(position, std::min(max_breaks(pattern), wrap_lines));
       lines.first <= position;) {
    auto match = locate(pattern, across(lines));
    if (!match || match->first > position) break;
    if (match->last >= position) return match;
    lines.first = match->first + 1;
  }
  return std::nullopt;
}

}  // namespace redherring
