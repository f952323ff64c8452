#include "catalog/pattern.hpp"

#include <algorithm>
#include <mutex>
#include <set>
#include <stdexcept>

#include <re2/filtered_re2.h>
#include <re2/re2.h>

#include "model/text.hpp"

namespace redherring {
namespace {

constexpr std::size_t max_literal_sets = 3;
// A message holds no control characters, so this is a space or a line feed. It is written as a
// wide class because RE2 spells narrow ones out into its atoms, and a literal must be one word.
constexpr std::string_view gap = R"([\x00- ])";

std::string allowing_wraps(std::string_view source) {
  static const RE2 token(R"((?s)(\\Q.*?\\E|\\.|\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]])*\]| +|.))");
  std::string translated = "(?m)";
  re2::StringPiece rest(source);
  for (std::string part; RE2::Consume(&rest, token, &part);) {
    if (part.front() == ' ' || part == R"(\s)") {
      part = gap;
    } else if (part.starts_with("[^")) {
      // "[^-a]" must not become the range "\n-a", nor "[^a-]" the range "a-\n".
      const bool opens_with_punctuation = part[2] == '-' || part[2] == ']';
      part.insert(2, opens_with_punctuation ? R"(\n\)" : R"(\n)");
    }
    translated += part;
  }
  return translated;
}

/// RE2 folds the case of every letter in a literal, but the prefilter folds only ASCII.
bool is_unusable(std::string_view literal) {
  return literal.empty() ||
         std::ranges::any_of(literal, [](unsigned char byte) { return byte >= 0xC2 && byte <= 0xE1; });
}

/// The log's own spacing may differ from the pattern's.
std::string longest_word(std::string_view atom) {
  const std::string words = squeeze(atom);
  return std::string(std::ranges::max(split(words, ' '), {}, &std::string_view::size));
}

/// How seldom a literal is expected in ordinary output.
std::size_t rarity(const std::string& literal) {
  static const RE2 everyday(
      R"(\W*(?:errors?|failed|warning|tests?|build|install|include|running|passed)\W*)");
  if (is_unusable(literal)) return 0;
  return RE2::FullMatch(literal, everyday) ? 5 : 2 * literal.size();
}

/// Sets of RE2's atoms, each of which a text cannot match without.
std::vector<Pattern::Literals> indispensable_literals(re2::FilteredRE2& filter) {
  std::vector<std::string> atoms;
  filter.Compile(&atoms);
  const auto could_match = [&](const std::vector<int>& present) {
    std::vector<int> patterns;
    filter.AllPotentials(present, &patterns);
    return !patterns.empty();
  };
  std::vector<std::pair<std::size_t, int>> unused;
  for (std::string& atom : atoms) {
    atom = longest_word(atom);
    unused.emplace_back(rarity(atom), unused.size());
  }
  std::ranges::sort(unused);

  std::vector<Pattern::Literals> sets;
  std::vector<int> used;
  while (sets.size() < max_literal_sets && !could_match(used)) {
    // Grant the commonest atoms first; those that would complete a match are the set.
    std::vector<int> present = used;
    std::set<std::string> literals;
    std::erase_if(unused, [&](const auto& entry) {
      present.push_back(entry.second);
      if (!could_match(present)) return false;
      present.pop_back();
      used.push_back(entry.second);
      literals.insert(atoms[static_cast<std::size_t>(entry.second)]);
      return true;
    });
    if (literals.empty() || std::ranges::any_of(literals, is_unusable)) break;
    sets.emplace_back(literals.begin(), literals.end());
  }
  return sets;
}

Pattern::Analysis analyse(std::string source) {
  const std::string translated = allowing_wraps(source);
  const RE2::Options options(RE2::Quiet);
  re2::FilteredRE2 filter(1);
  if (int id = 0; filter.Add(translated, options, &id) != RE2::NoError) {
    const RE2 as_written(source, options);
    throw std::invalid_argument(as_written.ok() ? "it is too large" : as_written.error());
  }
  if (RE2::PartialMatch("", filter.GetRE2(0))) throw std::invalid_argument("it matches an empty line");
  return {.source = std::move(source),
          .may_wrap = contains(translated, gap) || contains(translated, R"(\s)"),
          .literals = indispensable_literals(filter)};
}

}  // namespace

struct Pattern::Shared : Analysis {
  explicit Shared(Analysis analysis) : Analysis(std::move(analysis)) {}

  mutable std::once_flag is_compiled;
  mutable std::unique_ptr<RE2> regex;
};

Pattern::Pattern(std::string source) : Pattern(analyse(std::move(source))) {}

Pattern::Pattern(Analysis analysis) : analysis_(std::make_shared<Shared>(std::move(analysis))) {}

const re2::RE2& Pattern::regex() const {
  const auto& shared = static_cast<const Shared&>(*analysis_);
  std::call_once(shared.is_compiled,
                 [&] { shared.regex = std::make_unique<RE2>(allowing_wraps(source()), RE2::Quiet); });
  return *shared.regex;
}

}  // namespace redherring
