#include "api/job_json.hpp"

#include <algorithm>
#include <map>

#include "api/encode.hpp"
#include "api/test_json.hpp"
#include "daemon/snapshots/hits.hpp"
#include "json/diagnosis_json.hpp"
#include "store/tables/hits.hpp"
#include "store/tables/pull_requests.hpp"

namespace redherring {
namespace {

constexpr std::int64_t max_listed_problems = 20;
constexpr std::int64_t max_listed_failures = 300;

Json encode_assessment(const Assessment& assessment) {
  return {{"verdict", name_of(assessment.verdict)},
          {"reasons", encode_each(assessment.reasons, [](const Reason& reason) { return reason.text; })},
          {"flaky_test", assessment.flaky_test ? encode_flaky_test(*assessment.flaky_test) : Json()}};
}

Json encode_job_facts(const StoredJob& stored) {
  const Job& job = stored.job;
  return {{"repo", stored.repository},
          {"id", job.id},
          {"run_id", job.run_id ? Json(own_run_id(*job.run_id)) : Json()},
          {"allow_failure", job.may_fail},
          {"attempt", job.attempt},
          {"workflow", or_null(job.workflow)},
          {"workflow_file", or_null(job.trigger.workflow_file)},
          {"event", or_null(job.trigger.event)},
          {"sha", or_null(job.sha)},
          {"branch", or_null(job.branch)},
          {"from_fork", job.trigger.from_fork},
          {"labels", job.labels},
          {"host", or_null(stored.host)},
          {"cluster_name", or_null(stored.nodes.cluster)},
          {"nodes", stored.nodes.all},
          {"blamed_nodes", stored.nodes.blamed},
          {"finished_at", format_time(job.finished_at)},
          {"seconds", job.started_at ? Json(whole_seconds(job.finished_at - *job.started_at)) : Json()},
          {"catalog_version", or_null(stored.catalog_version)}};
}

/// Nothing rests on what a job recovered from, so history is not asked about it.
Json encode_recovered(Connection& db, const StoredJob& stored, const std::vector<StoredFailure>& recovered) {
  if (recovered.empty()) return Json::array();
  const auto counts = count_recovered(db, stored.key);
  return encode_each(recovered, [&](const StoredFailure& each) {
    Json failure = encode(each.failure);
    failure.update({{"count", counts.at(each.problem_id)},
                    {"problem", each.problem_id},
                    {"assessment", encode_assessment({each.failure.verdict})}});
    return failure;
  });
}

/// `hits` are the gravest first, and include those of `failures`.
Json encode_job_with(const Services& services, Connection& db, const StoredJob& stored,
                     const std::vector<Hit>& hits, const std::vector<StoredFailure>& failures,
                     const std::vector<StoredFailure>& recovered) {
  Assessment gravest{Verdict::passed};
  std::map<std::int64_t, Json> by_problem;
  for (const Hit& hit : hits) {
    const Assessment assessment = assess_hit(services, db, hit);
    if (assessment.verdict > gravest.verdict) gravest = assessment;
    by_problem[hit.problem_id] = {{"count", hit.failure_count},
                                  {"problem", hit.problem_id},
                                  {"assessment", encode_assessment(assessment)}};
  }
  Diagnosis outline = stored.outline ? *stored.outline : Diagnosis{};
  if (!stored.job.name.empty()) outline.job = stored.job.name;
  const DiagnosisSize counts = count_failures(db, stored.key);
  // "The base branch fails the same way" may be true of one problem and false of the next.
  if (counts.problems > 1) gravest = {gravest.verdict};

  Json object{{"source", or_null(stored.job.url)}};
  object.update(encode(outline));
  object.update(encode_job_facts(stored));
  object["failures"] = encode_each(failures, [&](const StoredFailure& each) {
    Json failure = encode(each.failure);
    failure.update(by_problem.at(each.problem_id));
    return failure;
  });
  object["recovered"] = encode_recovered(db, stored, recovered);
  // It tells of the step, so a diagnosis repeats it of any failure.
  for (const Json& failure : object["failures"]) {
    if (object["interruption"].is_null()) object["interruption"] = failure.at("interruption");
  }
  object["failure_count"] = counts.failures;
  object["problem_count"] = counts.problems;
  object["problem"] = hits.empty() ? Json() : Json(hits.front().problem_id);
  object["assessment"] = encode_assessment(gravest);
  object["pull_requests"] = pull_requests_of_job(db, stored.key);
  return object;
}

}  // namespace

Json encode_job(const Services& services, Connection& db, const StoredJob& stored) {
  std::vector<StoredFailure> failures;
  std::vector<StoredFailure> recovered;
  for (StoredFailure& each : failures_of(db, stored))
    (each.has_recovered ? recovered : failures).push_back(std::move(each));
  return encode_job_with(services, db, stored, hits_of(db, stored), failures, recovered);
}

Json encode_listed_job(const Services& services, Connection& db, const StoredJob& stored,
                       std::int64_t problem_id) {
  // History may withdraw the excuse of any one hit, and with it the job's.
  const bool is_excused = blames_infrastructure(verdict_of(*stored.outline));
  std::vector<Hit> hits = hits_of(db, stored, is_excused ? no_limit : max_listed_problems);
  if (std::ranges::count(hits, problem_id, &Hit::problem_id) == 0) {
    if (Hit hit = load_hit(db, stored.key, problem_id); !hit.has_recovered) hits.push_back(std::move(hit));
  }

  std::vector<const Hit*> listed;
  for (const Hit& hit : hits) {
    if (std::ssize(listed) < max_listed_problems || hit.problem_id == problem_id) listed.push_back(&hit);
  }
  std::vector<StoredFailure> failures;
  std::int64_t to_come = std::ssize(listed);
  for (const Hit* hit : listed) {
    // One place is kept for each problem that is still to come.
    const std::int64_t places = max_listed_failures - std::ssize(failures) - --to_come;
    std::ranges::move(failures_of(db, *hit, places), std::back_inserter(failures));
  }
  std::ranges::sort(failures, {}, &StoredFailure::ordinal);
  return encode_job_with(services, db, stored, hits, failures,
                         recovered_failures_of(db, stored, problem_id, max_listed_failures));
}

Json encode_hit(const Services& services, Connection& db, const Hit& hit) {
  Json row = encode_listed_job(services, db, hit, hit.problem_id);
  const Json own =
      *std::ranges::find_if(row[hit.has_recovered ? "recovered" : "failures"],
                            [&](const Json& failure) { return failure.at("problem") == hit.problem_id; });
  for (const auto& [name, value] : own.items()) {
    if (row.contains(name)) row[name] = value;
  }
  return row;
}

Json encode_unstored(const Diagnosis& diagnosis) {
  Json object = encode(diagnosis);
  for (const char* list : {"failures", "recovered"}) {
    std::map<std::string, std::int64_t> counts;
    for (const Json& failure : object[list]) ++counts[text_at(failure, "fingerprint")];
    for (Json& failure : object[list]) failure["count"] = counts[text_at(failure, "fingerprint")];
  }
  return object;
}

Json encode_marked_log(const Diagnosis& diagnosis, const std::vector<LogLine>& lines) {
  std::map<std::int64_t, std::pair<std::string, std::string>> marks;
  std::vector<const Failure*> failures;
  for (const auto* list : {&diagnosis.failures, &diagnosis.recovered}) {
    for (const Failure& failure : *list) failures.push_back(&failure);
  }
  for (const Failure* failure : failures) {
    for (const LogLine& line : failure->evidence) marks[line.number] = {"evidence", ""};
  }
  for (const Mention& mention : diagnosis.also)
    marks[mention.line] = {std::string(mention.role == Role::cause ? "other-cause" : name_of(mention.role)),
                           mention.signature};
  // The gravest comes last, so that it keeps a line that another shares.
  std::ranges::reverse(failures);
  for (const Failure* failure : failures) {
    const bool is_gravest = failure->fingerprint == failures.back()->fingerprint;
    if (failure->cause)
      marks[failure->cause->line.number] = {is_gravest ? "cause" : "other-cause", failure->cause->signature};
  }
  return encode_each(lines, [&](const LogLine& line) {
    const auto& [mark, signature] = marks[line.number];
    return Json{{"line", line.number},
                {"text", line.text},
                {"mark", or_null(mark)},
                {"signature", or_null(signature)}};
  });
}

}  // namespace redherring
