#include "api/line_search.hpp"

#include <algorithm>
#include <span>
#include <stdexcept>

#include <fmt/format.h>

#include "api/copied_line.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

/// Of a longer text only the start is sought.
constexpr std::size_t max_sought_bytes = 1000;
/// What is left of "3 tests failed" must not find every line that starts with "tests failed".
constexpr std::size_t min_line_start_bytes = 20;

/// Each of its alternatives has one group, which is the text.
std::string pattern_of_reading(const LineReading& reading) {
  const std::string squeezed = squeeze(reading.text);
  std::vector<std::string> words;
  for (const std::string_view word : split(squeezed, ' ')) words.push_back(RE2::QuoteMeta(word));
  std::string text = fmt::format("({})", fmt::join(words, R"(\s+)"));
  if (reading.dropped == LineReading::Dropped::nothing) return text;
  const std::string_view marker = R"(##\[[a-z]+\]\s*)";
  if (squeezed.size() >= min_line_start_bytes) return fmt::format(R"(^\s*(?:{})?{})", marker, text);
  if (reading.dropped == LineReading::Dropped::number)
    return fmt::format(R"(^\s*(?:{})?{}\s*$)", marker, text);
  return fmt::format(R"(^\s*{0}\s*$|^\s*{1}{0})", text, marker);
}

}  // namespace

LineSearch::LineSearch(const SoughtLine& sought) : is_pattern_(sought.is_pattern) {
  std::string pattern = sought.text;
  if (!is_pattern_) {
    std::vector<std::string> alternatives;
    // The ellipsis that this leaves is one of the things that a reading drops.
    for (const LineReading& reading : readings_of_line(shorten(sought.text, max_sought_bytes))) {
      alternatives.push_back(pattern_of_reading(reading));
      pieces_.push_back(grams_of(reading.text));
      without_prefix_ = reading.dropped == LineReading::Dropped::nothing ? "" : reading.text;
    }
    pattern = fmt::to_string(fmt::join(alternatives, "|"));
  }
  RE2::Options options(RE2::Quiet);
  options.set_case_sensitive(sought.matches_case);
  // FilteredRE2 keeps the reason's words to itself.
  if (int id = 0; regex_.Add(pattern, options, &id) != RE2::NoError)
    throw std::invalid_argument(RE2(pattern, options).error());
  if (!is_pattern_) return;
  std::vector<std::string> atoms;
  regex_.Compile(&atoms);
  for (const std::string& atom : atoms) pieces_.push_back(grams_of(atom));
}

bool LineSearch::is_in(std::string_view line) const {
  return regex().Match(line, 0, line.size(), RE2::UNANCHORED, nullptr, 0);
}

std::string_view LineSearch::match_in(std::string_view line) const {
  std::vector<re2::StringPiece> groups(
      is_pattern_ ? 1 : static_cast<std::size_t>(regex().NumberOfCapturingGroups()) + 1);
  regex().Match(line, 0, line.size(), RE2::UNANCHORED, groups.data(), static_cast<int>(groups.size()));
  const auto text = std::find_if(groups.begin() + 1, groups.end(), [](auto group) { return !group.empty(); });
  const re2::StringPiece match = text != groups.end() ? *text : groups.front();
  return {match.data(), match.size()};
}

bool LineSearch::may_be_in(std::string_view filter) {
  std::vector<int> held;
  for (std::size_t index = 0; index < pieces_.size(); ++index) {
    if (may_hold(filter, pieces_[index])) held.push_back(static_cast<int>(index));
  }
  if (!is_pattern_) return !held.empty();
  const auto [known, is_new] = suffices_.try_emplace(std::move(held));
  if (is_new) {
    std::vector<int> possible;
    regex_.AllPotentials(known->first, &possible);
    known->second = !possible.empty();
  }
  return known->second;
}

std::string LineSearch::key() const {
  return (regex().options().case_sensitive() ? "(?-i)" : "(?i)") + regex().pattern();
}

}  // namespace redherring
