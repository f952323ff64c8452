#include <algorithm>
#include <optional>

#include "catalog/pack.hpp"
#include "classify/diagnoser.hpp"
#include "config/file_error.hpp"
#include "config/repository_settings.hpp"
#include "read/bytes/clean.hpp"
#include "read/input_error.hpp"
#include "targets.hpp"
#include "util/text.hpp"

namespace redherring::fuzz {
namespace {

template <typename Parse>
auto unless_refused(Parse parse) -> std::optional<decltype(parse())> {
  try {
    return parse();
  } catch (const FileError& error) {
    require(std::string_view(error.what()).starts_with("given.yml:"), "a refusal names the file");
    return std::nullopt;
  }
}

void check_needles(const Matcher& matcher, std::string_view text) {
  LineWindow window;
  for (const std::string_view line : split(text, '\n')) {
    if (const std::string cleaned = clean(line); !trim(cleaned).empty())
      window.append(window.end() + 1, cleaned);
  }
  if (window.end() == 0) return;
  Messages messages(window);
  messages.update();
  const std::vector<Matcher::Candidate> candidates = matcher.candidates(messages, 0, window.end());
  for (std::size_t entry = 0; entry < matcher.entries().size(); ++entry) {
    const Pattern* const pattern = matcher.entries()[entry].pattern;
    if (pattern == nullptr) continue;
    const Pattern plain = without_short_cuts(*pattern);
    messages.update();  // It remembers searches by their pattern's address.
    for (Position position = 0; position < window.end(); ++position) {
      require(!messages.match_from(plain, position) ||
                  (std::ranges::binary_search(candidates, Matcher::Candidate{position, entry}) &&
                   messages.match_from(*pattern, position)),
              "the filter and the clues let through every line that a pattern matches");
    }
  }
}

}  // namespace

void check_signatures(std::string_view yaml) {
  const TextFile file{"given.yml", std::string(yaml)};
  if (yaml.find("patterns") == std::string_view::npos) {
    if (const auto settings = unless_refused([&] { return parse_repository_settings(file); }))
      require(settings->watches(""), "a run whose workflow is not known is watched");
    return;
  }
  const auto catalog = unless_refused([&] { return Catalog({}, "none").with({file}); });
  if (!catalog) return;
  require(pack(unpack(pack(*catalog))) == pack(*catalog), "a packed catalog reads back");

  std::string examples;
  for (const Signature& signature : catalog->signatures()) {
    for (const auto* list : {&signature.examples, &signature.near_misses}) {
      for (const Example& example : *list) examples += example.text + '\n';
    }
  }
  const Matcher matcher(*catalog);
  check_needles(matcher, examples);
  try {
    const Diagnosis diagnosis = diagnose_text(matcher, examples).diagnosis;
    require(!blames_infrastructure(verdict_of(diagnosis)) ||
                catalog->find(diagnosis.failures.at(0).cause.value().signature),
            "a verdict comes from the catalog");
  } catch (const InputError&) {
    // They are blank, or no text.
  }
}

}  // namespace redherring::fuzz
