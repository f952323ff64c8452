/// The durable queue. A task may run more than once, but never on two workers at a time.
///
/// It is a table beside the data, so that a change and the work that follows from it are stored in one
/// transaction. Tasks of one kind and key are one row, and a burst of events about one pull request is
/// one task. Asking again raises the row's generation, so a task that was running then runs once more.
///
///     enqueue -> due -> claim_task -> leased -> complete_task -> deleted
///                 ^                     |
///                 `---- release_task ---+--> parked, until it is asked for again or retried
///
/// A lease runs on the database's clock, under a name that is new for each claim. A worker that dies loses
/// its task when the lease ends, and one that only stalled learns so from `renew_lease`.
///
/// There are two lanes, each with workers of its own, so no backlog in the slow one delays the main one.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "store/engine/connection.hpp"
#include "util/names.hpp"

namespace redherring {

enum class TaskKind {
  delivery,
  diagnose,
  index_issues,
  comment,
  problem,
  rerun,
  answer,
  commands,
  passing_log,
  review_comment
};

template <>
struct Names<TaskKind> {
  static constexpr std::array words{"delivery", "diagnose", "index-issues", "comment",     "problem",
                                    "rerun",    "answer",   "commands",     "passing-log", "review-comment"};
};

/// These numbers are stored.
enum class TaskLane { main = 0, slow = 1 };

constexpr TaskLane lane_of(TaskKind kind) {
  return kind == TaskKind::passing_log ? TaskLane::slow : TaskLane::main;
}

struct Task {
  TaskKind kind = TaskKind::delivery;
  std::string key;  ///< Tasks of one kind and key are one task.
  std::string payload;
  std::int64_t id = 0;
  std::int64_t generation = 0;
  std::int64_t attempts = 0;  ///< That have failed.
  Time created_at;
  std::string last_error;
  bool is_parked = false;
  std::string leased_by;  ///< Differs for each claim.
};

struct QueueStatus {
  std::int64_t pending = 0;  ///< Running and delayed tasks too.
  std::int64_t parked = 0;
  std::vector<Task> troubled;  ///< The latest whose last attempt failed, without their payloads.
};

/// A task that is running runs once more afterwards, a parked one is revived, and one that is
/// backing off keeps its time.
void enqueue(Connection& db, const Task& task, Time now);

/// The lane's task that has been due the longest and has no lease.
std::optional<Task> claim_task(Connection& db, Time now, Duration lease, TaskLane lane = TaskLane::main);
/// False where the task has passed to another, or has ended.
bool renew_lease(Connection& db, const Task& task, Duration lease);
/// The earliest time of a task that has no lease.
std::optional<Time> next_due_time(Connection& db, TaskLane lane = TaskLane::main);
/// Whether a task of any other kind in its lane is running or could run.
bool has_ready_task_besides(Connection& db, TaskKind kind, Time now);
/// In the main lane. Running ones count.
bool has_task_due_by(Connection& db, Time time);

// These two do nothing to a task that has passed to another.

/// Deletes the task, unless it was asked for again meanwhile.
void complete_task(Connection& db, const Task& task, Time now);
/// Ends the lease, and stores `attempts` and `last_error`. Without `due_at`, it parks the task.
void release_task(Connection& db, const Task& task, std::optional<Time> due_at);

/// For a daemon that starts: makes every task due, parked ones too.
void revive_tasks(Connection& db, Time now);
/// For a daemon that knows itself to be the only one.
void end_leases(Connection& db);

/// Makes the parked tasks due. Returns how many there were.
std::int64_t retry_parked_tasks(Connection& db, Time now);

/// Likewise for those whose key starts with `key_start`, and whose last error ends with `error_end`. Neither
/// may hold `%` or `_`.
void retry_tasks_parked_for(Connection& db, std::string_view key_start, std::string_view error_end, Time now);

/// In the main lane. Parked ones too.
std::int64_t count_tasks(Connection& db);

QueueStatus queue_status(Connection& db);

struct QueueDepth {
  std::int64_t running = 0;
  std::int64_t ready = 0;
  std::int64_t delayed = 0;
  std::int64_t parked = 0;
  Duration oldest{};  ///< The age of the oldest in the main lane that is not parked.
};

QueueDepth queue_depth(Connection& db, Time now);

/// Takes or renews the lease on something that one replica at a time does. False while another has it.
bool hold_duty(Connection& db, const std::string& duty, const std::string& holder, Duration lease);
void give_up_duty(Connection& db, const std::string& duty, const std::string& holder);

}  // namespace redherring
