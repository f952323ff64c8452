#pragma once

#include <string>

#include "workflow/job_list.hpp"

namespace redherring {

/// Where a job may run, by its `runs-on`.
struct RunnerKinds {
  bool hosted = false;     ///< On one of GitHub's standard runners.
  bool not_linux = false;  ///< On one of those with macOS or Windows.
  bool unknown = false;    ///< On a runner that is chosen when the workflow runs.
  std::string own_label;   ///< A label or group that is not GitHub's, if there is one.

  [[nodiscard]] bool only_hosted() const { return hosted && !unknown && own_label.empty(); }
  [[nodiscard]] bool only_own() const { return !hosted && !unknown; }
  void include(const RunnerKinds& more);
};

RunnerKinds runner_kinds(const WorkflowJob& job);

}  // namespace redherring
