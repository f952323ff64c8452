/// The line that opens the comment, and answers "is it my fault, and what do I do?".
#pragma once

#include <string>

#include "render/advice.hpp"

namespace redherring {

/// Without a line feed.
std::string first_line(const CommitState& head, const Advice& advice);

}  // namespace redherring
