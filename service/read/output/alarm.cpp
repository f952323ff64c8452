#include "read/output/alarm.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

#include <re2/re2.h>

#include "read/output/message.hpp"

namespace redherring {
namespace {

/// One degree of alarm outweighs this many lines of distance from the end.
constexpr int lines_per_degree = 25;
/// Errors this close together are one report, whose first line says the most.
constexpr std::size_t max_gap_in_report = 3;

/// How alarming a line reads.
enum class Alarm : std::uint8_t {
  filler,     ///< It says nothing at all: a rule, a time, a banner.
  routine,    ///< What a run prints when all goes well.
  summary,    ///< A wrapper's word that something failed.
  hinted,     ///< It has a word such as "cannot".
  stated,     ///< It calls itself an error.
  diagnostic  ///< A tool's own, with its place, or an annotation.
};

bool is_rule_line(std::string_view message) {
  return message.size() >= 10 && message.find_first_not_of("-=*#%!+~@_ ") == std::string_view::npos;
}

Alarm alarm_of(const OutputLine& line) {
  static const RE2 empty_words(
      R"((?i)^[\W\d]*(?:(?:error|fatal|fail(?:ed|ure)?|stderr|stdout|output|done|details)[\W\d]*)?$)"
      R"(|^\W*(?:(?:start|end|finish(?:ed)?|total|elapsed|wall|cpu|real|user|sys)(?: test| clock)?(?: time| at)?|date|duration)\b ?[:=(\d])"
      R"(|^\W*(?:\S+ ){0,3}(?:version|release|v)\W{0,3}\d+\.\d\S*(?: \(.*\))?\W*$|^copyright\b|\b100% tests passed)"
      R"(|^(?:cleaning up|terminate orphan process|g?make(?:\[\d+\])?: (?:Leaving|Entering) directory))");
  static const RE2 routine_words(
      R"((?i)^\W*(?:warn(?:ing)?|note|info|debug|hint|help)\b|\bwarning ?:|\b(?:0|no) (?:errors?|(?:tests (?:completed and )?)?fail(?:ed|ures?))\b)"
      R"(|^\+ |^at \S+|^File "|^Traceback |\berrors?\W{1,3}0\b|-Werror(?: |=\S+ -))"
      // A numerical error, as a solver reports it.
      R"(|\berrors?(?: norm| is| of| was| estimate)?[\s:=(]+[-+]?\d*\.\d+(?:e[-+]?\d+)?\W*$)");
  static const RE2 summary_words(
      R"((?i)\bexit(?:ed)? (?:with )?(?:code|status)\b|non-zero (?:exit|return)|\b(?:build|command|job|task|step|pipeline) (?:has )?failed\b)"
      R"(|\bsee (?:the )?(?:above|below|log)|complete log of this run|^\W*(?:found|there (?:was|were)) \d+ (?:\w+ )?(?:error|problem|issue))"
      R"(|^\W*\d+ (?:error|problem)s?\b|\berrors? (?:generated|detected in|occurred)\W*$|aborting due to|^\W*(?:an )?error (?:has )?occurred\W*$)");
  static const RE2 placed(R"(^\S+\.\w+(?::\d+){1,2}:? (?:(?i:(?:fatal )?error)\b|[A-Z]{1,4}\d{3,4}\b))");
  static const RE2 stated_words(
      R"((?i)(?:^|\W)(?:fatal|error|panic|abort)(?: error)?(?:\[\w+\])? ?[:!]|(?-i:\b(?:ERROR|FATAL)\b|\w(?:Error|Exception):))");
  static const RE2 hinting_words(
      R"((?i)\b(?:errors?|fail(?:ed|ure|s)?|cannot|can't|could(?: not|n't)|unable to|not (?:found|permitted|supported|allowed))"
      R"(|no such|denied|refused|invalid|illegal|unexpected|unrecogni[sz]ed|missing|mismatch|timed out|exceed(?:s|ed)|killed|aborted)"
      R"(|does not exist|too (?:many|few|large|small)|must (?:be|not)|expected .*\b(?:but|got))\b)");

  const std::string message = message_of(line.line.text);
  if (RE2::PartialMatch(message, empty_words)) return Alarm::filler;
  if (RE2::PartialMatch(message, routine_words)) return Alarm::routine;
  if (RE2::PartialMatch(message, summary_words)) return Alarm::summary;
  if (line.kind == LineKind::error || RE2::PartialMatch(message, placed)) return Alarm::diagnostic;
  if (RE2::PartialMatch(message, stated_words)) return Alarm::stated;
  return RE2::PartialMatch(message, hinting_words) ? Alarm::hinted : Alarm::routine;
}

/// A message gains from a bare "ERROR:" above it, and from standing in a box.
void weigh_settings(std::span<const OutputLine> tail, std::vector<Alarm>& alarms) {
  static const RE2 bare_error(R"((?i)^[\W\d]*(?:fatal |internal )?(?:error|fatal)\W*$)");
  constexpr std::size_t max_lines_in_box = 6;
  std::optional<std::size_t> last_rule;
  for (std::size_t index = 0; index < tail.size(); ++index) {
    const std::string message = message_of(tail[index].line.text);
    const bool is_ranked = index + 1 < tail.size() &&
                           (alarms[index + 1] == Alarm::routine || alarms[index + 1] == Alarm::hinted) &&
                           tail[index + 1].is_programs() && tail[index + 1].familiarity == Familiarity::other;
    if (is_ranked && RE2::PartialMatch(message, bare_error)) alarms[index + 1] = Alarm::stated;
    if (!is_rule_line(message)) continue;
    if (last_rule && index - *last_rule <= max_lines_in_box + 1)
      std::replace(alarms.begin() + static_cast<std::ptrdiff_t>(*last_rule),
                   alarms.begin() + static_cast<std::ptrdiff_t>(index), Alarm::hinted, Alarm::stated);
    last_rule = index;
  }
}

}  // namespace

std::optional<Guess> likeliest_line(std::span<const OutputLine> tail) {
  if (tail.empty()) return std::nullopt;
  std::vector<Alarm> alarms(tail.size(), Alarm::filler);
  for (std::size_t index = 0; index < tail.size(); ++index) {
    const OutputLine& line = tail[index];
    if (!line.is_programs() || line.familiarity == Familiarity::harmless) continue;
    alarms[index] = line.familiarity == Familiarity::closing_words ? Alarm::routine : alarm_of(line);
  }
  weigh_settings(tail, alarms);

  const auto weight = [&](std::size_t index) {
    return static_cast<int>(alarms[index]) * lines_per_degree + static_cast<int>(index);
  };
  std::optional<std::size_t> best;
  std::size_t last_words = tail.size() - 1;
  for (std::size_t index = 0; index < tail.size(); ++index) {
    if (alarms[index] > Alarm::filler) last_words = index;
    if (alarms[index] > Alarm::routine && (!best || weight(index) > weight(*best))) best = index;
  }
  if (!best) return Guess{.index = last_words};

  std::size_t first = *best;
  for (std::size_t index = first; index > 0 && first - index < max_gap_in_report; --index) {
    if (alarms[index - 1] >= alarms[*best]) first = index - 1;
  }
  static const RE2 failed(R"((?i)\bfailed\b)");
  return Guess{.index = first,
               .reads_as_error = alarms[first] > Alarm::summary,
               .states_error = alarms[first] >= Alarm::stated,
               .says_it_failed = RE2::PartialMatch(tail[first].line.text, failed)};
}

}  // namespace redherring
