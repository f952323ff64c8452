/// Observations to failures. Pure; docs/understand/verdicts.md follows one log through it.
///
/// 1. `scopes` sorts a step's observations into failed tests and commands.
/// 2. This file judges each scope by itself. Whatever `excuse` does not account for stands against it.
/// 3. `step_failures` decides which scopes failed, and applies the rules that need the whole step.
/// 4. `describe`, `fingerprint` and `fixes` turn each judgement into a Failure.
/// 5. `job_report` puts the steps together.
///
/// Nothing here knows what any tool prints: signatures and readers tell it.
#pragma once

#include <set>
#include <vector>

#include "judge/scopes.hpp"
#include "match/line_matcher.hpp"

namespace redherring {

struct Weighing {
  const Observation* observation = nullptr;
  Part part = Part::unexplained;
  const Observation* fault = nullptr;  ///< The one that accounts for it, if any does.
};

/// Points into the step's observations and scopes.
struct Judgement {
  const Scope* scope = nullptr;
  Verdict verdict = Verdict::unknown;
  Rule rule = Rule::no_signature;
  const Observation* cause = nullptr;  ///< Null where no observation can be the cause.
  std::vector<Weighing> weighings;     ///< In the log's order.
  std::set<Position> silent_tries;     ///< Of its test, for which it speaks.
};

/// Whether one makes a better cause than another: causes before consequences, and then by priority.
bool outranks(const Observation& one, const Observation& other);

/// Judges `errors`, which are those of the scope that are not about the tests that it ran.
Judgement judge_scope(const Scope& scope, const Observations& errors, const StepObservations& step,
                      TextKind text);

}  // namespace redherring
