#include "match/line_matcher.hpp"

#include <algorithm>
#include <tuple>

#include "read/output/run_lines.hpp"

namespace redherring {
namespace {

/// A distant neighbour is first sought in this many lines at once.
constexpr Position block_lines = 16;

bool overlap(const Match& left, const Match& right) {
  return std::tie(left.first, left.begin) < std::tie(right.last, right.end) &&
         std::tie(right.first, right.begin) < std::tie(left.last, left.end);
}

std::optional<Match> match_of(const Matcher::Entry& entry, Position position, const Messages& messages) {
  if (entry.pattern == nullptr) {
    const LineMarks marks = messages.window().marks(position);
    const bool is_listed = includes(entry.signature->exit_codes, marks.exit_code) ||
                           std::ranges::count(entry.signature->batch_states, marks.batch_state) > 0;
    return is_listed ? std::optional(Match{position, position}) : std::nullopt;
  }
  // A harmless message cancels errors on each of its lines.
  return entry.signature->role == Role::harmless ? messages.match_on(*entry.pattern, position)
                                                 : messages.match_from(*entry.pattern, position);
}

/// Many lines read like a message that only the line above them makes one. That line is the quicker to try.
bool lacks_line_above(const Signature& signature, Position position, const Messages& messages) {
  if (signature.role == Role::harmless || position == messages.begin() ||
      messages.window().copies(position) != nullptr)
    return false;
  const auto may_stand_above = [&](const Pattern& pattern) {
    return messages.may_match_on(pattern, position - 1);
  };
  return std::ranges::any_of(signature.required, [&](const Neighbour& neighbour) {
    return neighbour.first == -1 && neighbour.last == -1 && !neighbour.is_optional &&
           neighbour.exit_codes.empty() && std::ranges::none_of(neighbour.patterns, may_stand_above);
  });
}

LineRange command_around(Position position, const LineWindow& window) {
  const auto next = std::ranges::upper_bound(window.commands(), position);
  return {next != window.commands().begin() ? *(next - 1) : window.begin(),
          (next != window.commands().end() ? *next : window.end()) - 1};
}

/// The last line within a neighbour's reach that belongs to the same try of `redherring run`.
Position end_of_try(const Match& match, const LineWindow& window) {
  const std::vector<Position>& commands = window.commands();
  for (auto next = std::ranges::upper_bound(commands, match.first);
       next != commands.end() && *next <= match.last + max_neighbour_lines; ++next) {
    if (starts_next_try(window.text(*next))) return *next - 1;
  }
  return window.end() - 1;
}

}  // namespace

Variables captures_of(const SignatureMatch& found, const Messages& messages) {
  Variables captures = found.pattern != nullptr ? captures_of(*found.pattern, found.match) : Variables();
  for (const auto [neighbour, position] : found.neighbours) {
    for (const Pattern& pattern : neighbour->patterns) {
      if (const auto match = messages.match_on(pattern, position)) {
        std::ranges::move(captures_of(pattern, *match), std::back_inserter(captures));
        break;
      }
    }
  }
  return captures;
}

std::vector<SignatureMatch> LineMatcher::match(std::span<const Matcher::Candidate> candidates) {
  std::vector<SignatureMatch> matches;
  std::vector<std::pair<const Signature*, Match>> harmless;
  for (const auto [position, entry] : candidates) {
    const auto [signature, pattern, may_name_test] = matcher_.entries()[entry];
    if (!matches.empty() && matches.back().signature == signature) continue;
    if (lacks_line_above(*signature, position, messages_)) continue;
    const std::optional<Match> match = match_of(matcher_.entries()[entry], position, messages_);
    if (!match) continue;
    SignatureMatch found{signature, pattern, *match};
    if (!accept_neighbours(found)) continue;
    if (may_name_test) found.test_captures = captures_of(found, messages_);
    if (signature->role == Role::harmless) harmless.emplace_back(signature, found.match);
    matches.push_back(std::move(found));
  }
  const bool is_known = std::ranges::any_of(matches, [](const SignatureMatch& found) {
    return found.signature->role != Role::blocker && !found.is_doubtful && found.signature->shows.empty();
  });
  const bool is_tally = std::ranges::any_of(matches, &Signature::is_tally, &SignatureMatch::signature);
  std::erase_if(matches, [&](const SignatureMatch& found) {
    if (found.signature->role == Role::blocker) return is_known;
    if (is_tally && found.signature->is_general && !found.signature->is_tally) return true;
    return found.signature->verdict && std::ranges::any_of(harmless, [&](const auto& other) {
             return overlap(other.second, found.match) &&
                    std::ranges::count(found.signature->explains, other.first->id) == 0;
           });
  });
  if (matches.size() > 1)
    std::ranges::stable_partition(matches, &Signature::names_fault, &SignatureMatch::signature);
  return matches;
}

bool LineMatcher::stands_at(const Neighbour& neighbour, Position position) {
  using enum Known::Answer;
  const auto exit_code_at = [&window = messages_.window()](Position line) {
    return window.kind(line) == LineKind::ending ? window.marks(line).exit_code : std::nullopt;
  };
  if (includes(neighbour.exit_codes, exit_code_at(position))) return true;
  if (neighbour.patterns.empty()) return false;
  const auto any_pattern = [&](Known::Answer& answer, const auto& matches) {
    if (answer == not_asked) answer = std::ranges::any_of(neighbour.patterns, matches) ? yes : no;
    return answer == yes;
  };
  const Position index = position - messages_.begin();
  const auto is_in_block = [&](const Pattern& pattern) {
    const Position first = position - index % block_lines;
    return messages_.holds(pattern, {std::max(first - wrap_lines, messages_.begin()),
                                     std::min(first + block_lines + wrap_lines, messages_.end()) - 1});
  };
  const auto is_on_line = [&](const Pattern& pattern) {
    const std::optional<Match> match = messages_.match_on(pattern, position);
    return match && !(neighbour.is_output_only && exit_code_at(match->last));
  };
  if (neighbour.last - neighbour.first < block_lines / 2)
    return std::ranges::any_of(neighbour.patterns, is_on_line);
  Known& known = known_[&neighbour];
  if (known.lines.empty()) {
    known.lines = std::vector<Known::Answer>(static_cast<std::size_t>(messages_.end() - messages_.begin()));
    known.blocks.resize(known.lines.size() / block_lines + 1);
  }
  return any_pattern(known.blocks[static_cast<std::size_t>(index / block_lines)], is_in_block) &&
         any_pattern(known.lines[static_cast<std::size_t>(index)], is_on_line);
}

std::optional<Position> LineMatcher::find_neighbour(const Neighbour& neighbour, const Match& match,
                                                    LineRange bounds) {
  const Position last =
      std::min((neighbour.last < 0 ? match.first : match.last) + neighbour.last, bounds.last);
  for (Position position = neighbour.first > 0 ? match.last + 1 : match.first; position <= last; ++position) {
    if (stands_at(neighbour, position)) return position;
  }
  const Position first = std::max(match.first + neighbour.first, bounds.first);
  for (Position position = match.first - 1; position >= first; --position) {
    if (stands_at(neighbour, position)) return position;
  }
  return std::nullopt;
}

bool LineMatcher::accept_neighbours(SignatureMatch& found) {
  const Signature& signature = *found.signature;
  const LineRange step{messages_.begin(), messages_.end() - 1};
  // An error is one command's, and no other's lines complete it or hide it.
  const LineRange own = signature.verdict ? command_around(found.match.first, messages_.window()) : step;
  const auto find = [&](const Neighbour& neighbour) {
    return find_neighbour(neighbour, found.match, neighbour.exit_codes.empty() ? own : step);
  };
  // A signature may go by its own message standing there a second time, as another rank's copy did.
  const auto is_met_by_copy = [&](const Neighbour& neighbour) {
    return found.pattern != nullptr && messages_.window().copies(found.match.first) != nullptr &&
           std::ranges::count(neighbour.patterns, found.pattern->source(), &Pattern::source) > 0;
  };
  for (const Neighbour& neighbour : signature.required) {
    const auto position = is_met_by_copy(neighbour) ? found.match.first : find(neighbour);
    if (!position && neighbour.is_optional) continue;
    if (!position) return false;
    found.neighbours.push_back({&neighbour, *position});
  }
  const auto stands = [&](const Neighbour& neighbour) { return find(neighbour).has_value(); };
  const auto forbids = [&](const Neighbour& neighbour) {
    if (signature.role == Role::harmless && is_met_by_copy(neighbour)) return true;
    if (!signature.is_survivable || neighbour.first <= 0) return stands(neighbour);
    // It shows that the run went on, as a later command can too. A new try does not.
    const LineRange same_try{step.first, std::min(step.last, end_of_try(found.match, messages_.window()))};
    return text_ == TextKind::log && find_neighbour(neighbour, found.match, same_try).has_value();
  };
  if (std::ranges::any_of(signature.forbidden, forbids)) return false;
  found.is_doubtful =
      !std::ranges::all_of(signature.expected, stands) || std::ranges::any_of(signature.doubting, stands);
  found.is_certain = std::ranges::any_of(signature.confirming, stands);
  return true;
}

}  // namespace redherring
