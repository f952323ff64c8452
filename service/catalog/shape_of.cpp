#include "catalog/shape_of.hpp"

#include <algorithm>
#include <optional>

#include <re2/re2.h>

#include "util/text.hpp"

namespace redherring {
namespace {

/// Patterns have at most a few hundred. More would only take time.
constexpr std::size_t max_analysed_tokens = 2000;

Shape literal(std::string_view text, bool ignores_case) {
  Needle needle;
  for (const char each : text) {
    const auto byte = static_cast<std::uint8_t>(each);
    if (ignores_case && byte >= 0x80) return {};
    const bool has_cases = ignores_case && (byte | 0x20U) >= 'a' && (byte | 0x20U) <= 'z';
    needle.push_back(either({byte}, {static_cast<std::uint8_t>(has_cases ? byte ^ 0x20U : byte)}));
  }
  Shape shape = exactly(needle);
  shape.breaks = static_cast<int>(std::ranges::count(text, '\n'));
  if (shape.breaks > 0) shape.break_places = any_lines().break_places;
  return shape;
}

/// For a single character.
Shape allow_line_feed(Shape shape) {
  shape.breaks = 1;
  shape.break_places = {BreakPlace{}};
  return shape;
}

/// A class or an escape. RE2 is asked for its members, provided that all are ASCII.
Shape any_member(const std::string& text, bool ignores_case) {
  static const RE2 may_be_wide(R"(^\[\^|\[:\^|\\[CDPSWpx0-7]|[^\x00-\x7f])");
  if (RE2::PartialMatch(text, may_be_wide))
    return text == R"(\S)" || text.starts_with("[^") ? Shape{} : allow_line_feed({});
  const RE2 members((ignores_case ? "(?i)" : "") + text, RE2::Quiet);
  std::optional<MaskedByte> all;
  for (std::uint8_t byte = 0; byte < 0x80; ++byte) {
    if (RE2::FullMatch(std::string(1, static_cast<char>(byte)), members))
      all = either(all.value_or(MaskedByte{byte}), {byte});
  }
  const Shape shape = all ? exactly({*all}) : Shape{};
  return RE2::FullMatch("\n", members) ? allow_line_feed(shape) : shape;
}

Shape shape_of_token(const Token& token, bool ignores_case) {
  static const RE2 escaped(R"(\\([[:punct:] ])|\[([ ])\]|(?s)\\Q(.*?)(?:\\E)?)");
  const std::string& text = token.text;
  const Needles line_feed{{{'\n'}}};
  if (token.is_gap()) return allow_line_feed(exactly({either({' '}, {'\n'})}));
  if (token.is_line_start()) return {.ends = line_feed};
  if (token.is_line_end()) return {.starts = line_feed};
  if (text == ".") return {};
  if (text == R"(\d)") return exactly({either({'7'}, {'8'})});  // The commonest class, without asking RE2.
  if (text == R"(\b)" || text == R"(\B)") return exactly({});
  if (text.front() != '\\' && text.front() != '[') return literal(text, ignores_case);
  if (std::string mark, space, quoted; RE2::FullMatch(text, escaped, &mark, &space, &quoted))
    return literal(mark + space + quoted, ignores_case);
  return any_member(text, ignores_case);
}

/// How often a part must match at least.
std::int64_t least_copies(const std::string& repeat) {
  if (repeat.starts_with('{'))
    return parse_integer(repeat.substr(1, repeat.find_first_of(",}") - 1)).value_or(0);
  return repeat.empty() || repeat.starts_with('+') ? 1 : 0;
}

/// Where a part is repeated, it may stand to either side of itself.
std::vector<BreakPlace> repeated_break_places(const Shape& once) {
  std::vector<BreakPlace> places;
  for (const auto& [before, after] : once.break_places) {
    places.push_back({before, after});
    if (!before) places.push_back({once.ends, after});
    if (!after) places.push_back({before, once.starts});
    if (!before && !after) places.push_back({once.ends, once.starts});
  }
  return places;
}

Shape repeated(Shape once, const std::string& repeat) {
  if (repeat.empty()) return once;
  if (repeat.front() == '?') return one_of(std::move(once), exactly({}));
  const std::int64_t least = least_copies(repeat);
  const std::int64_t copies = std::min<std::int64_t>(least, max_needle_bytes);
  Shape shape = exactly({});
  for (std::int64_t copy = 0; copy < copies; ++copy) shape = followed_by(std::move(shape), once);
  if (copies < least || repeat.front() != '{' || contains(repeat, ",")) {
    shape.is_exact = false;
    shape.breaks = once.breaks > 0 ? many_breaks : 0;
    shape.break_places = repeated_break_places(once);
  }
  return shape;
}

/// A group that is being read.
struct Group {
  bool ignores_case = false;
  std::optional<Shape> earlier;  ///< The alternatives before the latest "|".
  Shape latest = exactly({});
  RequirementBuilder required;

  void add(PatternShape part, const std::string& repeat) {
    const Shape shape = repeated(std::move(part.shape), repeat);
    required.add(shape, least_copies(repeat) > 0 ? std::move(part.requirement) : Requirement{});
    latest = followed_by(std::move(latest), shape);
  }
  void end_alternative() {
    earlier = all_alternatives();
    latest = exactly({});
    required.end_alternative();
  }
  PatternShape close() { return {all_alternatives(), required.finish()}; }
  Shape all_alternatives() { return earlier ? one_of(std::move(*earlier), latest) : std::move(latest); }
};

/// After an opening such as "(?i:" or "(?s-i)".
bool ignores_case_after(const std::string& opening, bool before) {
  const std::size_t flag = opening.rfind('i');
  return opening.ends_with('>') || flag == std::string::npos ? before : opening.find('-') > flag;
}

}  // namespace

PatternShape shape_of(const std::vector<Token>& tokens) {
  if (tokens.size() > max_analysed_tokens) return {any_lines()};
  bool may_dot_break = false;
  std::vector<Group> open(1);
  for (const Token& token : tokens) {
    const std::string& text = token.text;
    // There the repeat belongs to something else than the whole token.
    if (!token.repeat.empty() && (text.front() == '(' || text.starts_with(R"(\Q)"))) return {any_lines()};
    if (text.front() == '(') {
      const bool ignores_case = ignores_case_after(text, open.back().ignores_case);
      if (!text.ends_with(')')) open.emplace_back();
      open.back().ignores_case = ignores_case;
      may_dot_break = may_dot_break || (!text.ends_with('>') && contains(text, "s"));
    } else if (text == "|") {
      open.back().end_alternative();
    } else if (text == ")" && open.size() > 1) {
      PatternShape group = open.back().close();
      open.pop_back();
      open.back().add(std::move(group), token.repeat);
    } else {
      open.back().add({shape_of_token(token, open.back().ignores_case)}, token.repeat);
    }
  }
  PatternShape whole = open.front().close();
  if (may_dot_break) {
    whole.shape.breaks = many_breaks;
    whole.shape.break_places = any_lines().break_places;
  }
  return whole;
}

}  // namespace redherring
