#include "daemon/intake/backfill.hpp"

#include <algorithm>
#include <atomic>
#include <future>

#include <fmt/core.h>

#include "daemon/forges/forges.hpp"
#include "daemon/intake/import_run.hpp"
#include "daemon/intake/index_issues.hpp"
#include "daemon/intake/passing_logs.hpp"
#include "daemon/queue/retry.hpp"
#include "store/tables/runs.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

using namespace std::chrono_literals;

constexpr int thread_count = 4;
constexpr std::int64_t tries = 5;

class Backfill {
 public:
  Backfill(const Services& services, const ForgeAccounts& accounts, const BackfillListener& listener)
      : services_(services), accounts_(accounts), listener_(listener) {}

  BackfillResult run(const Repository& named, Time since) {
    Forges forges(services_, accounts_);
    Repository project;
    with_retry([&] {
      project = forges.look_up(named);
      repository_ = forges.mirrored_by(project).value_or(project);
      config_ = services_.configs.refresh(forges.of(repository_.forge), repository_, services_.clock());
    });
    if (!config_.error.empty()) notice(config_.error);
    std::size_t unread_runs = import_runs(forges, project, since);
    for (const Mirror& mirror : services_.settings.mirrors) {
      if (project.forge != ForgeKind::github || to_lower(mirror.repository) != to_lower(named.name)) continue;
      Repository copy;
      with_retry([&] { copy = forges.look_up({.name = mirror.project, .forge = ForgeKind::gitlab}); });
      unread_runs += import_runs(forges, copy, since);
    }
    const TaskContext context = forges.context_of(repository_);
    try {
      with_retry([&] { index_issues(context); });
    } catch (const ForgeError& error) {
      notice(fmt::format("cannot read the issues: {}", error.what()));
    }
    read_passing_logs(context, since);
    return {repository_, unread_runs};
  }

 private:
  void notice(const std::string& message) {
    const std::scoped_lock lock(mutex_);
    listener_.on_notice(message);
  }

  void with_retry(const std::function<void()>& work) {
    call_with_retry(tries, work, [&](const std::exception& error, Duration wait) {
      notice(fmt::format("{}; waiting {} s", error.what(), (wait + 999ms) / 1s));
    });
  }

  /// Calls `work` with each index below `count`, on several threads. `done` more were dealt with earlier.
  void for_each_index(std::size_t count, std::size_t done, std::string_view things,
                      const std::function<void(Forges&, std::size_t)>& work) {
    const std::size_t all = done + count;
    std::atomic<std::size_t> next = 0;
    const auto take_turns = [&] {
      Forges forges(services_, accounts_);
      for (std::size_t index = next++; index < count; index = next++) {
        work(forges, index);
        const std::scoped_lock lock(mutex_);
        listener_.on_progress(++done, all, things);
      }
    };
    listener_.on_progress(done, all, things);
    std::vector<std::future<void>> threads;
    while (threads.size() < thread_count) threads.push_back(std::async(std::launch::async, take_turns));
    for (std::future<void>& thread : threads) thread.get();
  }

  void import_listed_run(Forges& forges, const Repository& project, const Run& listed) {
    const auto [context, run] = forges.place(project, listed);
    import_run(context, context.repository.id == repository_.id ? config_ : context.fresh_config(), run,
               Age::history);
    if (context.repository.id == project.id) return;
    context.write([&](Connection& db) { save_run(db, project, listed.id, {.backfilled = listed.revision}); });
  }

  /// Returns how many could not be read.
  std::size_t import_runs(Forges& listing, const Repository& project, Time since) {
    std::vector<Run> runs;
    with_retry([&] {
      runs = listing.of(project.forge).list_runs_created(project, since, services_.clock() + clock_margin);
    });
    const std::size_t done = services_.database.read([&](Connection& db) {
      return std::erase_if(runs, [&](const Run& run) { return was_imported(db, project, run); });
    });
    std::erase_if(runs, [](const Run& run) { return !run.is_completed; });

    std::atomic<std::size_t> unread = 0;
    for_each_index(runs.size(), done, "runs", [&](Forges& forges, std::size_t index) {
      try {
        with_retry([&] { import_listed_run(forges, project, runs[index]); });
      } catch (const ForgeError& error) {
        notice(fmt::format("skipping run {}: {}", runs[index].id, error.what()));
        ++unread;
      }
    });
    return unread;
  }

  void read_passing_logs(const TaskContext& context, Time since) {
    const std::vector<std::int64_t> keys = list_unread_passing_logs(context, since);
    if (keys.empty()) return;
    for_each_index(keys.size(), 0, "passing jobs", [&](Forges& forges, std::size_t index) {
      try {
        with_retry([&] { read_listed_passing_log(forges.context_of(repository_), keys[index]); });
      } catch (const ForgeError& error) {
        notice(fmt::format("leaving out a passing job's log: {}", error.what()));
      }
    });
  }

  const Services& services_;
  const ForgeAccounts& accounts_;
  const BackfillListener& listener_;
  Repository repository_;
  RepositoryConfig config_;
  std::mutex mutex_;
};

}  // namespace

BackfillResult import_history(const Services& services, const ForgeAccounts& accounts,
                              const Repository& named, Time since, const BackfillListener& listener) {
  return Backfill(services, accounts, listener).run(named, since);
}

}  // namespace redherring
