/// What the API's lists need beside the census.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "model/problem.hpp"
#include "store/connection.hpp"

namespace redherring {

/// In any repository.
std::set<std::int64_t> problems_with_fingerprint(Connection& db, const std::string& fingerprint);

std::int64_t count_problems(Connection& db);

struct JobsSinceFix {
  std::string workflow;
  std::string name;
  std::int64_t passed = 0;
  std::int64_t hits = 0;
};

/// The jobs on commits that are known to have the problem's fix, by workflow and name. Unlike
/// `load_fix_record`, it reads no others, and so suits a list.
std::vector<JobsSinceFix> jobs_since_fix(Connection& db, const Problem& problem);

}  // namespace redherring
