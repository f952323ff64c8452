#include "daemon/queue/tasks.hpp"

#include <fmt/core.h>

#include "daemon/forges/forges.hpp"
#include "daemon/queue/job_payload.hpp"
#include "util/digest.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

constexpr std::string_view listed_job_event = "listed_job";

std::string key_of(const Repository& repository, std::int64_t id) {
  return fmt::format("{}/{}", repository.id, id);
}

}  // namespace

Task delivery_task(std::string_view event, std::string_view json) {
  const std::string payload = fmt::format("{}\n{}", event, json);
  return {TaskKind::delivery, sha256(payload), payload};
}

Task listed_job_task(const Repository& repository, const JobEnded& ended) {
  return delivery_task(listed_job_event, encode_job_payload(repository, ended));
}

Task diagnose_task(const Repository& repository, std::int64_t job_key, const Task& delivery) {
  return {TaskKind::diagnose, key_of(repository, job_key), delivery.payload};
}

Task index_issues_task(const Repository& repository) {
  return {TaskKind::index_issues, key_of(repository, 0)};
}

Task answer_task(const Repository& repository, std::int64_t number, const std::string& text) {
  return {TaskKind::answer, key_of(repository, number), text};
}

Task task_for(TaskKind kind, const Repository& repository, std::int64_t id) {
  return {kind, key_of(repository, id)};
}

std::optional<Delivery> delivery_of(Forges& forges, const Task& task) {
  const std::string_view payload = task.payload;
  const std::size_t end_of_event = payload.find('\n');
  const std::string_view event = payload.substr(0, end_of_event);
  const std::string_view body = payload.substr(end_of_event + 1);
  if (event == listed_job_event) return decode_job_payload(body);
  return forges.of(from_name<ForgeKind>(event).value_or(ForgeKind::github)).parse_delivery(event, body);
}

TaskTarget target_of(const Task& task) {
  const std::vector<std::string_view> parts = split(task.key, '/');
  return {parse_integer(parts.front()).value_or(0), parse_integer(parts.back()).value_or(0)};
}

}  // namespace redherring
