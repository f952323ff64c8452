/// What a batch scheduler says of one of its jobs. An empty string stands for "not known".
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "util/names.hpp"

namespace redherring {

enum class Scheduler { slurm, pbs, lsf };

template <>
struct Names<Scheduler> {
  static constexpr std::array words{"slurm", "pbs", "lsf"};
};

/// How a job ended. Ordered: a later value is the likelier reason for an earlier one, as a job that reaches
/// its time limit is then cancelled, and exits with an error.
enum class BatchState { completed, failed, cancelled, out_of_memory, time_limit, preempted, node_failure };

template <>
struct Names<BatchState> {
  static constexpr std::array words{"completed",  "failed",    "cancelled",   "out-of-memory",
                                    "time-limit", "preempted", "node-failure"};
};

struct BatchJob {
  Scheduler scheduler = Scheduler::slurm;
  std::string id;
  std::string name;
  std::string cluster;
  std::optional<std::int64_t> attempt;  ///< From 1. A job that is requeued keeps its id.
  std::vector<std::string> nodes;       ///< All that it was given.
  std::optional<BatchState> state;
  std::optional<std::int64_t> exit_code;  ///< The script's.
  std::optional<std::int64_t> signal;     ///< That ended the script.
  std::optional<std::int64_t> seconds;
  std::optional<std::int64_t> limit_seconds;
  std::optional<std::int64_t> memory_bytes;  ///< The most that it used.
  std::optional<std::int64_t> limit_memory_bytes;
};

}  // namespace redherring
