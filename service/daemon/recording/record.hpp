/// Records jobs, however they arrive. Repeating a call changes nothing.
#pragma once

#include <string>
#include <vector>

#include "classify/diagnoser.hpp"
#include "daemon/queue/changes.hpp"
#include "model/history.hpp"
#include "model/run.hpp"
#include "store/engine/connection.hpp"
#include "store/tables/kept_logs.hpp"

namespace redherring {

/// Stores the job under the host that its runner is known to be on. Of `arrived`, only `job` and
/// `is_imported` are read.
StoredJob record_job(Connection& db, const Repository& repository, StoredJob arrived);

/// Gives what started a run to its passing jobs, now and as they arrive. Their own payloads do not tell it,
/// and asking for it costs a request.
void record_trigger(Connection& db, const Repository& repository, const Run& run);

/// Notes that work has started on a commit.
void record_start(Connection& db, const Repository& repository, const change::BranchMoved& moved, Time now);

/// Notes that the App is installed on a repository, whose deliveries should arrive from `now` on.
void record_installed(Connection& db, const Repository& described, Time now);

/// A log's diagnosis, ready to be stored.
struct LogRecord {
  Diagnosis diagnosis;
  TestResults tests;
  PackedLog packed_log;
  std::string catalog_version;
  std::vector<std::string>
      allocation;          ///< The nodes that the job was given. Without any, the diagnosis may tell.
  std::string cluster;     ///< Likewise.
  bool is_absent = false;  ///< A job that passed was uploaded without its log.
  Baseline baseline;       ///< Of a job that passed.
};

LogRecord prepare_record(const DiagnosedJob& job, const Matcher& matcher);

/// Stores where the log shows that the job ran, its tests' results, its hits and its baseline. A job keeps
/// its first diagnosis, but a later log or report adds to its tests. `stored` must have been read in this
/// transaction.
void record_log(Connection& db, const Repository& repository, StoredJob stored, const LogRecord& log);

}  // namespace redherring
