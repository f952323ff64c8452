#pragma once

#include <string_view>
#include <vector>

#include "diagnose/matcher.hpp"

namespace redherring {

/// The failures that were pasted into the Markdown of an issue or a comment, one for each
/// distinctive fingerprint. Those of the text as it stands come first. A message that may have been
/// wrapped can come again, with the fingerprint that it has when its lines are joined.
std::vector<Diagnosis> failures_in(const Matcher& matcher, std::string_view markdown);

}  // namespace redherring
