#include <array>
#include <functional>
#include <optional>
#include <vector>

#include "classify/bundle.hpp"
#include "json/diagnosis_json.hpp"
#include "read/bytes/clean.hpp"
#include "read/input_error.hpp"
#include "targets.hpp"
#include "util/file.hpp"
#include "util/text.hpp"

namespace redherring::fuzz {
namespace {

using Result = std::pair<std::string, std::vector<LogLine>>;

Result checked_result(const DiagnosedJob& job) {
  const Diagnosis& diagnosis = job.diagnosis;
  std::vector<LogLine> quoted = lines_of(job.transcript);
  for (const Failure& failure : diagnosis.failures) {
    require(!blames_infrastructure(failure.verdict) || (failure.cause && !failure.cause->signature.empty()),
            "only a signature blames the infrastructure");
    require(failure.verdict <= verdict_of(diagnosis), "the gravest failure comes first");
    quoted.insert(quoted.end(), failure.evidence.begin(), failure.evidence.end());
  }
  require(diagnosis.notices.empty() || !blames_infrastructure(verdict_of(diagnosis)),
          "missing evidence excuses nothing");
  for (const LogLine& line : quoted) require(clean(line.text) == line.text, "quoted lines are clean");
  if (diagnosis.batch) {
    for (const std::string& name : diagnosis.batch->nodes)
      require(!name.empty() && clean(name) == name && !contains(name, ","), "a node has one clean name");
  }
  Json names = Json::array();
  for (const TestResult& test : job.tests.named) {
    require(!test.name.empty() && clean(test.name) == test.name, "a test has a clean name");
    names.push_back({test.name, test.parent, name_of(test.outcome)});
  }
  const Json json = encode(diagnosis);
  require(encode(decode_diagnosis(json)) == json, "a stored diagnosis reads back");
  // Unlike `to_text`, this throws for what is not UTF-8.
  return {json.dump() + names.dump(), lines_of(job.transcript)};
}

/// Empty where the bytes are refused.
std::optional<std::vector<Result>> read_in_pieces(std::string_view bytes, std::size_t piece_bytes,
                                                  std::optional<std::int64_t> exit_code = {}) {
  std::vector<Result> results;
  Diagnoser diagnoser(shipped_matcher(),
                      {.exit_code = exit_code, .keep_log = true, .list_tests = true, .may_be_report = true},
                      [&](const DiagnosedJob& job) { results.push_back(checked_result(job)); });
  try {
    for (std::size_t start = 0; start < bytes.size(); start += piece_bytes) {
      // A buffer of its own lets the sanitizer see a read past the piece.
      const std::string_view piece = bytes.substr(start, piece_bytes);
      const std::vector<char> copy(piece.begin(), piece.end());
      diagnoser.feed({copy.data(), copy.size()});
    }
    diagnoser.finish();
  } catch (const InputError&) {
    return std::nullopt;
  }
  return results;
}

void check_archive(std::string_view bytes) {
  const File file = temporary_file();
  append(file, bytes);
  std::rewind(file.get());
  diagnose_bundle(shipped_matcher(), {.keep_log = true}, fileno(file.get()),
                  {[](const std::string& /*member*/, const DiagnosedJob& job) { checked_result(job); },
                   [](const std::string& /*member*/, const std::string& reason) {
                     require(!reason.empty(), "a refusal has a reason");
                   }});
}

}  // namespace

void check_log(std::string_view bytes) {
  if (bytes.starts_with("PK") || bytes.starts_with("\x1f\x8b")) return check_archive(bytes);
  const std::size_t piece_bytes = 1 + std::hash<std::string_view>()(bytes) % 100;
  require(read_in_pieces(bytes, piece_bytes) == read_in_pieces(bytes, bytes.size()),
          "a log reads the same in pieces as whole");
}

void check_batch(std::string_view bytes) {
  constexpr std::array<std::optional<std::int64_t>, 4> exit_codes{std::nullopt, 0, 1, 137};
  const std::size_t chance = std::hash<std::string_view>()(bytes);
  const auto exit_code = exit_codes.at(chance % exit_codes.size());
  require(
      read_in_pieces(bytes, 1 + chance % 101, exit_code) == read_in_pieces(bytes, bytes.size(), exit_code),
      "batch output reads the same in pieces as whole");
}

void check_trace(std::string_view bytes) {
  check_log(bytes);
  const Diagnosis outer = diagnose_text(shipped_matcher(),
                                        "Running with gitlab-runner 18.7.0\n  on outer k3X9aBcDe\n"
                                        "section_start:1:step_script\r\n$ ./show\n" +
                                            std::string(bytes) +
                                            "\nsection_end:2:step_script\r\nERROR: Job failed: exit code 7\n")
                              .diagnosis;
  require(outer.failed_steps.size() == 1 && outer.failed_steps.front().exit_code == 7,
          "a script's output does not change how its job ended");
  require(outer.runner.name == "outer" && !outer.runner.hostname_from_header,
          "a script's output does not name the runner");
}

}  // namespace redherring::fuzz
