#include "api/signature_finder.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>
#include <re2/re2.h>

#include "api/copied_line.hpp"
#include "classify/diagnoser.hpp"
#include "read/bytes/clean.hpp"
#include "read/input_error.hpp"
#include "read/output/message.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

/// Fewer are likely to be in an example by chance.
constexpr std::size_t min_example_letters = 20;
/// A shorter word, without its spaces and hyphens, is likely to be found across two others.
constexpr std::size_t min_joined_word_bytes = 5;

std::string only_letters(std::string_view text) {
  std::string letters = to_lower(text);
  std::erase_if(letters, [](char byte) { return byte < 'a' || byte > 'z'; });
  return letters;
}

/// So that "openmpi" is "Open MPI" and "open-mpi".
std::string joined_up(std::string text) {
  std::erase_if(text, [](char byte) { return byte == ' ' || byte == '-' || byte == '_'; });
  return text;
}

std::string names_of_signature(const Signature& signature) {
  return fmt::format("{}\n{}\n{}\n", signature.id, signature.title, signature.file);
}

std::string all_words_of(const Signature& signature) {
  std::string text = fmt::format("{}{}\n{}\n{}\n", names_of_signature(signature), signature.fault,
                                 signature.explanation, fmt::join(signature.shows, "\n"));
  for (const Example& example : signature.examples) text += example.text + '\n';
  for (const auto* fixes : {&signature.fixes, &signature.fixes_without_output}) {
    for (const Fix& fix : *fixes) {
      text += fmt::format("{}\n{}\n{}\n", fix.summary, fix.command, fmt::join(fix.stacks, "\n"));
      for (const auto& [name, value] : fix.env) text += fmt::format("{}={}\n", name, value);
    }
  }
  return text;
}

/// The text in each form in which a signature is tried on it.
class PastedText {
 public:
  PastedText(const Matcher& matcher, std::string_view bytes) {
    std::vector<std::vector<LineReading>> lines;
    std::size_t guesses = 0;
    for (const std::string_view line : split(bytes, '\n')) {
      const std::string text = clean(line);
      if (trim(text).empty()) continue;
      words_ += to_lower(text) + ' ';
      guesses = std::max(guesses, lines.emplace_back(readings_of_line(text)).size());
    }
    words_ = squeeze(words_);
    for (std::size_t guess = 0; guess < guesses; ++guess) {
      std::string log;
      std::string& messages = messages_.emplace_back();
      for (const std::vector<LineReading>& readings : lines) {
        const std::string& text = readings[std::min(guess, readings.size() - 1)].text;
        log += text + '\n';
        messages += message_of(text) + '\n';
      }
      diagnose(matcher, log);
    }
    static const RE2 ending(R"((?i)exit (?:code|status):? (-?\d{1,10})\.?$)");
    if (std::int32_t code = 0; RE2::PartialMatch(words_, ending, &code)) exit_code_ = code;
    if (!messages_.empty()) letters_ = only_letters(messages_.back());
  }

  [[nodiscard]] std::optional<FoundBy> fit_of(const Signature& signature) const {
    if (causes_.contains(signature.id)) return FoundBy::cause;
    // A fault's main signature often asks for lines that were not pasted, and then another of its own wins.
    if (faults_.contains(signature.fault) && has_pattern(signature)) return FoundBy::cause;
    if (matched_.contains(signature.id)) return FoundBy::match;
    if (includes(signature.exit_codes, exit_code_) || has_pattern(signature)) return FoundBy::pattern;
    if (is_in_example(signature)) return FoundBy::example;
    if (are_words_in(names_of_signature(signature))) return FoundBy::name;
    return are_words_in(all_words_of(signature)) ? std::optional(FoundBy::words) : std::nullopt;
  }

 private:
  void diagnose(const Matcher& matcher, const std::string& log) {
    try {
      DiagnosedJob job = diagnose_text(matcher, log, {.text = TextKind::prose});
      causes_.insert(job.winners.begin(), job.winners.end());
      for (const std::string& id : job.winners) {
        if (const Signature* winner = matcher.catalog().find(id)) faults_.insert(winner->fault);
      }
      matched_.merge(job.matched);
    } catch (const InputError&) {
      // It is no log, and may still hold a word that finds something.
    }
  }

  [[nodiscard]] bool has_pattern(const Signature& signature) const {
    return std::ranges::any_of(signature.patterns, [&](const Pattern& pattern) {
      return std::ranges::any_of(
          messages_, [&](const std::string& text) { return RE2::PartialMatch(text, pattern.regex()); });
    });
  }

  [[nodiscard]] bool is_in_example(const Signature& signature) const {
    return letters_.size() >= min_example_letters &&
           std::ranges::any_of(signature.examples, [&](const Example& example) {
             return contains(only_letters(example.text), letters_);
           });
  }

  [[nodiscard]] bool are_words_in(std::string_view description) const {
    const std::string text = to_lower(description);
    const std::string joined = joined_up(text);
    return std::ranges::all_of(split(words_, ' '), [&](std::string_view word) {
      const std::string joined_word = joined_up(std::string(word));
      return contains(text, word) ||
             (joined_word.size() >= min_joined_word_bytes && contains(joined, joined_word));
    });
  }

  std::set<std::string> causes_;
  std::set<std::string> faults_;  ///< Of the causes.
  std::set<std::string> matched_;
  std::vector<std::string> messages_;  ///< All the lines, once for each guess at what stood in front of them.
  std::optional<std::int32_t> exit_code_;
  std::string letters_;
  std::string words_;
};

}  // namespace

std::vector<FoundSignature> find_signatures(const Matcher& matcher, std::string_view text,
                                            bool (*is_wanted)(const Signature&)) {
  const PastedText pasted(matcher, text);
  std::vector<FoundSignature> found;
  for (const Signature& signature : matcher.catalog().signatures()) {
    if (is_wanted != nullptr && !is_wanted(signature)) continue;
    if (const auto by = pasted.fit_of(signature)) found.push_back({&signature, *by});
  }
  std::ranges::stable_sort(found, {}, [](const FoundSignature& each) {
    return std::tuple(each.by, each.signature->role, -each.signature->priority);
  });
  return found;
}

}  // namespace redherring
