#include "judge/fingerprint.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "read/output/last_words.hpp"
#include "read/output/particulars.hpp"
#include "util/digest.hpp"

namespace redherring {
namespace {

/// Fewer tests that fail alike may well do so for reasons of their own.
constexpr std::size_t tests_that_are_many = 5;
constexpr std::size_t quoted_lines_in_manner = 2;

std::string short_hash(std::string_view parts) {
  return sha256(parts).substr(0, 16);
}

std::string part_of(const Observation& cause, const std::string& name) {
  if (name == "test") return cause.test().text();
  if (name == "error_code") return value_of(cause.captures, name);
  return without_particulars(name == "line" ? cause.line.text : value_of(cause.captures, name));
}

std::string file_of_test(const Judgement& judgement, const StepObservations& step) {
  if (!judgement.scope->file.empty() || judgement.cause->test().inner.empty()) return judgement.scope->file;
  // A report without its summary, as people paste it.
  const Observations& errors = judgement.scope->errors;
  const std::int64_t report = (errors.empty() ? judgement.cause : errors.front())->line.number;
  for (const OutputLine& each : step.tail) {
    if (each.line.number <= report) continue;
    if (std::string file = test_file_named_in(each.line.text); !file.empty()) return file;
  }
  return {};
}

/// "crash" or "time-out" where the cause is no more than that; otherwise empty.
std::string_view abrupt_end_of(const Observation& cause) {
  const auto symptom = cause.symptom();
  return symptom == Symptom::crash || symptom == Symptom::time_out ? name_of(*symptom) : "";
}

std::string without_name(std::string text, const std::string& name) {
  for (std::size_t at = 0; !name.empty() && (at = text.find(name, at)) != std::string::npos;)
    text.erase(at, name.size());
  return text;
}

/// Whether the signature captures a message, which says more than whatever was printed before it.
bool has_own_message(const Observation& cause) {
  return std::ranges::any_of(cause.signature->fingerprint, [&](const std::string& name) {
    return name != "test" && name != "error_code" && has_own_words(part_of(cause, name));
  });
}

/// All that the test is charged with, in words that stay the same from run to run and from test to test.
std::string reason_of_test(const Failure& failure, const Judgement& judgement) {
  const Observation& cause = *judgement.cause;
  const auto wording = [&](const std::string& text) {
    const std::string& name = judgement.scope->is_test() ? judgement.scope->test.text() : cause.test().text();
    // A class and its test are joined in more than one way.
    return without_particulars(
        without_name(without_name(text, name.substr(name.rfind('.') + 1)), judgement.scope->file));
  };
  std::set<std::string> parts;
  const std::vector<OutputLine>& output = cause.span->output;
  const auto last_words = cause.signature->symptom == Symptom::abort && !has_own_message(cause)
                              ? last_words_of({cause.line, names_of(cause.hosts)}, output)
                              : std::nullopt;
  if (last_words) {
    // Each MPI words an abort in its own way.
    parts.insert(last_words->key);
  } else if (failure.cause->line.number != cause.line.number || !cause.names_test) {
    if (abrupt_end_of(cause).empty()) parts.insert(wording(failure.cause->line.text));
  } else if (!cause.signature->is_outer) {
    parts.insert(
        wording(cause.line.text.substr(std::min(cause.line.text.find(" - "), cause.line.text.size()))));
  } else if (!output.empty() && abrupt_end_of(cause).empty()) {
    parts.insert(wording(output.front().line.text));
  }
  for (const std::string& name : cause.signature->fingerprint) {
    if (name != "test" && name != "line") parts.insert(part_of(cause, name));
  }
  // A runner's result line reads like a failed check, and says nothing of the way.
  std::set<std::int64_t> results;
  for (const Weighing& each : judgement.weighings) {
    if (each.observation->names_test) results.insert(each.observation->line.number);
  }
  for (const Observation* blocker : judgement.scope->blockers) {
    if (!results.contains(blocker->line.number)) parts.insert(wording(blocker->line.text));
  }
  for (const auto& [error, part, fault] : judgement.weighings) {
    const bool is_check = error->role() == Role::cause || error->signature->symptom == Symptom::failed_check;
    if (fault != nullptr || !is_check || error->verdict() != Verdict::code ||
        results.contains(error->line.number))
      continue;
    std::string text = wording(error->line.text);
    const std::size_t quoted = error->role() == Role::cause ? quoted_lines_in_manner : 0;
    for (std::size_t index = 0; index < std::min(error->context.size(), quoted); ++index)
      text += ' ' + wording(error->context[index].text);
    parts.insert(text);
  }
  std::string reason;
  for (const std::string& part : parts) reason += part + '\n';
  return reason;
}

void set_keys_of_test(Failure& failure, const Judgement& judgement, const StepObservations& step) {
  const Observation& cause = *judgement.cause;
  std::string name = cause.test().empty() ? judgement.scope->test.text() : cause.test().text();
  // As release 0.1 hashed it.
  for (std::size_t at = 0; (at = name.find("::", at)) != std::string::npos;) name.replace(at, 2, ".");
  const std::string key = "test\n" + name + '\n' + file_of_test(judgement, step);
  failure.fingerprint = "1-" + short_hash(key);
  failure.is_distinctive = judgement.rule != Rule::silent_tests;
  if (const std::string_view end = abrupt_end_of(cause); !end.empty() || !failure.is_distinctive) {
    failure.former_fingerprint = failure.fingerprint;
    failure.fingerprint =
        "2-" + short_hash(failure.is_distinctive ? key + '\n' + std::string(end) : "silent tests");
  }

  std::set<std::string_view> ends;
  for (const Weighing& each : judgement.weighings) ends.insert(abrupt_end_of(*each.observation));
  std::string reason = reason_of_test(failure, judgement);
  // "assert 1 == 2" is one reason only among the cases of one test.
  if (!has_own_words(reason)) reason += without_particulars(name.substr(0, name.find('[')));
  for (const std::string_view end : ends) reason += end;
  failure.manner = short_hash(reason);
}

std::optional<LastWords> last_words_before(const Observation& ending, const StepObservations& step) {
  if (ending.signature->is_tally || step.tail.empty() || ending.line.number < step.tail.front().line.number)
    return std::nullopt;
  BareEnding bare{ending.line, names_of(ending.hosts)};
  for (const Observation& other : step.observations) {
    if (other.role() != Role::blocker && other.line.number >= step.tail.front().line.number &&
        !is_distinctive(other))
      bare.other_endings.push_back(other.line);
  }
  return last_words_of(bare, step.tail);
}

}  // namespace

std::string fingerprint_of(const Observation& cause) {
  std::string parts = cause.signature->fault;
  for (const std::string& name : cause.signature->fingerprint) parts += '\n' + part_of(cause, name);
  return "1-" + short_hash(parts);
}

bool is_distinctive(const Observation& cause) {
  const Signature& signature = *cause.signature;
  const auto tells_apart = [&](const std::string& name) {
    const std::string part = part_of(cause, name);
    return name == "error_code" ? !part.empty() : has_own_words(part);
  };
  if (std::ranges::any_of(signature.fingerprint, tells_apart)) return true;
  if (std::ranges::count(signature.fingerprint, "line") > 0) return false;
  const bool is_cause = signature.role == Role::cause;
  const bool is_known = signature.verdict != Verdict::unknown;
  return is_cause && is_known ? !signature.is_general : (is_cause || is_known) && signature.is_specific;
}

std::string fingerprint_of_line(std::string_view text, std::string_view test) {
  return "1-" + short_hash("\n" + without_particulars(text) + '\n' + std::string(test));
}

std::optional<LogLine> set_keys(Failure& failure, const Judgement& judgement, const StepObservations& step) {
  const Observation& cause = *judgement.cause;
  const bool is_fault = blames_infrastructure(cause.verdict());
  // A test's name is key enough, and its failure is worded differently in a report and a summary.
  if (!is_fault && !failure.test.empty()) {
    set_keys_of_test(failure, judgement, step);
    return std::nullopt;
  }
  if (cause.role() == Role::blocker) {
    failure.fingerprint = fingerprint_of_line(cause.line.text, "");
    failure.is_distinctive = has_own_words(without_particulars(cause.line.text));
    return std::nullopt;
  }
  const bool has_parts = cause.verdict() != Verdict::unknown || !cause.signature->fingerprint.empty();
  failure.fingerprint = has_parts ? fingerprint_of(cause) : fingerprint_of_line(cause.line.text, "");
  failure.is_distinctive = is_distinctive(cause);
  const auto words = failure.is_distinctive || is_fault ? std::nullopt : last_words_before(cause, step);
  if (!words) return std::nullopt;
  failure.fingerprint = "1-" + short_hash("ending\n" + cause.signature->fault + '\n' + words->key);
  failure.is_distinctive = true;
  return words->line;
}

void merge_common_reasons(std::vector<Failure>& failures) {
  std::map<std::string, std::set<std::string>> fingerprints;
  for (const Failure& failure : failures) {
    if (!failure.manner.empty()) fingerprints[failure.manner].insert(failure.fingerprint);
  }
  for (Failure& failure : failures) {
    if (failure.manner.empty()) {
      failure.manner =
          failure.parent.empty() ? failure.fingerprint : short_hash(failure.fingerprint + failure.parent);
      continue;
    }
    if (fingerprints[failure.manner].size() >= tests_that_are_many) {
      if (failure.former_fingerprint.empty()) failure.former_fingerprint = failure.fingerprint;
      failure.fingerprint = "2-" + failure.manner;
    }
    failure.manner = short_hash(failure.manner + failure.parent);
  }
}

}  // namespace redherring
