#include "store/tables/hits.hpp"

#include <algorithm>

#include "json/diagnosis_json.hpp"
#include "store/tables/census.hpp"
#include "store/tables/jobs.hpp"
#include "store/tables/mentions.hpp"
#include "store/tables/problems.hpp"

namespace redherring {
namespace {

struct HitRow {
  std::int64_t job_key = 0;
  std::int64_t problem_id = 0;
  std::int64_t failure_count = 0;
  std::int64_t ordinal = 0;
  bool has_recovered = false;
};

HitRow read_hit_row(Row& row) {
  return {row.integer(), row.integer(), row.integer(), row.integer(), row.flag()};
}

/// `json` is the column `failures.failure`.
Failure failure_in(const StoredJob& job, const std::string& json) {
  return json.empty() ? job.outline->failures.front() : decode_failure(Json::parse(json));
}

Hit complete_hit(Connection& db, const StoredJob& job, const HitRow& row) {
  const Parameters values{job.key, row.problem_id, row.has_recovered, row.ordinal, Hit::max_named_tests};
  const std::string own = " FROM failures WHERE job_id = $1 AND problem_id = $2 AND has_recovered = $3 AND ";
  const bool is_gravest = row.ordinal == 0 && !row.has_recovered;
  const std::string json =
      is_gravest ? "" : db.first("SELECT failure" + own + "ordinal = $4", values, &Row::text).value();
  Hit hit{job, row.problem_id, failure_in(job, json), row.failure_count, {}, row.has_recovered};
  if (row.failure_count > 1) {
    hit.tests = db.all("SELECT test" + own + "test <> '' ORDER BY ordinal LIMIT $5", values, &Row::text);
  } else if (!hit.failure.test.empty()) {
    hit.tests = {hit.failure.test};
  }
  return hit;
}

std::vector<StoredFailure> select_failures(Connection& db, const StoredJob& job, const std::string& rest,
                                           const Parameters& parameters) {
  return db.all("SELECT ordinal, problem_id, has_recovered, failure FROM failures WHERE job_id = $1 " + rest,
                parameters, [&](Row& row) {
                  return StoredFailure{row.integer(), row.integer(), row.flag(), failure_in(job, row.text())};
                });
}

Diagnosis outline_of(Diagnosis diagnosis) {
  if (!diagnosis.failures.empty()) diagnosis.failures.resize(1);
  diagnosis.recovered.clear();
  return diagnosis;
}

}  // namespace

std::map<std::string, std::int64_t> save_diagnosis(Connection& db, const Repository& repository,
                                                   const StoredJob& stored, const Diagnosis& diagnosis) {
  std::vector<const Failure*> failures;
  for (const auto* list : {&diagnosis.failures, &diagnosis.recovered}) {
    for (const Failure& failure : *list) failures.push_back(&failure);
  }
  // This comes first, since the hits that are about to be replaced may tell which problem is meant.
  std::map<std::string, std::int64_t> problems;
  for (const Failure* failure : failures) {
    if (!problems.contains(failure->fingerprint))
      problems[failure->fingerprint] = save_problem_of(db, repository, *failure);
  }
  db.run(R"(INSERT INTO diagnoses (job_id, own_host, catalog_version, diagnosis) VALUES ($1, $2, $3, $4)
            ON CONFLICT (job_id) DO UPDATE SET catalog_version = $3, diagnosis = $4)",
         {stored.key, stored.own_host, stored.catalog_version, to_text(encode(outline_of(diagnosis)))});
  save_mentions(db, stored.key, diagnosis);
  db.run("DELETE FROM hits WHERE job_id = $1", {stored.key});
  db.run("DELETE FROM failures WHERE job_id = $1", {stored.key});

  std::map<std::int64_t, HitRow> hits;
  std::int64_t ordinal = 0;
  for (const Failure* failure : failures) {
    const std::int64_t problem = problems.at(failure->fingerprint);
    const bool has_recovered = ordinal >= std::ssize(diagnosis.failures);
    HitRow& hit =
        hits.try_emplace(problem, HitRow{.ordinal = ordinal, .has_recovered = has_recovered}).first->second;
    if (hit.has_recovered == has_recovered) ++hit.failure_count;
    db.run(R"(INSERT INTO failures (job_id, problem_id, ordinal, has_recovered, test, parent, manner, failure)
              VALUES ($1, $2, $3, $4, $5, $6, $7, $8))",
           {stored.key, problem, ordinal, has_recovered, failure->test, failure->parent, failure->manner,
            ordinal == 0 && !has_recovered ? std::nullopt : std::optional(to_text(encode(*failure)))});
    ++ordinal;
  }
  for (const auto& [problem, hit] : hits) {
    const Failure& first = *failures.at(static_cast<std::size_t>(hit.ordinal));
    db.run(R"(INSERT INTO hits (job_id, problem_id, failure_count, ordinal, has_recovered, verdict, signature)
              VALUES ($1, $2, $3, $4, $5, $6, $7))",
           {stored.key, problem, hit.failure_count, hit.ordinal, hit.has_recovered, name_of(first.verdict),
            first.cause.value_or(Cause{}).signature});
  }
  touch_job(db, stored.key);
  return problems;
}

std::vector<StoredFailure> failures_of(Connection& db, const StoredJob& job) {
  return select_failures(db, job, "ORDER BY ordinal", {job.key});
}

std::vector<StoredFailure> failures_of(Connection& db, const Hit& hit, std::int64_t limit) {
  return select_failures(db, hit, "AND problem_id = $2 AND has_recovered = $3 ORDER BY ordinal LIMIT $4",
                         {hit.key, hit.problem_id, hit.has_recovered, limit});
}

std::vector<StoredFailure> recovered_failures_of(Connection& db, const StoredJob& job,
                                                 std::int64_t problem_id, std::int64_t limit) {
  std::vector<StoredFailure> failures =
      select_failures(db, job, "AND has_recovered = 1 ORDER BY problem_id = $2 DESC, ordinal LIMIT $3",
                      {job.key, problem_id, limit});
  std::ranges::sort(failures, {}, &StoredFailure::ordinal);
  return failures;
}

std::map<std::int64_t, std::int64_t> count_recovered(Connection& db, std::int64_t job_key) {
  std::map<std::int64_t, std::int64_t> counts;
  db.each(
      "SELECT problem_id, count(*) FROM failures WHERE job_id = $1 AND has_recovered = 1 GROUP BY problem_id",
      {job_key}, [&](Row& row) {
        counts.insert({row.integer(), row.integer()});
      });
  return counts;
}

Failure load_failure(Connection& db, const StoredJob& job, std::int64_t ordinal) {
  return select_failures(db, job, "AND ordinal = $2", {job.key, ordinal}).at(0).failure;
}

DiagnosisSize count_failures(Connection& db, std::int64_t job_key) {
  const auto read = [](Row& row) { return DiagnosisSize{row.integer(), row.integer()}; };
  return db
      .first(
          "SELECT CAST(sum(failure_count) AS BIGINT), count(*) FROM hits WHERE job_id = $1 AND has_recovered "
          "= 0",
          {job_key}, read)
      .value();
}

Diagnosis load_diagnosis(Connection& db, const StoredJob& job) {
  Diagnosis diagnosis = *job.outline;
  diagnosis.failures.clear();
  for (StoredFailure& stored : failures_of(db, job))
    (stored.has_recovered ? diagnosis.recovered : diagnosis.failures).push_back(std::move(stored.failure));
  return diagnosis;
}

std::vector<Hit> hits_of(Connection& db, const StoredJob& job, std::int64_t limit) {
  if (!job.outline) return {};
  std::vector<Hit> hits;
  for (const HitRow& row :
       db.all(R"(SELECT job_id, problem_id, failure_count, ordinal, has_recovered FROM hits
                                     WHERE job_id = $1 AND has_recovered = 0 ORDER BY ordinal LIMIT $2)",
              {job.key, limit}, read_hit_row))
    hits.push_back(complete_hit(db, job, row));
  return hits;
}

Hit load_hit(Connection& db, std::int64_t job_key, std::int64_t problem_id) {
  std::vector<Hit> hits = select_hits(db, "h.job_id = $1 AND h.problem_id = $2", {job_key, problem_id});
  if (hits.empty()) throw StoreError("the job with the key " + std::to_string(job_key) + " has no such hit");
  return std::move(hits.front());
}

std::vector<Hit> select_hits(Connection& db, const std::string& condition, const Parameters& parameters) {
  std::vector<Hit> hits;
  StoredJob job;
  for (const HitRow& row :
       db.all(R"(SELECT h.job_id, h.problem_id, h.failure_count, h.ordinal, h.has_recovered
                                     FROM hits h JOIN jobs j ON j.id = h.job_id WHERE )" +
                  condition,
              parameters, read_hit_row)) {
    if (job.key != row.job_key) job = load_job(db, row.job_key);
    hits.push_back(complete_hit(db, job, row));
  }
  return hits;
}

void move_hits(Connection& db, std::int64_t from_problem, std::int64_t to_problem) {
  const Parameters ids{from_problem, to_problem};
  db.run("UPDATE failures SET problem_id = $2 WHERE problem_id = $1", ids);
  // Of a job's two hits, the later one gives way.
  db.run(R"(DELETE FROM hits WHERE problem_id IN ($1, $2) AND EXISTS
              (SELECT 1 FROM hits other WHERE other.job_id = hits.job_id AND other.problem_id IN ($1, $2)
                                          AND other.ordinal < hits.ordinal))",
         ids);
  for (const std::int64_t key : db.all(R"(UPDATE hits SET problem_id = $2, failure_count =
                   (SELECT count(*) FROM failures f WHERE f.job_id = hits.job_id AND f.problem_id = $2
                                                      AND f.has_recovered = hits.has_recovered)
                 WHERE problem_id IN ($1, $2) RETURNING job_id)",
                                       ids, &Row::integer))
    touch_job(db, key);
}

}  // namespace redherring
