#include "catalog/pattern.hpp"

#include <algorithm>
#include <stdexcept>

#include <re2/re2.h>

#include "catalog/shape_of.hpp"
#include "catalog/tokens.hpp"
#include "needles/long_needles.hpp"
#include "util/lazy_regex.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

// A message holds no control characters, so this is a space or a line feed.
constexpr std::string_view gap = R"([\x00- ])";

std::string allowing_wraps(std::vector<Token> tokens) {
  std::string translated;
  for (Token& token : tokens) {
    std::string& text = token.text;
    if (token.is_gap()) {
      text = gap;
    } else if (token.is_line_start() || token.is_line_end()) {
      text = token.is_line_start() ? "(?m:^)" : "(?m:$)";
    } else if (text.starts_with("[^")) {
      // "[^-a]" must not become the range "\n-a", nor "[^a-]" the range "a-\n".
      const bool opens_with_punctuation = text[2] == '-' || text[2] == ']';
      text.insert(2, opens_with_punctuation ? R"(\n\)" : R"(\n)");
    }
    translated += text + token.repeat;
  }
  return translated;
}

bool is_anchored(const std::vector<Token>& tokens) {
  int depth = 0;
  for (const Token& token : tokens) {
    if (token.text == "|" && depth == 0) return false;
    depth += static_cast<int>(token.text.starts_with('(')) -
             static_cast<int>(token.text.ends_with(')') && !token.text.starts_with('\\'));
  }
  const std::size_t first = tokens.front().text == "(?i)" ? 1 : 0;
  return tokens.at(first).is_line_start() && tokens[first].repeat.empty();
}

Pattern::Analysis analyse(std::string source) {
  const std::vector<Token> tokens = tokens_of(source);
  std::string translated = allowing_wraps(tokens);
  const RE2 regex(translated, RE2::Quiet);
  if (!regex.ok()) {
    const RE2 as_written(source, RE2::Quiet);
    throw std::invalid_argument(as_written.ok() ? "it is too large" : as_written.error());
  }
  if (RE2::PartialMatch("", regex)) throw std::invalid_argument("it matches an empty line");
  const bool may_wrap = contains(translated, gap) || contains(translated, R"(\s)");
  std::vector<std::string> groups;
  for (const auto& [name, index] : regex.NamedCapturingGroups()) groups.push_back(name);
  const auto [shape, requirement] = shape_of(tokens);
  std::vector<FlatNeedle> needles(shape.rarest.size());
  std::ranges::transform(shape.rarest, needles.begin(), LongNeedles::prepare);
  return {.source = std::move(source),
          .translated = std::move(translated),
          .max_breaks = may_wrap ? shape.breaks : 0,
          .is_anchored = is_anchored(tokens),
          .needles = std::move(needles),
          .clues = clues_of(requirement),
          .joints = may_wrap ? joints_of(shape) : std::vector<Joint>(),
          .groups = std::move(groups)};
}

}  // namespace

struct Pattern::Shared : Analysis {
  explicit Shared(Analysis analysis) : Analysis(std::move(analysis)) {}

  LazyRegex regex{translated};
};

Pattern::Pattern(std::string source) : Pattern(analyse(std::move(source))) {}

Pattern::Pattern(Analysis analysis) : analysis_(std::make_shared<Shared>(std::move(analysis))) {}

const re2::RE2& Pattern::regex() const {
  return *static_cast<const Shared&>(*analysis_).regex;
}

}  // namespace redherring
