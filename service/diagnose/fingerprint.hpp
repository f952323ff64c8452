/// Fingerprints are stored, so a change to what they hash needs a new version in fingerprint.cpp.
#pragma once

#include <string>
#include <string_view>

#include "diagnose/finding.hpp"

namespace redherring {

/// Of the signature's fault and the captures that it declares. Where a test is at fault, of that
/// test and of the file that any of the step's findings gives for it.
std::string fingerprint_of(const Finding& finding, const StepFindings& step);

/// Whether unrelated failures are unlikely to share the finding's fingerprint.
bool is_distinctive(const Finding& finding);

/// Whether it says more than "Error: test failed".
bool is_distinctive_line(std::string_view text);

/// For a line that no signature knows.
std::string fingerprint_of_line(std::string_view text, std::string_view test);

}  // namespace redherring
