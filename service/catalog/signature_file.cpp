#include "catalog/signature_file.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <stdexcept>

#include <fmt/format.h>
#include <re2/re2.h>

#include "catalog/first_format.hpp"
#include "catalog/phrases.hpp"
#include "catalog/stacks.hpp"
#include "config/yaml.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

template <typename Enum>
Enum read_word(const YamlValue& value, std::string_view choices) {
  const std::string text = to_lower(value.required().text());
  const auto word = from_name<Enum>(text);
  if (!word || !contains(choices, text)) {
    value.fail(fmt::format("\"{}\" is not one of {}", value.text(), choices));
  }
  return *word;
}

std::string read_id(const YamlValue& value) {
  static const RE2 id(R"([a-z0-9][a-z0-9._-]{0,79})");
  if (!RE2::FullMatch(value.required().text(), id)) {
    value.fail("use up to 80 lower-case letters, digits, hyphens, dots and underscores");
  }
  return value.text();
}

std::vector<std::string> read_stacks(const YamlValue& value) {
  const std::vector<std::string_view> known = stack_names();
  std::vector<std::string> stacks;
  for (const YamlValue& item : value.items()) {
    if (std::ranges::find(known, stacks.emplace_back(to_lower(item.text()))) == known.end()) {
      item.fail(fmt::format("\"{}\" is not one of {}", item.text(), fmt::join(known, ", ")));
    }
  }
  return stacks;
}

std::vector<Pattern> read_patterns(const YamlValue& value, PatternBudget& budget) {
  std::vector<Pattern> patterns;
  for (const YamlValue& item : value.required().items()) {
    try {
      for (const std::string& text : expand_phrases(item.required().verbatim()))
        patterns.push_back(budget.compile(text));
    } catch (const std::invalid_argument& error) {
      item.fail(fmt::format("bad pattern: {}", error.what()));
    }
  }
  return patterns;
}

ExitCodes read_exit_codes(const YamlValue& value) {
  static const RE2 range(R"((-?\d{1,10})(?:-(\d{1,10}))?)");
  using Limits = std::numeric_limits<std::int32_t>;
  ExitCodes codes;
  for (const YamlValue& item : value.items()) {
    std::int64_t least = Limits::min();
    std::string most = std::to_string(Limits::max());
    if (to_lower(item.text()) != "any" && !RE2::FullMatch(item.text(), range, &least, &most))
      item.fail(R"(expected an exit code, a range such as "1-99", or "any")");
    codes.push_back(
        {static_cast<std::int32_t>(least), static_cast<std::int32_t>(parse_integer(most).value_or(least))});
  }
  return codes;
}

/// Where exit codes or a batch job's states are given, they are enough.
std::vector<Pattern> read_patterns_of(const YamlValue& entry, PatternBudget& budget) {
  if (entry["patterns"].is_absent() &&
      !(entry["exit_codes"].is_absent() && entry["batch_states"].is_absent()))
    return {};
  return read_patterns(entry["patterns"], budget);
}

std::vector<Neighbour> read_neighbours(const YamlValue& value, PatternBudget& budget) {
  std::vector<Neighbour> neighbours;
  for (const YamlValue& item : value.items()) {
    item.expect_keys({"patterns", "exit_codes", "within", "before", "after", "previous", "next", "optional",
                      "output_only"});
    const auto has = [&](const char* key) { return !item[key].is_absent(); };
    const auto lines = [&](const char* key) { return item[key].number(0, 0, max_neighbour_lines); };
    if (std::ranges::count(
            std::array{has("within"), has("before") || has("after"), has("previous"), has("next")}, true) !=
        1) {
      item.fail(R"(give one distance: "within", "previous", "next", or "before" and/or "after")");
    }
    neighbours.push_back({.patterns = read_patterns_of(item, budget),
                          .exit_codes = read_exit_codes(item["exit_codes"]),
                          .first = has("next") ? 1 : -(lines("within") + lines("before") + lines("previous")),
                          .last = has("previous") ? -1 : lines("within") + lines("after") + lines("next"),
                          .is_optional = item["optional"].flag(),
                          .is_output_only = item["output_only"].flag()});
  }
  return neighbours;
}

std::optional<CiSystem> read_ci(const YamlValue& value) {
  if (value.is_absent()) return std::nullopt;
  return read_word<CiSystem>(value, "github, gitlab, batch");
}

template <typename Enum>
std::vector<Enum> read_words(const YamlValue& value, std::string_view choices) {
  std::vector<Enum> words;
  for (const YamlValue& item : value.items()) words.push_back(read_word<Enum>(item, choices));
  return words;
}

std::vector<FixCondition> read_fix_conditions(const YamlValue& entry, PatternBudget& budget) {
  for (const YamlValue& item : entry["fixes_without_output"].items()) {
    for (const char* key : {"requires", "unless"}) {
      if (!item[key].is_absent()) item[key].fail("only an entry of `fixes` can have neighbours");
    }
  }
  std::vector<FixCondition> conditions;
  std::size_t index = 0;
  for (const YamlValue& item : entry["fixes"].items()) {
    FixCondition condition{index++, read_neighbours(item["requires"], budget),
                           read_neighbours(item["unless"], budget)};
    if (!condition.required.empty() || !condition.forbidden.empty())
      conditions.push_back(std::move(condition));
  }
  return conditions;
}

std::vector<Fix> read_fixes(const YamlValue& value, const TextFile& file) {
  std::vector<Fix> fixes;
  for (const YamlValue& item : value.items()) {
    item.expect_keys({"summary", "env", "command", "stacks", "cost", "safe", "systems", "schedulers", "ci",
                      "requires", "unless"});
    fixes.push_back({.summary = squeeze(item["summary"].required().text()),
                     .env = item["env"].variables(),
                     .command = item["command"].text(),
                     .stacks = read_stacks(item["stacks"]),
                     .cost = squeeze(item["cost"].text()),
                     .is_safe = item["safe"].flag(),
                     .systems = read_words<System>(item["systems"], "linux, macos, windows"),
                     .schedulers = read_words<Scheduler>(item["schedulers"], "slurm, pbs, lsf"),
                     .ci = read_ci(item["ci"]),
                     .is_advice_only = file.is_builtin && !item["safe"].flag()});
    if (const Fix& fix = fixes.back(); fix.is_safe && (fix.env.empty() || !fix.command.empty()))
      item["safe"].fail("only a fix that has `env` and no `command` can be safe");
  }
  return fixes;
}

std::vector<std::string> read_references(const YamlValue& value) {
  static const RE2 address(R"(https?://[^\s<>]+)");
  for (const YamlValue& item : value.items()) {
    if (!RE2::FullMatch(item.text(), address)) item.fail("expected an http or https address");
  }
  return value.texts();
}

std::vector<Example> read_examples(const YamlValue& value) {
  std::vector<Example> examples;
  for (const YamlValue& item : value.items()) examples.push_back({item.required().text(), item.line()});
  return examples;
}

std::vector<std::string> read_fingerprint(const YamlValue& value, const Signature& signature) {
  for (const YamlValue& item : value.items()) {
    const std::string name = item.text();
    const auto captures = [&](const std::vector<Pattern>& patterns) {
      return std::ranges::any_of(patterns, [&](const Pattern& pattern) {
        return pattern.regex().NamedCapturingGroups().contains(name);
      });
    };
    if (name != "line" && name != "test" && !captures(signature.patterns) &&
        std::ranges::none_of(signature.required, captures, &Neighbour::patterns)) {
      item.fail(fmt::format("no pattern has a group (?P<{}>...)", name));
    }
  }
  return value.texts();
}

Signature read_signature(const YamlValue& entry, const TextFile& file, PatternBudget& budget) {
  entry.expect_keys({"id",
                     "title",
                     "role",
                     "verdict",
                     "symptom",
                     "fault",
                     "priority",
                     "patterns",
                     "exit_codes",
                     "batch_states",
                     "requires",
                     "unless",
                     "doubtful_with",
                     "doubtful_without",
                     "certain_with",
                     "ends_within",
                     "explains",
                     "fingerprint",
                     "shows",
                     "quote",
                     "specific",
                     "general",
                     "survivable",
                     "startup",
                     "hosted",
                     "tally",
                     "outer",
                     "captured",
                     "retry",
                     "explanation",
                     "fixes",
                     "fixes_without_output",
                     "references",
                     "examples",
                     "near_misses"});
  Signature signature{.id = read_id(entry["id"]),
                      .title = squeeze(entry["title"].required().text()),
                      .fault = read_id(entry[entry["fault"].is_absent() ? "id" : "fault"]),
                      .priority = entry["priority"].number(0, -100, 100),
                      .patterns = read_patterns_of(entry, budget),
                      .exit_codes = read_exit_codes(entry["exit_codes"]),
                      .batch_states = read_words<BatchState>(
                          entry["batch_states"],
                          "completed, failed, cancelled, out-of-memory, time-limit, preempted, node-failure"),
                      .required = read_neighbours(entry["requires"], budget),
                      .forbidden = read_neighbours(entry["unless"], budget),
                      .doubting = read_neighbours(entry["doubtful_with"], budget),
                      .expected = read_neighbours(entry["doubtful_without"], budget),
                      .confirming = read_neighbours(entry["certain_with"], budget),
                      .ends_within = entry["ends_within"].number(default_reach_lines, 0, max_ends_within),
                      .explains = entry["explains"].texts(),
                      .shows = read_stacks(entry["shows"]),
                      .quote = entry["quote"].number(0, 0, 10),
                      .is_specific = entry["specific"].flag(),
                      .is_general = entry["general"].flag(),
                      .is_survivable = entry["survivable"].flag(),
                      .is_startup = entry["startup"].flag(),
                      .needs_hosted_runner = entry["hosted"].flag(),
                      .is_tally = entry["tally"].flag(),
                      .is_outer = entry["outer"].flag(),
                      .starts_captured_output = entry["captured"].flag(),
                      .starts_retry = entry["retry"].flag(),
                      .explanation = squeeze(entry["explanation"].text()),
                      .fixes = read_fixes(entry["fixes"], file),
                      .fix_conditions = read_fix_conditions(entry, budget),
                      .fixes_without_output = read_fixes(entry["fixes_without_output"], file),
                      .references = read_references(entry["references"]),
                      .examples = read_examples(entry["examples"]),
                      .near_misses = read_examples(entry["near_misses"]),
                      .file = file.name,
                      .line = entry.line()};
  signature.fingerprint = read_fingerprint(entry["fingerprint"], signature);
  if (!entry["role"].is_absent()) {
    signature.role = read_word<Role>(entry["role"], "cause, consequence, harmless, marker, blocker");
  }
  if (signature.role == Role::cause || signature.role == Role::consequence) {
    signature.verdict = read_word<Verdict>(entry["verdict"], "flake, environment, code, unknown");
  } else if (!entry["verdict"].is_absent()) {
    entry["verdict"].fail("only a cause or a consequence has one");
  }
  if (!entry["symptom"].is_absent()) {
    signature.symptom =
        read_word<Symptom>(entry["symptom"], fmt::format("{}", fmt::join(Names<Symptom>::words, ", ")));
  }
  const bool has_named_fields =
      std::ranges::any_of(std::array{"symptom", "specific", "general", "survivable"},
                          [&](const char* key) { return !entry[key].is_absent(); });
  if (!has_named_fields && !file.is_builtin) infer_named_fields(signature);
  return signature;
}

}  // namespace

std::vector<Signature> parse_signatures(const TextFile& file, PatternBudget& budget) {
  std::vector<Signature> signatures;
  for (const YamlValue& document : YamlValue::parse(file)) {
    for (const YamlValue& entry : document.items()) signatures.push_back(read_signature(entry, file, budget));
  }
  return signatures;
}

}  // namespace redherring
