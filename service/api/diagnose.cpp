#include <algorithm>

#include <fmt/core.h>

#include "api/encode.hpp"
#include "api/handlers.hpp"
#include "api/job_json.hpp"
#include "authoring/draft.hpp"
#include "classify/bundle.hpp"
#include "classify/replay.hpp"
#include "read/bytes/clean.hpp"
#include "render/wording.hpp"
#include "store/tables/hits.hpp"
#include "store/tables/kept_logs.hpp"

namespace redherring {
namespace {

constexpr std::size_t max_diagnosed_jobs = 1000;
/// Past both of these, jobs come without their logs.
constexpr std::size_t jobs_always_with_logs = 100;
constexpr std::size_t max_answered_log_bytes = std::size_t{16} << 20;

struct UnreadFile {
  std::string member;
  std::string reason;
};

HttpError nothing_read(const std::vector<UnreadFile>& unread) {
  std::string message;
  for (const auto& [member, reason] : unread) {
    if (!message.empty()) message += '\n';
    message += fmt::format("{} cannot be read: {}.", member.empty() ? "This log" : member, reason);
  }
  return {400, "cannot read the log in the body: " + unread.back().reason, message};
}

/// Passes on each job with its number, from 0, and returns what could not be read. Refuses a body without a
/// job.
std::vector<UnreadFile> diagnose_body(
    const Matcher& matcher, const Request& request,
    const std::function<void(std::size_t index, const std::string& member, DiagnosedJob)>& sink) {
  if (!request.body_file) throw nothing_read({{"", "it is empty"}});
  std::size_t jobs = 0;
  std::vector<UnreadFile> unread;
  const auto on_job = [&](const std::string& member, DiagnosedJob job) {
    if (jobs == max_diagnosed_jobs) {
      throw HttpError(
          413, "the body may hold at most 1,000 jobs",
          "This file holds more than 1,000 jobs. `redherring classify` reads it on your machine.");
    }
    sink(jobs++, clean(member), std::move(job));
  };
  const auto on_error = [&](const std::string& member, const std::string& reason) {
    unread.push_back({clean(member), clean(reason)});
  };
  diagnose_bundle(matcher, {.keep_log = true}, fileno(request.body_file.get()), {on_job, on_error});
  if (jobs == 0 && unread.empty()) unread.push_back({"", "it holds no job's log"});
  if (jobs == 0) throw nothing_read(unread);
  return unread;
}

/// The job with this number or, without one, the first of those that need a signature most.
DiagnosedJob choose_job(const Matcher& matcher, const Request& request, std::optional<std::int64_t> wanted) {
  std::optional<DiagnosedJob> chosen;
  diagnose_body(matcher, request, [&](std::size_t index, const std::string& /*member*/, DiagnosedJob job) {
    if (wanted ? std::cmp_equal(index, *wanted)
               : !chosen || need_of_signature(job) > need_of_signature(*chosen))
      chosen = std::move(job);
  });
  if (!chosen) throw HttpError(422, "the log holds no job with this number");
  return std::move(*chosen);
}

/// By the present catalog, unless that no longer takes `line` for a cause.
DiagnosedJob diagnose_stored(Connection& db, const Matcher& matcher, const StoredJob& stored,
                             std::optional<std::int64_t> line) {
  const Diagnosis diagnosis = load_diagnosis(db, stored);
  Transcript transcript = load_transcript(db, stored.key, diagnosis);
  std::optional<DiagnosedJob> job = replay(matcher, diagnosis, transcript);
  if (!job || (line && failure_at(*job, *line) == nullptr)) job = DiagnosedJob{diagnosis};
  job->transcript = std::move(transcript);
  return std::move(*job);
}

}  // namespace

Response post_diagnose(const Services& services, const Request& request) {
  Query query(request);
  const auto matcher = matcher_for(services, query.repository());
  query.finish();
  Json jobs = Json::array();
  std::size_t log_bytes = 0;
  const auto add_job = [&](std::size_t index, const std::string& member, const DiagnosedJob& job) {
    std::vector<LogLine> lines;
    if (index < jobs_always_with_logs || log_bytes < max_answered_log_bytes)
      lines = in_reading_order(lines_of(job.transcript));
    for (const LogLine& line : lines) log_bytes += line.text.size();
    Json object = encode_unstored(job.diagnosis);
    object.update({{"advice", advice(job.diagnosis.failures.empty() ? Failure{.verdict = Verdict::passed}
                                                                    : job.diagnosis.failures.front())},
                   {"log", encode_marked_log(job.diagnosis, lines)},
                   {"file", or_null(member)}});
    jobs.push_back(std::move(object));
  };
  const Json unread = encode_each(diagnose_body(*matcher, request, add_job), [](const UnreadFile& file) {
    return Json{{"file", or_null(file.member)}, {"reason", file.reason}};
  });
  return json_response({{"jobs", std::move(jobs)}, {"unread", unread}});
}

Response post_draft(const Services& services, const Request& request) {
  Query query(request);
  const std::string repository = query.repository();
  const std::string id = query.text("id");
  const Verdict verdict =
      from_name<Verdict>(query.word("verdict", "flake, environment, code, unknown")).value_or(Verdict::code);
  const auto index = query.number("index", "a job's place among those of /diagnose, from 0");
  const auto line = query.number("line", "the number of a cause's line");
  query.finish();
  const auto matcher = matcher_for(services, repository);
  const DiagnosedJob job =
      id.empty() ? choose_job(*matcher, request, index) : services.database.read([&](Connection& db) {
        return diagnose_stored(db, *matcher, require_failure(db, repository, id), line);
      });
  const Failure* failure = line ? failure_at(job, *line) : failure_to_draft(job);
  if (failure == nullptr)
    throw HttpError(422, line ? "no failure has its cause on this line" : "the log shows no failure");
  try {
    const DraftedSignature draft = draft_signature(*matcher, job, *failure, verdict);
    const Json matched{{"line", draft.line.number}, {"text", draft.line.text}};
    return json_response({{"yaml", draft.yaml}, {"line", line ? matched : Json()}});
  } catch (const std::invalid_argument& error) {
    throw HttpError(422, error.what());
  }
}

}  // namespace redherring
