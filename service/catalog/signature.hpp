/// A catalog entry. docs/reference/signatures.md describes each field for those who write one.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "catalog/pattern.hpp"
#include "model/diagnosis.hpp"

namespace redherring {

/// How far from a match a neighbour may be sought. Blank lines are never counted.
inline constexpr int max_neighbour_lines = 200;
/// Lines further apart than this are taken for separate failures.
inline constexpr int default_reach_lines = 150;
inline constexpr int max_ends_within = 10'000;

/// How something ended, as opposed to why.
enum class Symptom {
  crash,
  abort,
  exception,
  time_out,
  failed_test,     ///< A test runner's word that a test failed, wherever it stands in that test's output.
  failed_command,  ///< A build tool or a script gave up.
  failed_check,    ///< A wrong value or a broken rule, which no fault of the machine brings about.
  exit,            ///< A launcher's or build tool's closing words, than which any error says more.
};

template <>
struct Names<Symptom> {
  static constexpr std::array words{"crash",       "abort",          "exception",    "time-out",
                                    "failed-test", "failed-command", "failed-check", "exit"};
};

struct ExitCodeRange {
  std::int32_t least = 0;
  std::int32_t most = 0;
};

using ExitCodes = std::vector<ExitCodeRange>;

bool includes(const ExitCodes& codes, std::optional<std::int32_t> code);

/// Text that must, or must not, stand near a match.
struct Neighbour {
  std::vector<Pattern> patterns;  ///< Any one of them,
  ExitCodes exit_codes;           ///< or the step's end with one of these.
  int first = 0;                  ///< The range of lines, counted from the match.
  int last = 0;
  bool is_optional = false;     ///< It only adds its captures and its line.
  bool is_output_only = false;  ///< The line that gives the step's exit code does not count.
};

/// What must, and must not, stand near a match for one of the signature's fixes to be offered.
struct FixCondition {
  std::size_t fix = 0;  ///< An index into `fixes`.
  std::vector<Neighbour> required;
  std::vector<Neighbour> forbidden;
};

struct Example {
  std::string text;
  int line = 0;  ///< In the signature's file.
};

struct Signature {
  std::string id;
  std::string title;
  Role role = Role::cause;
  std::optional<Verdict> verdict;  ///< Set for a cause or a consequence, and for no other.
  std::optional<Symptom> symptom;
  std::string fault;
  int priority = 0;  ///< Only chooses among the errors that could be a failure's cause.
  std::vector<Pattern> patterns;
  ExitCodes exit_codes;                  ///< A step's end with one of these matches too.
  std::vector<BatchState> batch_states;  ///< So does a batch scheduler's word that the job ended so.
  std::vector<Neighbour> required;
  std::vector<Neighbour> forbidden;
  std::vector<Neighbour> doubting;    ///< With any of these, a match only blocks excuses.
  std::vector<Neighbour> expected;    ///< So it does without any one of these.
  std::vector<Neighbour> confirming;  ///< With any of these, no fault accounts for a match.
  int ends_within = default_reach_lines;
  std::vector<std::string> explains;
  std::vector<std::string> fingerprint;
  std::vector<std::string> shows;
  int quote = 0;
  bool is_specific = false;    ///< It names one fault, even as a consequence or with unknown blame.
  bool is_general = false;     ///< Unrelated failures match it, and so do people's sentences.
  bool is_survivable = false;  ///< Runs often outlive it, as where a download is tried again.
  bool is_startup = false;
  bool needs_hosted_runner = false;
  bool is_tally = false;
  bool is_outer = false;
  bool starts_captured_output = false;
  bool starts_retry = false;
  std::string explanation;
  std::vector<Fix> fixes;
  std::vector<FixCondition> fix_conditions;
  std::vector<Fix> fixes_without_output;  ///< For a failed test of which the log holds no output.
  std::vector<std::string> references;
  std::vector<Example> examples;
  std::vector<Example> near_misses;
  std::string file;
  int line = 0;

  /// Whether a pattern, or that of a required neighbour, has a group with this in its name.
  [[nodiscard]] bool may_capture(std::string_view part) const;
  [[nodiscard]] bool names_fault() const {
    return role == Role::cause && verdict && blames_infrastructure(*verdict);
  }
  /// Then any line that reads like an error makes a better cause.
  [[nodiscard]] bool says_only_that_it_ended() const {
    return symptom == Symptom::exit && verdict == Verdict::unknown;
  }
};

}  // namespace redherring
