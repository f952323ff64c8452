#include "store/tables/fix_checks.hpp"

#include <fmt/core.h>

#include "store/tables/hits.hpp"

namespace redherring {
namespace {

constexpr std::chrono::days time_before(90);

// These take `fix_values`.
const std::string hit_names =
    "(SELECT DISTINCT struck.workflow, struck.name FROM hits JOIN jobs struck ON struck.id = job_id WHERE "
    "problem_id = $1)";
const std::string comparable_jobs = ' ' + hit_names + " hit CROSS JOIN jobs j ";
const std::string is_comparable =
    " j.repository_id = $2 AND j.name = hit.name AND j.workflow = hit.workflow AND j.is_counted = 1 ";
const std::string is_unchecked = R"( j.finished_at >= $4 AND j.sha <> '' AND NOT EXISTS
    (SELECT 1 FROM fix_checks c WHERE c.repository_id = $2 AND c.fix_sha = $3 AND c.sha = j.sha) )";

Parameters fix_values(const Problem& problem, Parameter fifth) {
  return {problem.id, problem.repository_id, problem.fix.value().sha, problem.fix.value().at, fifth};
}

}  // namespace

std::vector<Hit> unchecked_hits(Connection& db, const Problem& problem, std::int64_t limit) {
  return select_hits(db, "h.problem_id = $1 AND" + is_unchecked + "ORDER BY j.finished_at DESC LIMIT $5",
                     fix_values(problem, limit));
}

std::vector<std::string> unchecked_passing_commits(Connection& db, const Problem& problem,
                                                   std::int64_t limit) {
  return db.all("SELECT j.sha FROM" + comparable_jobs + "WHERE" + is_comparable +
                    "AND j.conclusion = 'success' AND" + is_unchecked +
                    "GROUP BY j.sha ORDER BY max(j.finished_at) DESC LIMIT $5",
                fix_values(problem, limit), &Row::text);
}

std::optional<Hit> last_hit_before_fix(Connection& db, const Problem& problem) {
  const std::vector<Hit> hits =
      select_hits(db, "h.problem_id = $1 AND j.finished_at < $4 ORDER BY j.finished_at DESC LIMIT $5",
                  fix_values(problem, 1));
  return hits.empty() ? std::nullopt : std::optional(hits.front());
}

void save_fix_check(Connection& db, const Problem& problem, const std::string& sha, bool has_fix) {
  db.run(R"(INSERT INTO fix_checks (repository_id, fix_sha, sha, has_fix) VALUES ($1, $2, $3, $4)
            ON CONFLICT DO NOTHING)",
         {problem.repository_id, problem.fix.value().sha, sha, has_fix});
}

std::optional<bool> has_fix(Connection& db, const Problem& problem, const Job& job) {
  if (job.finished_at < problem.fix.value().at) return false;
  return db.first("SELECT has_fix FROM fix_checks WHERE repository_id = $2 AND fix_sha = $3 AND sha = $5",
                  fix_values(problem, job.sha), &Row::flag);
}

FixRecord load_record_since_fix(Connection& db, const Problem& problem) {
  // Where jobs have recovered from the problem, only its log shows that a job which passed did not meet it.
  const std::string may_hide_hit =
      "EXISTS (SELECT 1 FROM hits WHERE problem_id = $1 AND has_recovered = 1) AND "
      "EXISTS (SELECT 1 FROM test_results WHERE job_id = j.id AND ran = '' AND unnamed_passes = 0)";
  // Adding 0 keeps the planner on the index of commits.
  const std::string sql = R"(
      WITH fixed AS (SELECT j.conclusion, j.from_fork, j.finished_at, h.job_id IS NOT NULL AS is_hit
                     FROM fix_checks c CROSS JOIN jobs j LEFT JOIN hits h ON h.job_id = j.id AND h.problem_id = $1
                     WHERE c.repository_id = $2 AND c.fix_sha = $3 AND c.has_fix = 1 AND j.repository_id = $2
                       AND j.sha = c.sha AND j.is_counted = 1 AND j.finished_at + 0 >= $4
                       AND (j.workflow || '', j.name || '') IN )" +
                          hit_names + " AND NOT (" + may_hide_hit + R"())
      SELECT count(*) FILTER (WHERE is_hit), count(*) FILTER (WHERE is_hit AND from_fork = 0),
             count(*) FILTER (WHERE conclusion = 'success' AND NOT is_hit AND finished_at >=
                 (SELECT coalesce(max(finished_at), 0) FROM fixed WHERE is_hit AND from_fork = 1))
      FROM fixed)";
  const auto read = [](Row& row) {
    FixRecord record{.hits_since = row.integer(), .own_hits_since = row.integer()};
    record.jobs_since = record.own_hits_since + row.integer();
    return record;
  };
  return db.first(sql, fix_values(problem, 0), read).value();
}

FixRecord load_fix_record(Connection& db, const Problem& problem) {
  const std::string lacking_commits =
      "(SELECT sha FROM fix_checks WHERE repository_id = $2 AND fix_sha = $3 AND has_fix = 0)";
  // Counted apart, each goes through one index. Adding 0 or '' keeps the planner on it.
  const std::string hits = R"(SELECT count(*) FROM hits h CROSS JOIN jobs j
      WHERE h.problem_id = $1 AND j.id = h.job_id AND j.is_counted = 1 AND j.finished_at + 0 >= $5
        AND (j.finished_at + 0 < $4 OR j.sha || '' IN )" +
                           lacking_commits + ')';
  const std::string jobs_ahead_of_fix = "SELECT count(*) FROM" + comparable_jobs +
                                        "WHERE j.finished_at >= $5 AND j.finished_at < $4 AND" +
                                        is_comparable;
  const std::string later_jobs_without_fix = "SELECT count(*) FROM " + lacking_commits +
                                             R"( c CROSS JOIN jobs j
      WHERE j.repository_id = $2 AND j.sha = c.sha AND j.is_counted = 1 AND j.finished_at + 0 >= $4
        AND (j.workflow || '', j.name || '') IN )" +
                                             hit_names;
  const std::string sql =
      fmt::format("SELECT ({}), ({}) + ({})", hits, jobs_ahead_of_fix, later_jobs_without_fix);
  auto read = [record = load_record_since_fix(db, problem)](Row& row) mutable {
    record.hits_before = row.integer();
    record.jobs_before = row.integer();
    return record;
  };
  return db.first(sql, fix_values(problem, problem.fix.value().at - time_before), read).value();
}

}  // namespace redherring
