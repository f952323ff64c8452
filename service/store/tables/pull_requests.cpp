#include "store/tables/pull_requests.hpp"

#include "store/tables/hits.hpp"
#include "store/tables/jobs.hpp"

namespace redherring {

void save_pull_request(Connection& db, const Repository& repository, const PullRequest& pull_request) {
  db.run(
      R"(INSERT INTO pull_requests (repository_id, number, branch, head_sha, is_open) VALUES ($1, $2, $3, $4, $5)
            ON CONFLICT (repository_id, number) DO UPDATE SET branch = $3, head_sha = $4, is_open = $5)",
      {repository.id, pull_request.number, pull_request.branch, pull_request.head_sha, pull_request.is_open});
}

std::optional<PullRequest> load_pull_request(Connection& db, const Repository& repository,
                                             std::int64_t number) {
  return db.first(
      "SELECT branch, head_sha, is_open FROM pull_requests WHERE repository_id = $1 AND number = $2",
      {repository.id, number}, [&](Row& row) {
        return PullRequest{
            .number = number, .branch = row.text(), .head_sha = row.text(), .is_open = row.flag()};
      });
}

void link_imported_hits(Connection& db, const Repository& repository, const PullRequest& pull_request) {
  const std::vector<StoredJob> hits = select_jobs(
      db, R"(j.repository_id = $1 AND j.branch = $2 AND j.head_repository_id = $3 AND d.job_id IS NOT NULL
                         AND NOT EXISTS (SELECT 1 FROM pull_request_jobs WHERE job_id = j.id) AND j.is_imported = 1)",
      {repository.id, pull_request.branch, pull_request.head_repository_id});
  if (!hits.empty()) save_pull_request(db, repository, pull_request);
  for (const StoredJob& hit : hits)
    link_job(db, repository, {.number = pull_request.number, .head_sha = hit.job.sha}, hit.key);
}

bool knows_setup_change(Connection& db, const Repository& repository, const PullRequest& pull_request) {
  return db.integer(R"(SELECT count(setup_change) FROM pull_request_jobs
                       WHERE repository_id = $1 AND number = $2 AND head_sha = $3)",
                    {repository.id, pull_request.number, pull_request.head_sha}) > 0;
}

void save_setup_change(Connection& db, const Repository& repository, const PullRequest& pull_request,
                       const std::string& path) {
  db.run(
      "UPDATE pull_request_jobs SET setup_change = $4 WHERE repository_id = $1 AND number = $2 AND head_sha "
      "= $3",
      {repository.id, pull_request.number, pull_request.head_sha, path});
}

void link_job(Connection& db, const Repository& repository, const PullRequest& pull_request,
              std::int64_t job_key) {
  db.run(R"(INSERT INTO pull_request_jobs (repository_id, number, job_id, head_sha) VALUES ($1, $2, $3, $4)
            ON CONFLICT DO NOTHING)",
         {repository.id, pull_request.number, job_key, pull_request.head_sha});
}

std::optional<std::string> merge_queue_commit(Connection& db, const Repository& repository,
                                              const PullRequest& pull_request) {
  if (!pull_request.is_open) return std::nullopt;
  return db.first(R"(SELECT j.sha FROM pull_request_jobs l JOIN jobs j ON j.id = l.job_id
                     WHERE l.repository_id = $1 AND l.number = $2 AND l.head_sha = $3 AND j.event = 'merge_group'
                       AND NOT EXISTS (SELECT 1 FROM jobs later
                                       WHERE later.repository_id = $1 AND later.finished_at >= coalesce(j.created_at, 0)
                                         AND later.run_id > j.run_id AND later.sha <> j.sha AND later.branch LIKE $4)
                       AND coalesce(j.created_at, j.finished_at) >=
                         (SELECT coalesce(min(created_at), 0) FROM jobs WHERE repository_id = $1 AND sha = $3)
                     ORDER BY j.run_id DESC NULLS LAST LIMIT 1)",
                  {repository.id, pull_request.number, pull_request.head_sha,
                   "gh-readonly-queue/%/pr-" + std::to_string(pull_request.number) + "-%"},
                  &Row::text);
}

void start_merge_queue_turn(Connection& db, const Repository& repository, std::int64_t number,
                            const std::string& sha) {
  db.run(R"(UPDATE pull_request_jobs SET head_sha = ''
            WHERE repository_id = $1 AND number = $2
              AND EXISTS (SELECT 1 FROM jobs WHERE id = job_id AND event = 'merge_group')
              AND NOT EXISTS (SELECT 1 FROM jobs WHERE repository_id = $1 AND sha = $3))",
         {repository.id, number, sha});
}

PullRequestNumbers pull_requests_of_job(Connection& db, std::int64_t job_key) {
  return db.all("SELECT number FROM pull_request_jobs WHERE job_id = $1 ORDER BY number", {job_key},
                &Row::integer);
}

PullRequestNumbers open_pull_requests_at(Connection& db, const Repository& repository,
                                         const std::string& sha) {
  return db.all("SELECT number FROM pull_requests WHERE repository_id = $1 AND head_sha = $2 AND is_open = 1",
                {repository.id, sha}, &Row::integer);
}

PullRequestNumbers pull_requests_behind(Connection& db, const Repository& repository,
                                        const std::string& branch, const std::string& sha, Among among) {
  return db.all(R"(SELECT number FROM pull_requests
                   WHERE repository_id = $1 AND branch = $2 AND head_sha <> $3 AND is_open >= $4)",
                {repository.id, branch, sha, among == Among::open}, &Row::integer);
}

PullRequestNumbers open_pull_requests_hit_by(Connection& db, std::int64_t problem_id) {
  return db.all(R"(SELECT DISTINCT l.number
                   FROM hits h JOIN jobs j ON j.id = h.job_id AND j.is_imported = 0
                   JOIN pull_request_jobs l ON l.job_id = h.job_id
                   JOIN pull_requests q ON q.repository_id = l.repository_id AND q.number = l.number
                   WHERE h.problem_id = $1 AND h.has_recovered = 0 AND q.is_open = 1)",
                {problem_id}, &Row::integer);
}

std::vector<Hit> latest_hits_on(Connection& db, const Repository& repository, std::int64_t number,
                                Time time) {
  const std::string linked =
      "IN (SELECT job_id FROM pull_request_jobs WHERE repository_id = $1 AND number = $2)";
  return select_hits(
      db,
      "h.has_recovered = 0 AND j.id " + linked +
          " AND j.finished_at <= $3 AND j.sha = (SELECT sha FROM jobs WHERE id " + linked +
          // A mirror's runs have no order among the repository's own, so the head comes before any.
          " AND finished_at <= $3 ORDER BY sha = (SELECT head_sha FROM pull_requests WHERE repository_id = $1"
          " AND number = $2) DESC, run_id DESC NULLS LAST LIMIT 1) ORDER BY j.id, h.ordinal",
      {repository.id, number, time});
}

std::vector<Hit> infrastructure_hits(Connection& db, const Repository& repository, std::int64_t number) {
  return select_hits(
      db,
      R"((h.job_id, h.problem_id) IN (SELECT max(job_id), problem_id FROM pull_request_jobs JOIN hits USING (job_id)
                                 WHERE repository_id = $1 AND number = $2 AND verdict IN ('flake', 'environment')
                                   AND has_recovered = 0
                                 GROUP BY problem_id)
                        ORDER BY j.finished_at DESC, j.id DESC, h.ordinal LIMIT 10)",
      {repository.id, number});
}

std::optional<std::int64_t> load_comment_id(Connection& db, const Repository& repository,
                                            std::int64_t number) {
  return db.first(
      "SELECT comment_id FROM pull_requests WHERE repository_id = $1 AND number = $2 AND comment_id IS NOT "
      "NULL",
      {repository.id, number}, &Row::integer);
}

void save_comment_id(Connection& db, const Repository& repository, std::int64_t number,
                     std::int64_t comment_id) {
  db.run("UPDATE pull_requests SET comment_id = $3 WHERE repository_id = $1 AND number = $2",
         {repository.id, number, comment_id});
}

bool is_edit_behind_first_comment(Connection& db, std::int64_t repository_id, std::int64_t number) {
  return db.integer(R"(SELECT 1 FROM pull_requests own JOIN repositories r ON r.id = own.repository_id
                       WHERE own.repository_id = $1 AND own.number = $2 AND own.comment_id IS NOT NULL
                         AND EXISTS (SELECT 1 FROM pull_requests q JOIN repositories same ON same.id = q.repository_id
                                     WHERE q.comment_id IS NULL AND q.is_open = 1
                                       AND coalesce(same.installation_id, 0) = coalesce(r.installation_id, 0)
                                       AND q.repository_id || '/' || q.number IN
                                         (SELECT key FROM tasks WHERE kind = 'comment' AND last_error = '')))",
                    {repository_id, number}) != 0;
}

}  // namespace redherring
