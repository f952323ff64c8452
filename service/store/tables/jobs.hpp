/// Jobs, passed or failed. What failed in one is in hits.hpp.
///
/// Like every file of this folder, this one holds the SQL of one subject, as functions that work within
/// the caller's transaction. They take and return the structs of model/, and decide nothing else.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/history.hpp"
#include "store/engine/connection.hpp"

namespace redherring {

/// Stores a job that has a conclusion, unless its id is known. A known one is only completed: an
/// upload by the forge's report, and an imported one by its delivery. Returns it as stored.
StoredJob save_job(Connection& db, const Repository& repository, const StoredJob& stored);

/// Stores what can change once a job's run, annotations and log are read: its conclusion, trigger
/// and host, and whether it counts.
void update_job(Connection& db, const StoredJob& stored);

/// Stores the kind, image and region of the job's runner. Returns false, and stores nothing, where that was
/// done before.
bool save_place(Connection& db, std::int64_t job_key, const Runner& runner);

bool has_job(Connection& db, const Repository& repository, const std::string& id);

/// The jobs for which `condition` holds. It is SQL over `jobs j`, `repositories r` and
/// `diagnoses d`, and may go on to order and limit them. For the store's own use.
std::vector<StoredJob> select_jobs(Connection& db, const std::string& condition,
                                   const Parameters& parameters);

/// Throws StoreError where there is none.
StoredJob load_job(Connection& db, std::int64_t key);
std::optional<StoredJob> find_job(Connection& db, const std::string& repository_name, const std::string& id);

/// The ids of the mirrors that have given it jobs.
std::vector<std::int64_t> mirrors_with_jobs(Connection& db, std::int64_t repository_id);

/// Those that a forge reported and that count, in the order in which they ended.
std::vector<JobWithHits> jobs_of_commit(Connection& db, const Repository& repository, const std::string& sha);

}  // namespace redherring
