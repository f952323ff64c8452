/// Keeps leases alive for as long as the work that they cover goes on.
#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <thread>

#include "store/engine/database.hpp"
#include "store/queue/queue.hpp"

namespace redherring {

/// The task has passed to another worker, so this one must do no more of it.
class LeaseLost : public std::runtime_error {
 public:
  LeaseLost() : std::runtime_error("its lease ran out, and another worker has taken it over") {}
};

/// A thread that renews the leases of the running tasks.
class LeaseKeeper {
 public:
  LeaseKeeper(Database& database, Duration lease);

  /// The task's lease is renewed for as long as the result lives.
  [[nodiscard]] std::shared_ptr<void> keep(const Task& task);

  /// Renews it now, so that the task is the caller's for a whole lease. Throws LeaseLost or StoreError.
  void confirm(const Task& task);

 private:
  void renew_all();
  /// A dead replica's leases would otherwise last as much longer as the database's clock was set back.
  void notice_step_back();

  Database& database_;
  Duration lease_;
  std::mutex mutex_;
  std::map<std::string, std::int64_t> ids_by_holder_;
  Time database_time_;
  std::jthread thread_;
};

/// Until `stop` is requested, has `work` running on a thread whenever this process holds the duty, which one
/// replica at a time does. `work` must end soon after its own token is stopped.
void perform_duty(Database& database, const std::string& duty, Duration lease, const std::stop_token& stop,
                  const std::function<void(const std::stop_token&)>& work);

/// Logs it, unless that was done within the last ten seconds: every thread meets an outage every second.
void report_store_error(const StoreError& error);

}  // namespace redherring
