/// The tasks of the queue. Keys and payloads are stored, so old ones must stay readable.
#pragma once

#include <string_view>

#include "forge/delivery.hpp"
#include "store/queue/queue.hpp"

namespace redherring {

class Forges;

/// The same body makes the same task, whatever its delivery's id. `event` is the name of a forge, or else one
/// of GitHub's events.
Task delivery_task(std::string_view event, std::string_view json);
/// As if a job that was listed had been delivered.
Task listed_job_task(const Repository& repository, const JobEnded& ended);

/// `delivery` is the task that reported the job.
Task diagnose_task(const Repository& repository, std::int64_t job_key, const Task& delivery);
Task index_issues_task(const Repository& repository);
/// `text` is the issue's.
Task answer_task(const Repository& repository, std::int64_t number, const std::string& text);
/// For a kind without a payload. `id` is a problem's or a run's, a job's key, or a pull request's or an
/// issue's number.
Task task_for(TaskKind kind, const Repository& repository, std::int64_t id);

/// The payload of a task of the kind `delivery` or `diagnose`. Throws PayloadError.
std::optional<Delivery> delivery_of(Forges& forges, const Task& task);

struct TaskTarget {
  std::int64_t repository_id = 0;
  std::int64_t id = 0;  ///< As for `task_for`.
};

/// For any kind but `delivery`.
TaskTarget target_of(const Task& task);

}  // namespace redherring
