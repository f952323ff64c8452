#include "store/tables/problem_history.hpp"

#include "store/tables/issues.hpp"
#include "store/tables/problems.hpp"

namespace redherring {

ProblemHistory load_problem_history(Connection& db, const Problem& problem, Time since, Time until,
                                    Workflows workflows, NamedHosts named) {
  const Parameters values{problem.repository_id, problem.id, since, until};
  const std::string hits =
      R"( FROM hits h JOIN jobs j ON j.id = h.job_id JOIN diagnoses d ON d.job_id = h.job_id
          WHERE h.problem_id = $2 AND j.finished_at BETWEEN $3 AND $4)";
  std::string jobs =
      " FROM jobs WHERE repository_id = $1 AND finished_at BETWEEN $3 AND $4 AND is_counted = 1";
  if (workflows == Workflows::some) {
    jobs += R"( AND workflow IN (SELECT workflow FROM jobs WHERE repository_id = $1 AND finished_at >= $3
                                 AND is_counted = 1 AND workflow_file <> ''))";
  }
  const std::string host =
      named == NamedHosts::all ? "d.own_host" : "CASE WHEN j.run_id < 0 THEN '' ELSE d.own_host END";
  return {
      .hits = db.integer("SELECT count(*)" + hits, values),
      .jobs = db.integer("SELECT count(*)" + jobs, values),
      .since = Time(Duration(db.integer("SELECT min(finished_at)" + jobs, values))),
      .hosts = db.all("SELECT host, count(*) FROM (SELECT " + host + " AS host" + hits +
                          ") named GROUP BY host ORDER BY host = '', count(*) DESC, host",
                      values,
                      [](Row& row) {
                        return Tally{row.text(), row.integer()};
                      }),
      .latest_hits = latest_hits(db, problem.id, 10),
      .issues = issues_holding(db, problem.repository_id, problem.fingerprint),
      .problem = problem,
  };
}

}  // namespace redherring
