#include "daemon/queue/job_payload.hpp"

#include "json/json.hpp"

namespace redherring {
namespace {

Json encode_exact_time(std::optional<Time> time) {
  return time ? Json(time->time_since_epoch().count()) : Json();
}

std::optional<Time> decode_exact_time(const Json& object, const char* key) {
  const auto milliseconds = integer_at(object, key);
  return milliseconds ? std::optional(Time(Duration(*milliseconds))) : std::nullopt;
}

Job decode_listed_job(const Json& object) {
  Job job{.id = text_at(object, "id"),
          .name = text_at(object, "name"),
          .conclusion = from_name<Conclusion>(text_at(object, "conclusion")),
          .run_id = integer_at(object, "run_id"),
          .attempt = integer_at(object, "attempt").value_or(1),
          .workflow = text_at(object, "workflow"),
          .sha = text_at(object, "sha"),
          .branch = text_at(object, "branch"),
          .labels = object.at("labels").get<std::vector<std::string>>(),
          .runner_name = text_at(object, "runner_name"),
          .url = text_at(object, "url"),
          .created_at = decode_exact_time(object, "created_at"),
          .started_at = decode_exact_time(object, "started_at"),
          .finished_at = decode_exact_time(object, "finished_at").value_or(Time()),
          .check_run_id = text_at(object, "check_run_id"),
          .failure_reason = text_at(object, "failure_reason"),
          .may_fail = flag_at(object, "may_fail")};
  for (const Json& step : member(object, "steps")) {
    job.steps.push_back({text_at(step, "name"), flag_at(step, "failed"),
                         decode_exact_time(step, "started_at"), decode_exact_time(step, "completed_at")});
  }
  return job;
}

}  // namespace

std::string encode_job_payload(const Repository& repository, const JobEnded& ended) {
  const Job& job = ended.job;
  Json steps = Json::array();
  for (const ReportedStep& step : job.steps) {
    steps.push_back({{"name", step.name},
                     {"failed", step.failed},
                     {"started_at", encode_exact_time(step.started_at)},
                     {"completed_at", encode_exact_time(step.completed_at)}});
  }
  return to_text({{"repository", repository.id},
                  {"is_imported", ended.is_imported},
                  {"id", job.id},
                  {"name", job.name},
                  {"conclusion", or_null(job.conclusion)},
                  {"run_id", or_null(job.run_id)},
                  {"attempt", job.attempt},
                  {"workflow", job.workflow},
                  {"sha", job.sha},
                  {"branch", job.branch},
                  {"labels", job.labels},
                  {"runner_name", job.runner_name},
                  {"url", job.url},
                  {"created_at", encode_exact_time(job.created_at)},
                  {"started_at", encode_exact_time(job.started_at)},
                  {"finished_at", encode_exact_time(job.finished_at)},
                  {"steps", steps},
                  {"check_run_id", job.check_run_id},
                  {"failure_reason", job.failure_reason},
                  {"may_fail", job.may_fail}});
}

Delivery decode_job_payload(std::string_view payload) {
  try {
    const Json object = Json::parse(payload);
    return {.repository = {.id = object.at("repository").get<std::int64_t>()},
            .event = JobEnded{decode_listed_job(object), true, flag_at(object, "is_imported")}};
  } catch (const Json::exception& error) {
    throw PayloadError(error.what());
  }
}

}  // namespace redherring
