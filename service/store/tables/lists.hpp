/// What the API's lists need beside the census.
#pragma once

#include <map>
#include <set>
#include <string>

#include "model/problem.hpp"
#include "store/engine/connection.hpp"

namespace redherring {

/// In any repository, and also those to which release 0.1 gave it.
std::set<std::int64_t> problems_with_fingerprint(Connection& db, const std::string& fingerprint);

/// Those that have a fix, or a proposal of one, with their states. Every other problem is active.
std::map<std::int64_t, ProblemState> problems_with_fixes(Connection& db);

/// The forge's id, or the uploader's.
std::string id_of_job(Connection& db, std::int64_t job_key);

std::int64_t count_problems(Connection& db);

}  // namespace redherring
