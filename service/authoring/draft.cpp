#include "authoring/draft.hpp"

#include <algorithm>
#include <set>
#include <span>
#include <stdexcept>

#include <fmt/format.h>
#include <re2/re2.h>

#include "authoring/check.hpp"
#include "authoring/own_message.hpp"
#include "config/file_error.hpp"
#include "read/github/runner_lines.hpp"
#include "read/output/hosts.hpp"
#include "read/output/message.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

constexpr std::size_t max_pattern_words = 16;
constexpr std::size_t max_id_words = 5;
constexpr std::size_t max_title_bytes = 70;
constexpr std::string_view anything = R"(\S+)";

std::string quoted(std::string text) {
  RE2::GlobalReplace(&text, "'", "''");
  return "'" + text + "'";
}

/// Without the times, ranks and hosts that libraries put in front.
std::string without_prefix(std::string message) {
  static const RE2 prefix(R"(^(?:\[[^\]]*\d[^\]]*\]:? ?|(?:[\d:./+,-][\d:./TZ+,-]*|…\S*)(?: |$))+)");
  RE2::Replace(&message, prefix, "");
  return message;
}

std::string escaped(std::string text) {
  static const RE2 special(R"([\\.+*?()|\[\]{}^$])");
  RE2::GlobalReplace(&text, special, R"(\\\0)");
  return text;
}

std::string word_pattern(std::string_view word, const std::vector<std::string>& hosts) {
  static const RE2 varying(R"(.*(?:\S/\S|\S\\\S|\*\*\*|…|0x[0-9a-fA-F]|[0-9a-f]{7}|[A-Za-z][-_]?\d).*)");
  static const RE2 number(R"(-?\d+(?:\\\.\d+)*(?:[eE](?:-|\\\+)?\d+)?)");
  const auto is_in_word = [&](const std::string& host) { return contains(word, host); };
  if (RE2::FullMatch(word, varying) || std::ranges::any_of(hosts, is_in_word)) return std::string(anything);
  std::string pattern = escaped(std::string(word));
  RE2::GlobalReplace(&pattern, number, R"([-\\d][\\d.eE+-]*)");
  return pattern;
}

std::string unused_id(const Catalog& catalog, const std::vector<std::string>& words) {
  const std::string stem = fmt::format("{}", fmt::join(words, "-"));
  std::string id = stem;
  for (int suffix = 2; catalog.find(id) != nullptr; ++suffix) id = fmt::format("{}-{}", stem, suffix);
  return id;
}

/// What a draft says, before it is written out.
struct Draft {
  std::string id;
  std::string message;
  std::string example;
  Verdict verdict = Verdict::code;
  std::vector<std::string> words;  ///< A pattern for each.
  std::set<std::string> explains;
  int priority = 0;

  void outrank(const Signature& rival) {
    explains.insert(rival.id);
    priority = std::clamp(rival.priority + 1, priority, 100);
  }

  [[nodiscard]] std::string pattern(std::size_t max_words) const {
    std::span<const std::string> some(words.data(), std::min(words.size(), max_words));
    while (some.back() == anything) some = some.first(some.size() - 1);
    return fmt::format("{}", fmt::join(some, " "));
  }

  [[nodiscard]] std::string yaml(const std::string& pattern) const {
    const std::string ranking = explains.empty() ? ""
                                                 : fmt::format("  priority: {}\n  explains: [{}]\n", priority,
                                                               fmt::join(explains, ", "));
    return fmt::format(
        "# A draft: choose the verdict, reword the title, and add what you know.\n"
        "- id: {}\n"
        "  title: {}\n"
        "  verdict: {}  # flake, environment, code or unknown\n"
        "  patterns:\n"
        "    - {}\n"
        "{}"
        "  # explanation: Why it happens.\n"
        "  # fixes:\n"
        "  #   - summary: What to do.\n"
        "  #     env: {{NAME: value}}\n"
        "  examples:\n"
        "    - {}\n",
        id, quoted(shorten(message, max_title_bytes)), name_of(verdict), quoted(pattern), ranking,
        quoted(example));
  }
};

/// Empty where the line has too few words.
std::optional<Draft> draft_from_line(const Catalog& catalog, const std::string& line, Verdict verdict) {
  static const RE2 plain_word(R"(\W*([A-Za-z]{2,14})\w*\W*)");
  static const RE2 errno_value(R"((?i)\berrno[ =:]+\d+[^\w ]*$)");
  Draft draft{.message = without_prefix(message_of(line)), .example = line, .verdict = verdict};
  const std::vector<std::string> hosts = hosts_named_in(line);
  std::vector<std::string> id_words;
  for (const std::string_view word : split(draft.message, ' ')) {
    // That number is the reason itself.
    const std::string_view through_word(draft.message.data(), word.data() + word.size());
    std::string part = word_pattern(word, hosts);
    if (RE2::PartialMatch(through_word, errno_value))
      part = escaped(std::string(word)) + (word.back() >= '0' && word.back() <= '9' ? R"(\b)" : "");
    if (draft.words.empty() && part == anything) continue;
    if (std::string letters;
        part != anything && id_words.size() < max_id_words && RE2::FullMatch(word, plain_word, &letters)) {
      id_words.push_back(to_lower(letters));
    }
    draft.words.push_back(std::move(part));
  }
  if (id_words.size() < 2 || runner_error(line).ending != StepEnding::quiet) return std::nullopt;
  draft.id = unused_id(catalog, id_words);
  return draft;
}

/// What `signatures test` would report first, or an empty string.
std::string first_fault_of(const std::string& yaml, const std::string& id, const Catalog& catalog) {
  try {
    const Matcher extended(catalog.with({{"draft.yaml", yaml}}));
    const Signature& drafted = *extended.catalog().find(id);
    // It can steal only those examples in which it matches.
    const Matcher alone{Catalog(drafted)};
    const auto matches = [&](const Example& example) { return matches_in(alone, example.text); };
    std::vector<std::string> faults = check_signature(extended, drafted);
    for (const Signature& other : extended.catalog().signatures()) {
      if (faults.empty() && &other != &drafted && std::ranges::any_of(other.examples, matches))
        faults = check_signature(extended, other);
    }
    return faults.empty() ? "" : faults.front();
  } catch (const FileError& error) {
    return error.what();
  }
}

}  // namespace

const Failure* failure_to_draft(const DiagnosedJob& job) {
  const std::vector<Failure>& failures = job.diagnosis.failures;
  const auto unknown = std::ranges::find_if(
      failures, [](const Failure& failure) { return failure.verdict == Verdict::unknown && failure.cause; });
  if (unknown != failures.end()) return &*unknown;
  return !failures.empty() && failures.front().cause ? &failures.front() : nullptr;
}

const Failure* failure_at(const DiagnosedJob& job, std::int64_t line) {
  for (const auto* failures : {&job.diagnosis.failures, &job.diagnosis.recovered}) {
    for (const Failure& failure : *failures) {
      if (failure.cause && failure.cause->line.number == line) return &failure;
    }
  }
  return nullptr;
}

int need_of_signature(const DiagnosedJob& job) {
  const Failure* failure = failure_to_draft(job);
  if (failure == nullptr) return 0;
  return failure->verdict == Verdict::unknown ? 2 : 1;
}

std::string draft_signature(const Matcher& matcher, const DiagnosedJob& job, Verdict verdict) {
  const Failure* failure = failure_to_draft(job);
  if (failure == nullptr) throw std::invalid_argument("the log shows no failure");
  return draft_signature(matcher, job, *failure, verdict).yaml;
}

DraftedSignature draft_signature(const Matcher& matcher, const DiagnosedJob& job, const Failure& failure,
                                 Verdict verdict) {
  const Catalog& catalog = matcher.catalog();
  const std::optional<LogLine> line = find_own_message(matcher, job, failure);
  std::optional<Draft> draft = line ? draft_from_line(catalog, line->text, verdict) : std::nullopt;
  if (!draft)
    throw std::invalid_argument("the failed step printed no message that a pattern could tell from others");

  const bool is_gravest = &failure == job.diagnosis.failures.data();
  if (const Signature* rival = catalog.find(is_gravest ? job.winner() : failure.signature))
    draft->outrank(*rival);
  for (const std::string& id : diagnose_text(matcher, line->text).matched) {
    if (const Signature* rival = catalog.find(id); rival->verdict || rival->role == Role::harmless)
      draft->outrank(*rival);
  }

  // Each is narrower than the one before.
  std::vector patterns{draft->pattern(max_pattern_words), draft->pattern(draft->words.size()),
                       escaped(draft->message)};
  patterns.erase(std::unique(patterns.begin(), patterns.end()), patterns.end());
  std::string fault;
  for (const std::string& pattern : patterns) {
    std::string yaml = draft->yaml(pattern);
    fault = first_fault_of(yaml, draft->id, catalog);
    if (fault.empty()) return {std::move(yaml), *line};
  }
  throw std::invalid_argument(
      fmt::format("no draft for line {} would pass `signatures test`: {}", line->number, fault));
}

}  // namespace redherring
