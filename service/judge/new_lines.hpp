/// What a baseline changes in the description of a failure: docs/understand/baseline.md. It never changes a
/// verdict.
#pragma once

#include <optional>
#include <span>

#include "judge/describe.hpp"
#include "read/output/alarm.hpp"

namespace redherring {

/// `likeliest_line`, among the lines that no passing run printed.
std::optional<Guess> likeliest_new_line(std::span<const OutputLine> lines);

/// The first that no passing run printed, or null.
const Observation* first_new_blocker(const Scope& scope);

/// Adds the first new errors to the evidence of an `unknown` failure that has its advice, and takes another
/// line for its cause where passing runs print that one. Does nothing without a baseline.
void show_new_lines(Failure& failure, const Judgement& judgement, const JudgedStep& judged);

}  // namespace redherring
