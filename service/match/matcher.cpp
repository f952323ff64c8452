#include "match/matcher.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_map>
#include <utility>

namespace redherring {
namespace {

using Candidates = std::vector<Matcher::Candidate>;

std::vector<Matcher::Entry> entries_of(const Catalog& catalog) {
  std::vector<Matcher::Entry> entries;
  for (const Signature& signature : catalog.signatures()) {
    const bool may_name_test = signature.may_capture("test");
    for (const Pattern& pattern : signature.patterns)
      entries.push_back({&signature, &pattern, may_name_test});
    if (!signature.exit_codes.empty() || !signature.batch_states.empty())
      entries.push_back({&signature, nullptr, false});
  }
  return entries;
}

NeedleFilter filter_for(const std::vector<Matcher::Entry>& entries, bool (*is_wanted)(const Signature&)) {
  std::vector<NeedleFilter::Sought> sought;
  for (std::uint32_t index = 0; index < entries.size(); ++index) {
    if (entries[index].pattern == nullptr || !is_wanted(*entries[index].signature)) continue;
    for (const FlatNeedle& needle : entries[index].pattern->analysis().needles)
      sought.push_back({&needle, index});
  }
  return NeedleFilter(std::move(sought));
}

bool tells_of_try(const Signature& signature) {
  return signature.starts_retry || (signature.is_outer && signature.verdict);
}

/// By counting, since a step of passing tests has several candidates on each line.
void sort_unique(Candidates& candidates, Position first, Position end) {
  if (!std::ranges::is_sorted(candidates)) {
    const auto index_of = [&](const Matcher::Candidate& each) {
      return static_cast<std::size_t>(each.position - first);
    };
    std::vector<std::uint32_t> starts(static_cast<std::size_t>(end - first) + 1);
    for (const Matcher::Candidate& each : candidates) ++starts[index_of(each)];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (const Matcher::Candidate& each : Candidates(candidates)) candidates[--starts[index_of(each)]] = each;
    for (auto line = candidates.begin(); line != candidates.end();) {
      const auto next = candidates.begin() + starts[index_of(*line) + 1];
      if (next - line == 2 && line[1].entry < line[0].entry) std::swap(line[0], line[1]);
      if (next - line > 2) std::ranges::sort(line, next, {}, &Matcher::Candidate::entry);
      line = next;
    }
  }
  candidates.erase(std::ranges::unique(candidates).begin(), candidates.end());
}

}  // namespace

Matcher::Matcher(Catalog catalog)
    : catalog_(std::move(catalog)),
      entries_(entries_of(catalog_)),
      filter_(filter_for(entries_, [](const Signature&) { return true; })),
      tries_filter_(filter_for(entries_, tells_of_try)) {
  for (std::size_t entry = 0; entry < entries_.size(); ++entry) {
    if (entries_[entry].pattern == nullptr) ending_entries_.push_back(entry);
  }
}

Candidates Matcher::lines_with_needles(const NeedleFilter& filter, const Messages& messages, Position first,
                                       Position end) const {
  Candidates found;
  const std::string_view text = messages.framed(first, end - 1);
  Position position = first;
  for (const NeedleHit& hit : filter.search(text)) {
    // A needle may start with the line feed ahead of its line.
    position = std::clamp(messages.line_of(text.data() + hit.offset + 1, position), first, end - 1);
    for (const std::size_t entry : filter.owners_of(hit)) found.push_back({position, entry});
  }
  for (const std::size_t entry : filter.vague_owners()) {
    for (position = first; position < end; ++position) found.push_back({position, entry});
  }
  sort_unique(found, first, end);
  return found;
}

Candidates Matcher::candidates(const NeedleFilter& filter, const Messages& messages, Position first,
                               Position end) const {
  Candidates found;
  const auto add = [&](Position position, std::size_t entry) {
    if (position >= first && position < end) found.push_back({position, entry});
  };
  for (const std::size_t entry : ending_entries_) {
    for (const auto& [position, code] : messages.window().exit_codes()) add(position, entry);
    for (const auto& [position, state] : messages.window().batch_states()) add(position, entry);
  }
  std::unordered_map<std::size_t, Position> unsearched;
  for (const auto [position, entry] :
       lines_with_needles(filter, messages, std::max(first - wrap_lines, messages.begin()),
                          std::min(end + 2 * wrap_lines, messages.end()))) {
    const Pattern& pattern = *entries_[entry].pattern;
    const bool counts_on_each_line = entries_[entry].signature->role == Role::harmless;
    if (counts_on_each_line ? !messages.may_wrap_at(position, pattern)
                            : !pattern.may_wrap() || !messages.may_break_before(position, pattern)) {
      add(position, entry);
      continue;
    }
    // The match may have started some lines ahead of its needle.
    const LineRange reach = messages.reach(position, max_breaks(pattern));
    for (Position from = std::max(reach.first, std::exchange(unsearched[entry], position + 1));
         from <= position;) {
      if (from == position && !counts_on_each_line) break;
      const auto covered = messages.next_match(pattern, {from, reach.last});
      if (!covered || covered->first > position) break;
      for (Position line = covered->first; line <= (counts_on_each_line ? covered->last : covered->first);
           ++line)
        add(line, entry);
      from = covered->first + 1;
    }
    add(position, entry);
  }
  sort_unique(found, first, end);
  return found;
}

Candidates Matcher::candidates(const Messages& messages, Position first, Position end) const {
  return candidates(filter_, messages, first, end);
}

bool Matcher::may_show_try(const Messages& messages) const {
  const auto shows_try = [&](const Candidate& each) {
    const Entry& entry = entries_[each.entry];
    return entry.pattern != nullptr ? messages.match_from(*entry.pattern, each.position).has_value()
                                    : tells_of_try(*entry.signature);
  };
  return std::ranges::any_of(candidates(tries_filter_, messages, messages.begin(), messages.end()),
                             shows_try);
}

}  // namespace redherring
