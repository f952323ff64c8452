/// Where a workflow sets a variable already.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "workflow/job_list.hpp"

namespace redherring {

struct Assignment {
  std::optional<std::string> value;  ///< Empty where a script unsets it.
  int line = 0;
  std::optional<std::size_t> step;  ///< The step that makes it.
  bool outlasts_step = false;       ///< It goes to $GITHUB_ENV.
  bool is_sure = true;              ///< False where a condition or one command may limit it.

  /// A list's order does not count.
  [[nodiscard]] bool gives(const std::string& wanted) const;
  [[nodiscard]] bool reaches(std::size_t other_step) const {
    return !step || (outlasts_step ? *step < other_step : *step == other_step);
  }
};

/// Reads shell, PowerShell and the options of Docker and launchers, line by line. `source` is the file's
/// text.
std::vector<Assignment> assignments_in_script(const YamlTree& script, const std::string& name,
                                              const std::string& source);

/// From the weakest to the strongest: in the job's container, the workflow's `env:`, the job's, and then
/// in each step's `env:` and script. Scripts in other files, and actions, are not seen.
std::vector<Assignment> find_assignments(const WorkflowJob& job, const std::string& name);

/// What a variable comes to in the given steps or, where there are none, in any step.
struct Setting {
  bool is_wanted = false;
  std::optional<Assignment> contrary;  ///< An assignment of another value that may have the last word.
};

Setting find_setting(const WorkflowJob& job, const std::vector<std::size_t>& steps, const std::string& name,
                     const std::string& wanted);

/// "ci.yml:12 sets NAME to "value""
std::string describe(const Assignment& assignment, const std::string& name, const TextFile& file);

}  // namespace redherring
