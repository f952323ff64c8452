/// Variables as a job's own file sets them.
#pragma once

#include <string>

#include "model/diagnosis.hpp"

namespace redherring {

/// One line of text, quoted unless every reader takes it for that text without. `in_brackets` is for a
/// flow mapping, where a comma ends a value.
std::string yaml_scalar(std::string value, bool in_brackets = false);

/// A fix's variables as the block that its CI system takes, `env:` or `variables:`, or as a batch script's
/// `export` lines. It has no final line feed.
std::string env_block(const Fix& fix);

}  // namespace redherring
