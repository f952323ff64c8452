#pragma once

#include <set>
#include <string>
#include <vector>

#include "match/line_matcher.hpp"
#include "match/observation.hpp"
#include "model/transcript.hpp"

namespace redherring {

/// A job lists no more than this many, the gravest.
inline constexpr std::size_t max_failures = 5000;

/// A failed test of an outer runner, which a later step may run again.
struct RepeatableFailure {
  Failure failure;
  std::shared_ptr<const OuterRun> run;
};

/// What failed in one step.
struct StepReport {
  KeptStep kept;                              ///< Has lines only where the caller adds them.
  std::vector<Failure> failures;              ///< The gravest first. Empty only where the step passed.
  std::vector<Failure> recovered;             ///< The gravest first.
  std::vector<RepeatableFailure> repeatable;  ///< The first of them. Also where the step passed.
  std::vector<std::shared_ptr<const OuterRun>> outer_runs;
  bool shows_pass = false;  ///< A test passed in it that had failed in an earlier step.
  bool shows_error = true;  ///< False where only its unexplained ending makes it a failure.
  std::size_t failures_left_out = 0;
  std::vector<Mention> also;         ///< Besides the first failure's cause.
  std::vector<std::string> notices;  ///< About evidence that is missing.
  std::vector<NamedHost> hosts;      ///< Those that the failures name, the likeliest first.
  /// The signature that won each failure, also where a line that reads like an error then took its place.
  std::vector<std::string> winners;
  std::set<std::string> matched;  ///< Every signature that matched and was not survived.

  [[nodiscard]] const Step& step() const { return kept.step; }
  [[nodiscard]] Verdict verdict() const {
    return failures.empty() ? Verdict::passed : failures.front().verdict;
  }
};

StepReport report_step(const Step& step, const StepObservations& observed, TextKind text);

}  // namespace redherring
