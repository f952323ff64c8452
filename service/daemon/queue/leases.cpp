#include "daemon/queue/leases.hpp"

#include <atomic>

#include <spdlog/spdlog.h>

#include "store/engine/migrations.hpp"
#include "store/queue/clock_steps.hpp"
#include "util/digest.hpp"

namespace redherring {
namespace {

constexpr int renewals_per_lease = 5;

}  // namespace

LeaseKeeper::LeaseKeeper(Database& database, Duration lease)
    : database_(database), lease_(lease), thread_([this](const std::stop_token& stop) {
        while (sleep_unless_stopped(stop, lease_ / renewals_per_lease)) {
          renew_all();
          if (database_.is_shared()) notice_step_back();
        }
      }) {}

std::shared_ptr<void> LeaseKeeper::keep(const Task& task) {
  const std::scoped_lock lock(mutex_);
  ids_by_holder_[task.leased_by] = task.id;
  return {nullptr, [this, holder = task.leased_by](void* /*nothing*/) {
            const std::scoped_lock ending(mutex_);
            ids_by_holder_.erase(holder);
          }};
}

void LeaseKeeper::confirm(const Task& task) {
  if (!database_.write_queue([&](Connection& db) { return renew_lease(db, task, lease_); }))
    throw LeaseLost();
}

void LeaseKeeper::renew_all() {
  std::unique_lock lock(mutex_);
  const std::map<std::string, std::int64_t> held = ids_by_holder_;
  lock.unlock();
  for (const auto& [holder, id] : held) {
    const Task task{.id = id, .leased_by = holder};
    try {
      database_.write_queue([&](Connection& db) { renew_lease(db, task, lease_); });
    } catch (const StoreError& error) {
      report_store_error(error);
    }
  }
}

void LeaseKeeper::notice_step_back() {
  try {
    const Time now = database_.read(database_time);
    if (now < database_time_) database_.write_queue([&](Connection& db) { shorten_leases(db, lease_); });
    database_time_ = now;
  } catch (const StoreError& error) {
    report_store_error(error);
  }
}

void perform_duty(Database& database, const std::string& duty, Duration lease, const std::stop_token& stop,
                  const std::function<void(const std::stop_token&)>& work) {
  if (!database.is_shared()) return work(stop);
  const std::string holder = random_id();
  std::jthread worker;
  do {
    bool is_held = false;
    try {
      is_held = database.write_queue([&](Connection& db) {
        require_known_schema(db);
        return hold_duty(db, duty, holder, lease);
      });
    } catch (const StoreError& error) {
      report_store_error(error);
    }
    if (is_held == worker.joinable()) continue;
    worker = is_held ? std::jthread(work) : std::jthread();
    spdlog::info("this replica {} {}", is_held ? "takes up" : "stops", duty);
  } while (sleep_unless_stopped(stop, lease / renewals_per_lease));

  if (!worker.joinable()) return;
  worker = {};
  try {
    database.write_queue([&](Connection& db) { give_up_duty(db, duty, holder); });
  } catch (const StoreError& error) {
    report_store_error(error);
  }
}

void report_store_error(const StoreError& error) {
  static std::atomic<Time> quiet_until;
  const Time now = system_time();
  if (Time until = quiet_until;
      now >= until && quiet_until.compare_exchange_strong(until, now + std::chrono::seconds(10)))
    spdlog::error("the database failed: {}", error.what());
}

}  // namespace redherring
