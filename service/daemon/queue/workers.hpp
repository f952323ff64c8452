#pragma once

#include <array>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

#include "config/settings.hpp"
#include "daemon/forges/forges.hpp"
#include "daemon/queue/leases.hpp"
#include "store/queue/queue.hpp"

namespace redherring {

/// Threads that work off the queue for as long as this lives. When it ends, calls to the forge are
/// broken off, and their tasks stay queued.
class Workers {
 public:
  /// `count` of them take the main lane. A daemon gets a quarter as many more for the slow one, and first
  /// makes every task due.
  Workers(const Services& services, const ForgeAccounts& accounts, int count, Duration lease = default_lease);
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;
  ~Workers();

  /// Tells them that a task was queued.
  void wake(TaskLane lane = TaskLane::main);

 private:
  struct Bell {
    std::condition_variable_any woken;
    std::uint64_t wakes = 0;
  };

  Bell& bell_of(TaskLane lane) { return bells_.at(static_cast<std::size_t>(lane)); }
  void work(const std::stop_token& stop, const ForgeAccounts& accounts, TaskLane lane);
  std::optional<Task> wait_for_task(const std::stop_token& stop, TaskLane lane);
  /// Until when the task should not start, if at all.
  std::optional<Time> held_until(const Task& task);
  void run(Task task, Forges& forges, const std::stop_token& stop);

  const Services& services_;
  Duration lease_;
  LeaseKeeper keeper_;
  std::mutex mutex_;
  std::array<Bell, 2> bells_;
  std::vector<std::jthread> threads_;
};

/// The task that the calling thread is working on, or null.
const Task* running_task();

}  // namespace redherring
