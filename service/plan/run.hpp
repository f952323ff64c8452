/// What is due on a run: a re-run of its failed jobs, or the reason for none.
#pragma once

#include "plan/plan.hpp"

namespace redherring {

/// Who gave a command. Without a login, the re-run is redherring's own idea.
struct Requester {
  std::string login;
  bool may_write = false;  ///< Then they could press the button, and no rule applies.
};

struct RunSnapshot : Snapshot {
  Run run;
  Requester requester;
  std::vector<std::string> reruns_today;  ///< Of the repository: their bodies in the audit log.
  bool has_flake = true;           ///< By its logs. Without one, only a flaky test can earn it a re-run.
  bool has_open_commands = false;  ///< Anywhere in the repository.
  bool may_await_end = false;      ///< A run ends a moment after its last job, and not every webhook says so.
};

struct RunPlan : Plan {
  RerunDecision decision;
};

/// Re-runs a run of the latest commit if every failure is a flake or, where the settings say so, a known
/// flaky test, and if neither the run nor any budget has used up its re-runs.
RunPlan plan_run(const RunSnapshot& snapshot);

}  // namespace redherring
