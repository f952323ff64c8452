/// What the API's lists need beside the census.
#pragma once

#include <set>
#include <string>

#include "store/connection.hpp"

namespace redherring {

/// In any repository.
std::set<std::int64_t> problems_with_fingerprint(Connection& db, const std::string& fingerprint);

struct Totals {
  std::int64_t jobs = 0;
  std::int64_t failures = 0;
  std::int64_t problems = 0;
};

Totals count_all(Connection& db);

}  // namespace redherring
