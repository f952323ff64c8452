#include "catalog/pattern_budget.hpp"

#include <stdexcept>

#include <re2/re2.h>

namespace redherring {
namespace {

constexpr int max_own_patterns = 2000;
constexpr std::int64_t max_own_instructions = 500'000;
/// About what `\pL` compiles to. Parsing it costs as much, even where it leaves nothing in the program.
constexpr std::int64_t instructions_per_unicode_class = 1000;

}  // namespace

Pattern PatternBudget::compile(std::string source) {
  if (origin_ == Origin::installation) return Pattern(std::move(source));
  if (++patterns_ > max_own_patterns)
    throw std::invalid_argument("a repository's signatures may hold at most 2,000 patterns");
  static const RE2 unicode_class(R"(\\[pP])", RE2::Latin1);
  for (re2::StringPiece rest(source); RE2::FindAndConsume(&rest, unicode_class);)
    charge(instructions_per_unicode_class);
  Pattern pattern(std::move(source));
  charge(pattern.regex().ProgramSize());
  return pattern;
}

void PatternBudget::charge(std::int64_t instructions) {
  instructions_ += instructions;
  if (instructions_ > max_own_instructions) {
    throw std::invalid_argument(
        R"(with it, the repository's patterns are too costly to compile; use fewer of \p and of {n,m})");
  }
}

}  // namespace redherring
