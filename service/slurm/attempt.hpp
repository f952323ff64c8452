/// `redherring slurm`: from a job's id to the text that is diagnosed.
///
/// `cluster` runs Slurm's commands, `accounting` reads what they print, and `output_files` finds what the job
/// wrote. `job_text` puts that together: the job's output, its errors, and then its record, in the words of
/// `scontrol`. From there on it is batch output like any other, so a daemon needs no Slurm to take it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/batch_job.hpp"
#include "util/time.hpp"

namespace redherring {

/// One execution of a job, or of a task of an array. A job that was requeued has several. The texts are
/// Slurm's own, and empty where it gave none.
struct SlurmAttempt {
  std::string id;      ///< "20", "21_1" for a task of an array, or "23+1" for a part of a heterogeneous job.
  std::string raw_id;  ///< A number, also for those.
  std::int64_t number = 1;
  std::string name;
  std::string user;
  std::optional<std::int64_t> user_id;
  std::string cluster;
  std::string partition;
  std::string state;      ///< "NODE_FAIL", "RUNNING"
  std::string exit_code;  ///< "3:0"
  std::string nodes;      ///< "n[1-2]"
  std::string failed_node;
  std::string elapsed;
  std::string time_limit;
  std::string most_memory;  ///< Of any one task.
  std::string memory_limit;
  std::optional<Time> started_at;
  std::optional<Time> ended_at;
  std::vector<std::string> failed_steps;  ///< Such as "step 17.0 (solver) exited with 3".

  std::string work_folder;
  std::string submit_line;
  std::string output_file;  ///< It may hold patterns such as "%j".
  std::string error_file;
};

/// The attempts of one id, the first one first.
using SlurmJob = std::vector<SlurmAttempt>;

}  // namespace redherring
