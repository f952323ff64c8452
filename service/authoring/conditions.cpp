#include "authoring/conditions.hpp"

#include <limits>

#include <fmt/format.h>

#include "util/text.hpp"

namespace redherring {
namespace {

/// "the exit code 124 or 137 to 139"
std::string word_exit_codes(const ExitCodes& codes) {
  std::vector<std::string> parts;
  for (const auto [least, most] : codes) {
    if (most == std::numeric_limits<std::int32_t>::max()) return "any exit code";
    parts.push_back(least == most ? std::to_string(least) : fmt::format("{} to {}", least, most));
  }
  return fmt::format("the exit code {}", fmt::join(parts, " or "));
}

std::string word_distance(const Neighbour& neighbour) {
  const auto lines = [](int count, std::string_view side) {
    return fmt::format("the {} {} it", count == 1 ? "line" : counted(count, "line"), side);
  };
  const std::string before = lines(-neighbour.first, "before");
  const std::string after = lines(neighbour.last, "after");
  if (neighbour.first > 0) return "in " + after;
  if (neighbour.last < 0) return "in " + before;
  if (neighbour.first == 0) return neighbour.last == 0 ? "on its line" : "on its line or in " + after;
  if (neighbour.last == 0) return "on its line or in " + before;
  if (neighbour.last == -neighbour.first)
    return fmt::format("within {} of it", counted(neighbour.last, "line"));
  return fmt::format("on its line, in {} or in {}", before, after);
}

/// `lead` ends in "if" or "unless".
StatedCondition state_neighbour(std::string_view lead, const Neighbour& neighbour) {
  StatedCondition condition;
  for (const Pattern& pattern : neighbour.patterns) condition.patterns.push_back(pattern.source());
  std::vector<std::string> events;
  if (!neighbour.exit_codes.empty())
    events.push_back("the step ends with " + word_exit_codes(neighbour.exit_codes));
  if (!neighbour.patterns.empty())
    events.emplace_back(neighbour.patterns.size() > 1 ? "one of these stands" : "this stands");
  condition.text = fmt::format("{} {} {}{}", lead, fmt::join(events, ", or "), word_distance(neighbour),
                               neighbour.patterns.empty() ? '.' : ':');
  return condition;
}

}  // namespace

std::vector<StatedCondition> state_conditions(const Signature& signature) {
  std::vector<StatedCondition> conditions;
  const auto say = [&](std::string text) { conditions.push_back({std::move(text)}); };
  const auto say_each = [&](std::string_view lead, const std::vector<Neighbour>& neighbours) {
    for (const Neighbour& neighbour : neighbours) {
      if (!neighbour.is_optional) conditions.push_back(state_neighbour(lead, neighbour));
    }
  };
  const std::string_view matches = signature.patterns.empty() ? "It matches" : "It also matches";
  if (!signature.exit_codes.empty())
    say(fmt::format("{} where the step ends with {}.", matches, word_exit_codes(signature.exit_codes)));
  for (const BatchState state : signature.batch_states)
    say(fmt::format("{} where a batch job ends in the state `{}`.", matches, name_of(state)));
  if (signature.needs_hosted_runner) say("It counts only on GitHub's own runners.");
  say_each("It counts only if", signature.required);
  say_each("It does not count if", signature.forbidden);
  say_each("It gives no verdict, and only keeps a later fault from excusing the failure, if",
           signature.doubting);
  say_each("It gives no verdict, and only keeps a later fault from excusing the failure, unless",
           signature.expected);
  say_each("No fault of the machine excuses it if", signature.confirming);
  if (signature.verdict) {
    say(fmt::format(
        "The command or the test must end within {} of it{}. Otherwise the run is taken to have survived it.",
        counted(signature.ends_within, "line"), signature.is_survivable ? "" : " or of its consequences"));
  }
  for (const FixCondition& fix : signature.fix_conditions) {
    const std::string name = fmt::format("The fix “{}”", signature.fixes.at(fix.fix).summary);
    say_each(name + " is offered only if", fix.required);
    say_each(name + " is not offered if", fix.forbidden);
  }
  return conditions;
}

}  // namespace redherring
