/// What `${{ ... }}` may come to, as far as the workflow files show.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "workflow/job_list.hpp"

namespace redherring {

/// Stands in a text for a part that is known only when the workflow runs.
inline constexpr std::string_view unknown_part = "\x01";

/// Every value that `value` may have in `job`, from its matrix, its caller's inputs and the branches of
/// `a && b || c`. Conditions are not weighed, so some may never occur. A list or a mapping is returned
/// as it is written.
std::vector<YamlTree> possible_values(const YamlTree& value, const WorkflowJob& job);

/// With `unknown_part` for each expression.
std::string without_expressions(std::string text);

}  // namespace redherring
