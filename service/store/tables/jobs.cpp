#include "store/tables/jobs.hpp"

#include <fmt/format.h>

#include "json/diagnosis_json.hpp"
#include "model/mirror.hpp"
#include "store/tables/census.hpp"
#include "store/tables/hits.hpp"
#include "store/tables/nodes.hpp"
#include "util/digest.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

std::vector<std::string> read_labels(const std::string& lines) {
  if (lines.empty()) return {};
  const std::vector<std::string_view> labels = split(lines, '\n');
  return {labels.begin(), labels.end()};
}

/// PostgreSQL refuses an index entry of over 2,700 bytes. Names that differ stay different.
std::string fit_for_index(const std::string& name) {
  constexpr std::size_t max_bytes = 600;
  return name.size() <= max_bytes ? name : shorten(name, max_bytes - 20) + sha256(name).substr(0, 8);
}

StoredJob read_job(Row& row) {
  StoredJob stored{.key = row.integer(),
                   .repository = row.text(),
                   .job = {.id = row.text(),
                           .name = row.text(),
                           .conclusion = from_name<Conclusion>(row.text()),
                           .run_id = row.maybe_integer(),
                           .attempt = row.integer(),
                           .workflow = row.text(),
                           .sha = row.text(),
                           .branch = row.text(),
                           .labels = read_labels(row.text()),
                           .runner_name = row.text(),
                           .url = row.text(),
                           .created_at = row.maybe_time(),
                           .started_at = row.maybe_time(),
                           .finished_at = row.time(),
                           .trigger = {row.text(), row.text(), row.maybe_integer(), row.flag(), row.text()},
                           .may_fail = row.flag()},
                   .host = row.text(),
                   .is_counted = row.flag(),
                   .is_imported = row.flag(),
                   .own_host = row.text(),
                   .catalog_version = row.text()};
  if (const std::string json = row.text(); !json.empty())
    stored.outline = std::make_shared<const Diagnosis>(decode_diagnosis(Json::parse(json)));
  stored.nodes = read_job_nodes(row);
  return stored;
}

}  // namespace

StoredJob save_job(Connection& db, const Repository& repository, const StoredJob& stored) {
  const Job& job = stored.job;
  db.run(
      R"(INSERT INTO jobs (repository_id, external_id, name, conclusion, run_id, attempt, workflow, sha,
                              branch, labels, runner_name, host, url, created_at, started_at, finished_at,
                              is_counted, is_imported, may_fail)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19)
            ON CONFLICT (repository_id, external_id) DO UPDATE
            SET name = $3, run_id = $5, attempt = $6, workflow = $7, sha = $8, branch = $9, url = $13,
                is_imported = $18, may_fail = $19
            WHERE $5 IS NOT NULL AND (jobs.run_id IS NULL OR jobs.is_imported > $18))",
      {repository.id, job.id, fit_for_index(job.name), name_of(job.conclusion.value_or(Conclusion::failure)),
       job.run_id, job.attempt, fit_for_index(job.workflow), job.sha, job.branch,
       fmt::format("{}", fmt::join(job.labels, "\n")), job.runner_name, stored.host, job.url, job.created_at,
       job.started_at, job.finished_at, stored.is_counted, stored.is_imported, job.may_fail});
  StoredJob saved =
      select_jobs(db, "j.repository_id = $1 AND j.external_id = $2", {repository.id, job.id}).at(0);
  touch_job(db, saved.key);
  return saved;
}

void update_job(Connection& db, const StoredJob& stored) {
  const Trigger& trigger = stored.job.trigger;
  db.run(R"(UPDATE jobs SET workflow_file = $2, event = $3, head_repository_id = $4, from_fork = $5,
                            base_branch = $6, host = $7, conclusion = $8, is_counted = $9
            WHERE id = $1)",
         {stored.key, trigger.workflow_file, trigger.event, trigger.head_repository_id, trigger.from_fork,
          trigger.base_branch, stored.host, name_of(stored.job.conclusion.value_or(Conclusion::failure)),
          stored.is_counted});
  touch_job(db, stored.key);
}

bool save_place(Connection& db, std::int64_t job_key, const Runner& runner) {
  touch_job(db, job_key);
  return db.run(R"(UPDATE jobs SET runner_kind = $2, image = $3, image_version = $4, region = $5, nodes = ''
                   WHERE id = $1 AND nodes IS NULL)",
                {job_key, runner.kind, runner.image, runner.image_version, runner.region}) > 0;
}

bool has_job(Connection& db, const Repository& repository, const std::string& id) {
  return db.integer("SELECT 1 FROM jobs WHERE repository_id = $1 AND external_id = $2 AND run_id IS NOT NULL",
                    {repository.id, id}) != 0;
}

std::vector<StoredJob> select_jobs(Connection& db, const std::string& condition,
                                   const Parameters& parameters) {
  return db.all(
      R"(SELECT j.id, r.name, j.external_id, j.name, j.conclusion, j.run_id, j.attempt, j.workflow, j.sha,
                j.branch, j.labels, j.runner_name, j.url, j.created_at, j.started_at, j.finished_at,
                j.workflow_file, j.event, j.head_repository_id, j.from_fork, j.base_branch, j.may_fail,
                j.host, j.is_counted, j.is_imported, d.own_host, d.catalog_version, d.diagnosis, )" +
          std::string(job_node_columns) + R"(
         FROM jobs j JOIN repositories r ON r.id = j.repository_id LEFT JOIN diagnoses d ON d.job_id = j.id
         WHERE )" +
          condition,
      parameters, read_job);
}

StoredJob load_job(Connection& db, std::int64_t key) {
  std::vector<StoredJob> jobs = select_jobs(db, "j.id = $1", {key});
  if (jobs.empty()) throw StoreError("no job has the key " + std::to_string(key));
  return std::move(jobs.front());
}

std::optional<StoredJob> find_job(Connection& db, const std::string& repository_name, const std::string& id) {
  std::vector<StoredJob> jobs =
      select_jobs(db, "r.name_key = $1 AND j.external_id = $2", {to_lower(repository_name), id});
  return jobs.empty() ? std::nullopt : std::optional(std::move(jobs.front()));
}

std::vector<std::int64_t> mirrors_with_jobs(Connection& db, std::int64_t repository_id) {
  std::vector<std::int64_t> mirrors;
  // One step in the index for each mirror, however many jobs there are.
  for (std::int64_t below = 0;; below = mirrored_run_id(mirrors.back(), 0)) {
    const auto mirror = mirror_of_run(
        db.integer("SELECT max(run_id) FROM jobs WHERE repository_id = $1 AND run_id < 0 AND run_id < $2",
                   {repository_id, below}));
    if (!mirror) return mirrors;
    mirrors.push_back(*mirror);
  }
}

std::vector<JobWithHits> jobs_of_commit(Connection& db, const Repository& repository,
                                        const std::string& sha) {
  std::vector<JobWithHits> jobs;
  for (const StoredJob& job : select_jobs(db, R"(j.repository_id = $1 AND j.sha = $2 AND j.run_id IS NOT NULL
                                                 AND j.is_counted = 1 ORDER BY j.finished_at, j.id)",
                                          {repository.id, sha}))
    jobs.push_back({job, hits_of(db, job)});
  return jobs;
}

}  // namespace redherring
