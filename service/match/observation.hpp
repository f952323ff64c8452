/// What matching a step leaves for judging it. Nothing here is a judgement.
#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "catalog/signature.hpp"
#include "match/messages.hpp"
#include "match/span.hpp"
#include "read/output/hosts.hpp"

namespace redherring {

/// A signature's match, together with its repetitions close by, such as those of other ranks.
struct Observation {
  const Signature* signature = nullptr;
  Position first = 0;
  Position last = 0;
  Position last_echo = 0;  ///< Of the lines after a fault that only restate it, where they were not kept.
  std::int64_t count = 0;
  LogLine line;                  ///< The first match, quoted.
  std::vector<LogLine> context;  ///< Lines that the signature quotes or requires, and its other wordings.
  Variables captures;
  std::vector<NamedHost> hosts;
  std::vector<std::size_t> unsuited_fixes;  ///< Indices into the signature's `fixes`.
  /// The other lines of its error stack: those that it requires, and its `headings`.
  std::vector<Position> stack;
  std::vector<Position> headings;  ///< The errors above it, of whose own text it is a part.
  LineRange required;  ///< From the first to the last line without which it would not have matched.
  std::shared_ptr<const Span> span;  ///< Of the last match, or of the first that names a test. Never null.
  bool names_test = false;           ///< The match itself named its test, so it reports that test's failure.
  bool is_doubtful = false;          ///< See Signature::doubting.
  bool is_certain = false;           ///< See Signature::confirming.
  bool is_usual = false;             ///< A passing run printed its line too.

  [[nodiscard]] const TestName& test() const { return span->name; }
  [[nodiscard]] Role role() const { return is_doubtful ? Role::blocker : signature->role; }
  [[nodiscard]] bool is_error() const { return role() == Role::cause || role() == Role::consequence; }
  /// A result line can say that its test crashed.
  [[nodiscard]] std::optional<Symptom> symptom() const {
    return value_of(captures, "crashed").empty() ? signature->symptom : Symptom::crash;
  }
  /// `passed` for what is no error.
  [[nodiscard]] Verdict verdict() const { return is_error() ? *signature->verdict : Verdict::passed; }
};

/// A part of a step that could not be matched.
struct LostEvidence {
  std::int64_t cut_lines = 0;
  std::int64_t first_cut_line = 0;
  Position first_dropped_error = not_ended;  ///< From here on there were too many to keep.
};

struct StepObservations {
  std::deque<Observation> observations;  ///< In the order of their lines; no markers.
  std::set<const Signature*> markers;
  std::set<std::string> stacks;
  LostEvidence lost;
  Position last = 0;                      ///< The last line that a program printed.
  std::shared_ptr<const Span> last_span;  ///< Its test was running at the end. Never null.
  /// Where a new try of a command begins, or where a line outside tests hints at one. In order.
  std::vector<Position> tries;
  Position last_try = -1;        ///< The last of those that is certain.
  Position last_test_line = -1;  ///< The last line on which a test started or ended.
  std::vector<std::shared_ptr<const OuterRun>> outer_runs;  ///< The first of them, in order.
  bool has_passed = false;                                  ///< Nothing shows that the step failed.
  std::int64_t passed_tests = 0;                            ///< Of an outer runner.
  std::vector<OutputLine> tail;
  /// Of the lines that no passing run printed, the first that read like errors and the last, in order. The
  /// step's ending is among them. Absent unless a passing run printed some line of the step.
  std::optional<std::vector<OutputLine>> new_lines;

  [[nodiscard]] bool has_tests() const { return last_test_line >= 0; }
  /// Whether the step ended in this command, or only cleaned up after it.
  [[nodiscard]] bool ended_in(const CommandRun* command) const {
    return command != nullptr && command->first_line == last_span->command->first_line;
  }
};

}  // namespace redherring
