#include "api/plain_words.hpp"

#include <initializer_list>
#include <utility>

#include <fmt/core.h>
#include <re2/re2.h>

#include "util/text.hpp"

namespace redherring {

std::string explain_pattern_error(std::string_view error) {
  // {} is the part of the pattern that RE2 quotes.
  static const std::initializer_list<std::pair<std::string_view, std::string_view>> sentences{
      {"missing )", "This pattern lacks a closing bracket."},
      {"missing ]", "This pattern lacks a closing square bracket."},
      {"unexpected )", "This pattern has a closing bracket that nothing opens."},
      {"trailing \\", "This pattern ends with a backslash. Write two to match one."},
      {"no argument for repetition", "In this pattern, {} has nothing before it to repeat."},
      {"bad repetition",
       "This pattern repeats a repetition, in {}. To match a + or a *, put a backslash before it."},
      {"invalid repetition size", "In this pattern, {} must count upwards, to 1,000 at most."},
      {"invalid escape", "Patterns do not know {}. To match a backslash, write two."},
      {"invalid character class", "In this pattern, {} is no range or class of characters."},
      {"invalid perl operator", "Patterns cannot use {}: they cannot look ahead or behind, for example."},
      {"invalid named capture", "In this pattern, {} does not name a group. Write (?P<name>...)."},
      {"pattern too large", "This pattern is too large. Shorten it, or lower its counts."},
      {"it is too large", "This pattern is too large. Shorten it, or lower its counts."}};
  const std::size_t colon = error.find(": ");
  const std::string part = colon == std::string_view::npos ? "" : shorten(error.substr(colon + 2), 60);
  for (const auto& [start, sentence] : sentences) {
    if (error.starts_with(start)) return fmt::format(fmt::runtime(sentence), part);
  }
  return fmt::format("This pattern cannot be used: {}.", error);
}

std::string explain_signature_error(std::string_view error) {
  static const RE2 located(R"((?s)draft\.yaml:(\d+): (.*))");
  static const RE2 bad_pattern(R"((?s)(?:\w+: )?bad pattern: (.*))");
  static const RE2 bad_yaml(R"((?s)invalid YAML: (.*))");
  static const RE2 keyed(R"((?s)(\w+): (.*))");
  std::string line;
  std::string reason;
  if (!RE2::FullMatch(error, located, &line, &reason)) return std::string(error);
  std::string key;
  std::string rest;
  if (RE2::FullMatch(reason, bad_pattern, &rest))
    return fmt::format("Line {}: {}", line, explain_pattern_error(rest));
  if (RE2::FullMatch(reason, bad_yaml, &rest))
    return fmt::format("Line {} is not valid YAML. Check its indentation, brackets and quotes ({}).", line,
                       rest);
  if (RE2::FullMatch(reason, keyed, &key, &rest)) return fmt::format("Line {}, \"{}\": {}", line, key, rest);
  return fmt::format("Line {}: {}", line, reason);
}

}  // namespace redherring
