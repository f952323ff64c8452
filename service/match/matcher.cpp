#include "match/matcher.hpp"

#include <algorithm>
#include <utility>

namespace redherring {
namespace {

void sort_unique(std::vector<Matcher::Candidate>& candidates) {
  std::ranges::stable_sort(candidates, [](const Matcher::Candidate& one, const Matcher::Candidate& other) {
    return one.position != other.position ? one.position < other.position : one.entry < other.entry;
  });
  candidates.erase(std::ranges::unique(candidates).begin(), candidates.end());
}

}  // namespace

Matcher::Matcher(Catalog catalog) : catalog_(std::move(catalog)) {
  for (const Signature& signature : catalog_.signatures()) {
    for (const Pattern& pattern : signature.patterns) {
      const auto add = [&](const Needle& needle) {
        return filter_.add(needle, static_cast<std::uint32_t>(entries_.size()));
      };
      if (!std::ranges::all_of(pattern.needles(), add)) vague_entries_.push_back(entries_.size());
      entries_.push_back({&signature, &pattern, signature.may_capture("test")});
    }
    if (signature.exit_codes.empty() && signature.batch_states.empty()) continue;
    ending_entries_.push_back(entries_.size());
    entries_.push_back({&signature, nullptr, false});
  }
  filter_.index();
}

std::vector<Matcher::Candidate> Matcher::lines_with_needles(const Messages& messages, Position first,
                                                            Position end) const {
  std::vector<Candidate> found;
  std::vector<Position> latest(entries_.size(), -1);
  const std::string_view text = messages.framed(first, end - 1);
  Position position = first;
  filter_.search(text, [&](std::ptrdiff_t offset, std::uint32_t entry) {
    // A needle may start with the line feed ahead of its line.
    position = messages.line_of(text.data() + offset + 1, position);
    if (std::exchange(latest[entry], position) != position) found.push_back({position, entry});
  });
  for (const std::size_t entry : vague_entries_) {
    for (position = first; position < end; ++position) found.push_back({position, entry});
  }
  sort_unique(found);
  return found;
}

std::vector<Matcher::Candidate> Matcher::candidates(const Messages& messages, Position first,
                                                    Position end) const {
  std::vector<Candidate> found;
  const auto add = [&](Position position, std::size_t entry) {
    if (position >= first && position < end) found.push_back({position, entry});
  };
  for (const std::size_t entry : ending_entries_) {
    for (const auto& [position, code] : messages.window().exit_codes()) add(position, entry);
    for (const auto& [position, state] : messages.window().batch_states()) add(position, entry);
  }
  std::vector<Position> unsearched(entries_.size(), messages.begin());
  for (const auto [position, entry] :
       lines_with_needles(messages, std::max(first - wrap_lines, messages.begin()),
                          std::min(end + 2 * wrap_lines, messages.end()))) {
    const Pattern& pattern = *entries_[entry].pattern;
    if (!pattern.may_wrap()) {
      add(position, entry);
      continue;
    }
    // The match may have started some lines ahead of its needle.
    const LineRange reach = messages.reach(position, max_breaks(pattern));
    const bool counts_on_each_line = entries_[entry].signature->role == Role::harmless;
    for (Position from = std::max(reach.first, unsearched[entry]); from <= position;) {
      if (from == position && !counts_on_each_line) {
        add(position, entry);
        break;
      }
      const auto covered = messages.next_match(pattern, {from, reach.last});
      if (!covered || covered->first > position) break;
      for (Position line = covered->first; line <= (counts_on_each_line ? covered->last : covered->first);
           ++line)
        add(line, entry);
      from = covered->first + 1;
    }
    unsearched[entry] = position + 1;
  }
  sort_unique(found);
  return found;
}

}  // namespace redherring
