/// The keys by which failures are compared. docs/reference/fingerprints.md lists what each hashes.
///
/// Fingerprints are stored, and stand in issues. One that starts with "1-" must stay as release 0.1 made it;
/// where a failure gets another, `former_fingerprint` keeps that one.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/judge.hpp"

namespace redherring {

/// Of the signature's fault, and the captures that it declares.
std::string fingerprint_of(const Observation& cause);

/// Whether unrelated failures are unlikely to share that fingerprint.
bool is_distinctive(const Observation& cause);

/// For a line that no signature knows.
std::string fingerprint_of_line(std::string_view text, std::string_view test);

/// Sets the keys of a failure whose cause is an observation. Returns the last words that it is keyed by, if
/// any.
std::optional<LogLine> set_keys(Failure& failure, const Judgement& judgement, const StepObservations& step);

/// Gives the tests that fail for one reason one fingerprint, and then completes each `manner`.
void merge_common_reasons(std::vector<Failure>& failures);

}  // namespace redherring
