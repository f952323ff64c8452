#include "store/lists.hpp"

namespace redherring {

std::set<std::int64_t> problems_with_fingerprint(Connection& db, const std::string& fingerprint) {
  const auto ids = db.all("SELECT id FROM problems WHERE fingerprint = $1", {fingerprint}, &Row::integer);
  return {ids.begin(), ids.end()};
}

std::int64_t count_problems(Connection& db) {
  return db.integer("SELECT count(*) FROM problems");
}

std::vector<JobsSinceFix> jobs_since_fix(Connection& db, const Problem& problem) {
  // Adding 0 keeps the planner on the index of commits.
  return db.all(
      R"(SELECT j.workflow, j.name, count(*) FILTER (WHERE j.conclusion = 'success'), count(f.job_id)
                   FROM fix_checks c CROSS JOIN jobs j LEFT JOIN failures f ON f.job_id = j.id AND f.problem_id = $1
                   WHERE c.repository_id = $2 AND c.fix_sha = $3 AND c.has_fix = 1 AND j.repository_id = $2
                     AND j.sha = c.sha AND j.is_counted = 1 AND j.finished_at + 0 >= $4
                   GROUP BY j.workflow, j.name)",
      {problem.id, problem.repository_id, problem.fix.value().sha, problem.fix.value().at}, [](Row& row) {
        return JobsSinceFix{row.text(), row.text(), row.integer(), row.integer()};
      });
}

}  // namespace redherring
