/// Asks the Slurm whose commands are on the PATH.
#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "slurm/attempt.hpp"

namespace redherring {

/// A command is missing or has failed, or Slurm does not know the job. The message says what to do.
class SlurmError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct FoundJobs {
  std::vector<SlurmJob> jobs;
  std::string notice;  ///< Why accounting was not used, where only `scontrol` knew the job.
};

/// One job, or each task of an array. Throws SlurmError.
FoundJobs find_slurm_job(const std::string& id);

struct SlurmQuery {
  std::string since;      ///< As `sacct --starttime` takes it.
  std::string user;       ///< Empty for oneself or, with a partition, for everybody.
  std::string partition;  ///< Empty for all.
};

/// Needs accounting. Throws SlurmError.
std::vector<SlurmJob> list_slurm_jobs(const SlurmQuery& query);

}  // namespace redherring
