#include "store/queue/queue.hpp"

#include <fmt/core.h>

#include "util/digest.hpp"

namespace redherring {
namespace {

constexpr std::string_view task_columns =
    "id, generation, attempts, created_at, last_error, due_at IS NULL, leased_by";

Task read_task(Row& row) {
  const std::string kind = row.text();
  const auto known = from_name<TaskKind>(kind);
  if (!known) throw StoreError("the queue holds a task of the unknown kind " + kind);
  return {*known,        row.text(), row.text(), row.integer(), row.integer(),
          row.integer(), row.time(), row.text(), row.flag(),    row.text()};
}

std::int64_t lane_number(TaskLane lane) {
  return static_cast<std::int64_t>(lane);
}

}  // namespace

void enqueue(Connection& db, const Task& task, Time now) {
  db.run(R"(INSERT INTO tasks (kind, key, payload, created_at, due_at, lane) VALUES ($1, $2, $3, $4, $4, $5)
            ON CONFLICT (kind, key) DO UPDATE
            SET generation = tasks.generation + 1,
                attempts = CASE WHEN tasks.due_at IS NULL THEN 0 ELSE tasks.attempts END,
                due_at = coalesce(tasks.due_at, $4))",
         {name_of(task.kind), task.key, task.payload, now, lane_number(lane_of(task.kind))});
}

std::optional<Task> claim_task(Connection& db, Time now, Duration lease, TaskLane lane) {
  return db.first(fmt::format(R"(UPDATE tasks SET leased_until = {0} + $2, leased_by = $3
                                 WHERE id = (SELECT id FROM tasks
                                             WHERE lane = $4 AND due_at <= $1 AND leased_until <= {0}
                                             ORDER BY due_at, id LIMIT 1 {1})
                                 RETURNING kind, key, payload, {2})",
                              db.dialect().now, db.dialect().skip_locked, task_columns),
                  {now, lease.count(), random_id(), lane_number(lane)}, read_task);
}

bool renew_lease(Connection& db, const Task& task, Duration lease) {
  return db.run(
             "UPDATE tasks SET leased_until = " + db.dialect().now + " + $3 WHERE id = $1 AND leased_by = $2",
             {task.id, task.leased_by, lease.count()}) > 0;
}

std::optional<Time> next_due_time(Connection& db, TaskLane lane) {
  return db.first("SELECT due_at FROM tasks WHERE lane = $1 AND due_at IS NOT NULL AND leased_until <= " +
                      db.dialect().now + " ORDER BY due_at LIMIT 1",
                  {lane_number(lane)}, &Row::time);
}

bool has_ready_task_besides(Connection& db, TaskKind kind, Time now) {
  return db.integer("SELECT 1 FROM tasks WHERE lane = $3 AND due_at <= $1 AND kind <> $2 LIMIT 1",
                    {now, name_of(kind), lane_number(lane_of(kind))}) != 0;
}

bool has_task_due_by(Connection& db, Time time) {
  return db.integer("SELECT 1 FROM tasks WHERE lane = 0 AND due_at <= $1 LIMIT 1", {time}) != 0;
}

void complete_task(Connection& db, const Task& task, Time now) {
  const Parameters values{task.id, task.leased_by, task.generation, now};
  if (db.run("DELETE FROM tasks WHERE id = $1 AND leased_by = $2 AND generation = $3", values) > 0) return;
  db.run(R"(UPDATE tasks SET leased_until = 0, leased_by = '', attempts = 0, last_error = '', created_at = $4,
                             due_at = $4
            WHERE id = $1 AND leased_by = $2)",
         values);
}

void release_task(Connection& db, const Task& task, std::optional<Time> due_at) {
  db.run(R"(UPDATE tasks SET leased_until = 0, leased_by = '', attempts = $3, last_error = $4, due_at = $5
            WHERE id = $1 AND leased_by = $2)",
         {task.id, task.leased_by, task.attempts, task.last_error, due_at});
}

void revive_tasks(Connection& db, Time now) {
  retry_parked_tasks(db, now);
  db.run("UPDATE tasks SET due_at = $1 WHERE due_at > $1", {now});
}

void end_leases(Connection& db) {
  db.run("UPDATE tasks SET leased_until = 0, leased_by = '' WHERE leased_until > 0");
}

std::int64_t retry_parked_tasks(Connection& db, Time now) {
  return db.run("UPDATE tasks SET attempts = 0, due_at = $1 WHERE due_at IS NULL", {now});
}

void retry_tasks_parked_for(Connection& db, std::string_view key_start, std::string_view error_end,
                            Time now) {
  db.run(R"(UPDATE tasks SET attempts = 0, last_error = '', due_at = $1
            WHERE lane = 0 AND due_at IS NULL AND key LIKE $2 AND last_error LIKE $3)",
         {now, fmt::format("{}%", key_start), fmt::format("%{}", error_end)});
}

std::int64_t count_tasks(Connection& db) {
  return db.integer("SELECT count(*) FROM tasks WHERE lane = 0");
}

QueueStatus queue_status(Connection& db) {
  return {
      .pending = db.integer("SELECT count(*) FROM tasks WHERE due_at IS NOT NULL"),
      .parked = db.integer("SELECT count(*) FROM tasks WHERE due_at IS NULL"),
      .troubled = db.all(
          fmt::format("SELECT kind, key, '', {} FROM tasks WHERE last_error <> '' ORDER BY id DESC LIMIT 50",
                      task_columns),
          {}, read_task)};
}

QueueDepth queue_depth(Connection& db, Time now) {
  return db
      .first(fmt::format(R"(SELECT count(*) FILTER (WHERE leased_until > {0}),
                                   count(*) FILTER (WHERE leased_until <= {0} AND due_at <= $1),
                                   count(*) FILTER (WHERE leased_until <= {0} AND due_at > $1),
                                   count(*) FILTER (WHERE due_at IS NULL),
                                   $1 - min(created_at) FILTER (WHERE lane = 0 AND due_at IS NOT NULL)
                            FROM tasks)",
                         db.dialect().now),
             {now},
             [](Row& row) {
               return QueueDepth{row.integer(), row.integer(), row.integer(), row.integer(),
                                 Duration(row.integer())};
             })
      .value_or(QueueDepth{});
}

bool hold_duty(Connection& db, const std::string& duty, const std::string& holder, Duration lease) {
  return db.run(fmt::format(R"(INSERT INTO duties (name, leased_by, leased_until) VALUES ($1, $2, {0} + $3)
                               ON CONFLICT (name) DO UPDATE SET leased_by = $2, leased_until = {0} + $3
                               WHERE duties.leased_by = $2 OR duties.leased_until <= {0})",
                            db.dialect().now),
                {duty, holder, lease.count()}) > 0;
}

void give_up_duty(Connection& db, const std::string& duty, const std::string& holder) {
  db.run("DELETE FROM duties WHERE name = $1 AND leased_by = $2", {duty, holder});
}

}  // namespace redherring
