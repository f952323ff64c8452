#include "needles/pattern_list.hpp"

#include <algorithm>
#include <iterator>

#include "util/text.hpp"

namespace redherring {
namespace {

NeedleFilter filter_of_words(const std::vector<WordedPattern>& patterns) {
  std::deque<FlatNeedle> needles;
  std::vector<NeedleFilter::Sought> sought;
  for (std::uint32_t index = 0; index < patterns.size(); ++index) {
    for (const std::string_view word : patterns[index].words) {
      Needle needle;
      for (const char byte : word) needle.push_back({static_cast<std::uint8_t>(byte)});
      sought.push_back({&needles.emplace_back(flatten(needle)), index});
    }
  }
  return NeedleFilter(std::move(sought));
}

}  // namespace

PatternList::PatternList(std::vector<WordedPattern> patterns)
    : patterns_(std::move(patterns)), filter_(filter_of_words(patterns_)) {
  for (const WordedPattern& each : patterns_) regexes_.emplace_back(each.pattern);
}

std::vector<std::uint32_t> PatternList::possible_in(std::string_view line) const {
  constexpr std::size_t padding = NeedleFilter::padding;
  thread_local std::string padded;
  padded.assign(padding, '\n').append(line).append(padding, '\n');
  std::vector<std::uint32_t> possible;
  for (const NeedleHit& hit : filter_.search({&padded[padding], line.size()}))
    std::ranges::copy(filter_.owners_of(hit), std::back_inserter(possible));
  const auto is_in_line = [&](std::string_view word) { return contains(line, word); };
  for (const std::uint32_t index : filter_.vague_owners()) {
    if (std::ranges::any_of(patterns_[index].words, is_in_line)) possible.push_back(index);
  }
  std::ranges::sort(possible);
  possible.erase(std::ranges::unique(possible).begin(), possible.end());
  return possible;
}

}  // namespace redherring
