/// A run: the jobs that one event started together, and that are re-run together.
#pragma once

#include <vector>

#include "model/conversation.hpp"
#include "model/job.hpp"

namespace redherring {

struct Run {
  std::int64_t id = 0;
  std::int64_t attempt = 1;  ///< The latest.
  bool is_completed = false;
  bool has_failed = false;  ///< Not where it was cancelled.
  bool has_passed = false;
  Time created_at;
  Time updated_at;
  Time started_at;    ///< Of the latest attempt.
  Author started_by;  ///< Likewise.
  std::string branch;
  std::string sha;
  Trigger trigger;
  std::string head_owner;
  std::vector<PullRequest> pull_requests;  ///< Into this repository. Those from forks may be missing.
  /// Grows whenever the run gains jobs. Unlike `attempt`, every list of runs tells it.
  std::int64_t revision = 0;
  /// A list gave it, and told only its id, state, revision, times and workflow file for certain.
  bool is_partial = false;
};

/// With the base branch of the first pull request that the run lists.
inline Trigger trigger_of(const Run& run) {
  Trigger trigger = run.trigger;
  if (!run.pull_requests.empty()) trigger.base_branch = run.pull_requests.front().base_branch;
  return trigger;
}

// `Trigger::event` is stored, so a forge must report these two kinds of event in these words.

inline bool is_for_pull_request(const Trigger& trigger) {
  return trigger.event.starts_with("pull_request");
}

inline bool is_for_merge_queue(const Trigger& trigger) {
  return trigger.event == "merge_group";
}

}  // namespace redherring
