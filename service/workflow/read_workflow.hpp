#pragma once

#include <functional>
#include <optional>
#include <string>

namespace redherring {

/// Gives another file of the repository by its path from the root, which is always that of a file
/// directly in ".github/workflows/"; empty where there is none.
using ReadWorkflow = std::function<std::optional<std::string>(const std::string& path)>;

}  // namespace redherring
