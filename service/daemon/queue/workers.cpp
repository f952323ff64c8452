#include "daemon/queue/workers.hpp"

#include <spdlog/spdlog.h>

#include "daemon/metrics.hpp"
#include "daemon/queue/retry.hpp"
#include "daemon/queue/run_task.hpp"
#include "daemon/queue/tasks.hpp"
#include "read/bytes/clean.hpp"
#include "read/bytes/redact.hpp"
#include "store/engine/migrations.hpp"
#include "store/tables/pull_requests.hpp"

namespace redherring {
namespace {

using namespace std::chrono_literals;

/// What another process has queued is noticed within this time.
constexpr Duration longest_sleep = 1s;
/// After a due task turned out to be another's.
constexpr Duration pause_after_miss = 20ms;
/// A comment waits this long at most for the work that would change it.
constexpr Duration comment_patience = 5s;
constexpr Duration comment_poll = 50ms;
/// An edit gives way to first comments, since all take turns to write. There may be hundreds of edits.
constexpr Duration edit_poll = 250ms;
/// A shorter one is only the spacing of writes.
constexpr Duration longest_unexplained_wait = 20s;

thread_local const Task* task_of_thread = nullptr;

void count_attempt(const Task& task, const std::string& outcome) {
  process_metrics()
      .task_attempts.Add({{"kind", std::string(name_of(task.kind))}, {"outcome", outcome}})
      .Increment();
}

/// Tries until the database takes it: the outcome would be lost with the lease.
void write_with_retry(Database& database, const std::stop_token& stop,
                      const std::function<void(Connection&)>& work) {
  while (true) {
    try {
      return database.write_queue(work);
    } catch (const StoreError&) {
      if (stop.stop_requested()) throw;
      sleep_unless_stopped(stop, longest_sleep);
    }
  }
}

}  // namespace

const Task* running_task() {
  return task_of_thread;
}

Workers::Workers(const Services& services, const ForgeAccounts& accounts, int count, Duration lease)
    : services_(services), lease_(lease), keeper_(services.database, lease) {
  const auto start = [&](int threads, TaskLane lane) {
    for (int index = 0; index < threads; ++index)
      threads_.emplace_back(
          [this, accounts, lane](const std::stop_token& stop) { work(stop, accounts, lane); });
  };
  if (Database& database = services_.database; database.opener() == Opener::daemon) {
    database.write([&](Connection& db) {
      revive_tasks(db, services_.clock());
      if (!database.is_shared()) end_leases(db);
    });
    start((count + 3) / 4, TaskLane::slow);
  }
  start(count, TaskLane::main);
}

Workers::~Workers() {
  for (std::jthread& thread : threads_) thread.request_stop();
}

void Workers::wake(TaskLane lane) {
  const std::scoped_lock lock(mutex_);
  ++bell_of(lane).wakes;
  bell_of(lane).woken.notify_one();
}

void Workers::work(const std::stop_token& stop, const ForgeAccounts& accounts, TaskLane lane) {
  Forges forges(services_, accounts, stop);
  while (!stop.stop_requested()) {
    try {
      std::optional<Task> task = wait_for_task(stop, lane);
      if (!task) continue;
      run(std::move(*task), forges, stop);
      // It may have queued work for the other lane.
      wake(lane == TaskLane::main ? TaskLane::slow : TaskLane::main);
    } catch (const StoreError& error) {
      report_store_error(error);
      sleep_unless_stopped(stop, longest_sleep);
    }
  }
}

std::optional<Task> Workers::wait_for_task(const std::stop_token& stop, TaskLane lane) {
  Bell& bell = bell_of(lane);
  std::unique_lock lock(mutex_);
  const std::uint64_t wakes_seen = bell.wakes;
  lock.unlock();

  const Time now = services_.clock();
  Time due = services_.database.read([&](Connection& db) {
    require_known_schema(db);
    return next_due_time(db, lane).value_or(Time::max());
  });
  if (due <= now) {
    if (auto task = services_.database.write_queue(
            [&](Connection& db) { return claim_task(db, now, lease_, lane); })) {
      // More may be due, as when one task queued several.
      wake(lane);
      return task;
    }
    due = now + pause_after_miss;
  }
  lock.lock();
  bell.woken.wait_for(lock, stop, std::min(due, now + longest_sleep) - now,
                      [&] { return bell.wakes != wakes_seen; });
  return std::nullopt;
}

std::optional<Time> Workers::held_until(const Task& task) {
  if (task.kind != TaskKind::comment) return std::nullopt;
  const Time now = services_.clock();
  const TaskTarget target = target_of(task);
  return services_.database.read([&](Connection& db) -> std::optional<Time> {
    if (now < task.created_at + comment_patience && has_ready_task_besides(db, task.kind, now))
      return now + comment_poll;
    if (is_edit_behind_first_comment(db, target.repository_id, target.id)) return now + edit_poll;
    return std::nullopt;
  });
}

void Workers::run(Task task, Forges& forges, const std::stop_token& stop) {
  const auto kept = keeper_.keep(task);
  task_of_thread = &task;
  const std::shared_ptr<void> unnamed(nullptr, [](void* /*nothing*/) { task_of_thread = nullptr; });
  bool has_written = false;
  forges.guard_writes([&] {
    keeper_.confirm(task);
    has_written = true;
  });
  std::optional<Time> due;
  try {
    due = held_until(task);
    if (!due) {
      run_task(forges, task);
      services_.database.write_queue([&](Connection& db) { complete_task(db, task, services_.clock()); });
      count_attempt(task, "done");
      observe_duration(process_metrics().task_seconds, {{"kind", std::string(name_of(task.kind))}},
                       services_.clock() - task.created_at);
      return;
    }
  } catch (const LeaseLost& lost) {
    spdlog::warn("{} {}: {}", name_of(task.kind), task.key, lost.what());
    return count_attempt(task, "lost");
  } catch (const HeldBack& held) {
    const Duration wait = held.wait().value_or(0s);
    due = services_.clock() + wait;
    if (wait > longest_unexplained_wait) task.last_error = held.what();
  } catch (const std::exception& error) {
    const Time now = services_.clock();
    if (stop.stop_requested()) {
      // A write that was broken off may yet take effect, so its task waits out its lease.
      if (!has_written) services_.database.write_queue([&](Connection& db) { release_task(db, task, now); });
      return;
    }
    task.last_error = redact(clean(error.what()));
    if (const auto delay = retry_delay(++task.attempts, error)) {
      due = now + *delay;
      spdlog::info("{} {}: {}; next try in {} s", name_of(task.kind), task.key, task.last_error, *delay / 1s);
    } else {
      spdlog::error("{} {}: {}; parked until `redherring retry` or a restart", name_of(task.kind), task.key,
                    task.last_error);
    }
    count_attempt(task, due ? "failed" : "parked");
  }
  write_with_retry(services_.database, stop, [&](Connection& db) { release_task(db, task, due); });
}

}  // namespace redherring
