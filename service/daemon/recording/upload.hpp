#pragma once

#include "daemon/services.hpp"
#include "model/history.hpp"

namespace redherring {

struct Upload {
  std::string repository;
  std::string default_branch;      ///< Empty to leave it as it is.
  Job job;                         ///< Without a conclusion, the log decides it.
  std::optional<int> descriptor;   ///< Of the log's file; a job that passed needs none.
  std::vector<std::string> nodes;  ///< Without any, the log is searched for them.
  std::string cluster;             ///< That of the nodes. Without one, the log may tell it.
};

/// Diagnoses and records the log, and never writes to GitHub. Returns the job as stored, with the
/// diagnosis that it got first; one that passed has an outline too. Throws InputError unless the file holds
/// exactly one job's log.
StoredJob record_upload(const Services& services, Upload upload);

}  // namespace redherring
