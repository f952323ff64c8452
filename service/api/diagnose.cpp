#include <algorithm>

#include "api/encode.hpp"
#include "api/handlers.hpp"
#include "api/job_json.hpp"
#include "authoring/draft.hpp"
#include "classify/bundle.hpp"
#include "classify/replay.hpp"
#include "render/wording.hpp"
#include "store/tables/hits.hpp"
#include "store/tables/kept_logs.hpp"

namespace redherring {
namespace {

constexpr std::size_t max_diagnosed_jobs = 100;

std::vector<DiagnosedJob> diagnose_body(const Matcher& matcher, const Request& request) {
  std::vector<DiagnosedJob> jobs;
  std::string error = request.body_file ? "it holds no job's log" : "it is empty";
  const auto on_job = [&](const std::string& /*member*/, DiagnosedJob job) {
    if (jobs.size() == max_diagnosed_jobs) throw HttpError(413, "the body may hold at most 100 jobs");
    jobs.push_back(std::move(job));
  };
  const auto on_error = [&](const std::string& /*member*/, const std::string& reason) { error = reason; };
  if (request.body_file)
    diagnose_bundle(matcher, {.keep_log = true}, fileno(request.body_file.get()), {on_job, on_error});
  if (jobs.empty()) throw HttpError(400, "cannot read the log in the body: " + error);
  return jobs;
}

DiagnosedJob diagnose_stored(Connection& db, const Matcher& matcher, const StoredJob& stored) {
  const Diagnosis diagnosis = load_diagnosis(db, stored);
  Transcript transcript = load_transcript(db, stored.key, diagnosis);
  DiagnosedJob job = replay(matcher, diagnosis, transcript).value_or(DiagnosedJob{diagnosis});
  job.transcript = std::move(transcript);
  return job;
}

}  // namespace

Response post_diagnose(const Services& services, const Request& request) {
  Query query(request);
  const auto matcher = matcher_for(services, query.repository());
  query.finish();
  const auto encode_diagnosed = [](const DiagnosedJob& job) {
    Json object = encode_unstored(job.diagnosis);
    object.update({{"advice", advice(job.diagnosis.failures.empty() ? Failure{.verdict = Verdict::passed}
                                                                    : job.diagnosis.failures.front())},
                   {"log", encode_marked_log(job.diagnosis, in_reading_order(lines_of(job.transcript)))}});
    return object;
  };
  return json_response({{"jobs", encode_each(diagnose_body(*matcher, request), encode_diagnosed)}});
}

Response post_draft(const Services& services, const Request& request) {
  Query query(request);
  const std::string repository = query.repository();
  const std::string id = query.text("id");
  const Verdict verdict =
      from_name<Verdict>(query.word("verdict", "flake, environment, code, unknown")).value_or(Verdict::code);
  query.finish();
  const auto matcher = matcher_for(services, repository);
  const std::vector<DiagnosedJob> jobs =
      id.empty() ? diagnose_body(*matcher, request) : services.database.read([&](Connection& db) {
        return std::vector{diagnose_stored(db, *matcher, require_failure(db, repository, id))};
      });
  const DiagnosedJob& job = *std::ranges::max_element(jobs, {}, need_of_signature);
  try {
    return json_response({{"yaml", draft_signature(*matcher, job, verdict)}});
  } catch (const std::invalid_argument& error) {
    throw HttpError(422, error.what());
  }
}

}  // namespace redherring
