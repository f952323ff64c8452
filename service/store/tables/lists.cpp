#include "store/tables/lists.hpp"

namespace redherring {

std::set<std::int64_t> problems_with_fingerprint(Connection& db, const std::string& fingerprint) {
  const auto ids = db.all(R"(SELECT id FROM problems WHERE fingerprint = $1 OR former_fingerprint = $1
                             UNION SELECT problem_id FROM problem_aliases WHERE fingerprint = $1)",
                          {fingerprint}, &Row::integer);
  return {ids.begin(), ids.end()};
}

std::map<std::int64_t, ProblemState> problems_with_fixes(Connection& db) {
  std::map<std::int64_t, ProblemState> states;
  db.each("SELECT id, state FROM problems WHERE state <> 'active'", {}, [&](Row& row) {
    const std::int64_t id = row.integer();
    states[id] = from_name<ProblemState>(row.text()).value_or(ProblemState::active);
  });
  return states;
}

std::string id_of_job(Connection& db, std::int64_t job_key) {
  return db.first("SELECT external_id FROM jobs WHERE id = $1", {job_key}, &Row::text).value();
}

std::int64_t count_problems(Connection& db) {
  return db.integer("SELECT count(*) FROM problems");
}

}  // namespace redherring
