#include "triage/backfill.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <map>

#include <fmt/core.h>

#include "github/contents.hpp"
#include "store/repositories.hpp"
#include "store/runs.hpp"
#include "triage/handlers.hpp"
#include "triage/investigate.hpp"
#include "triage/record.hpp"
#include "triage/retry.hpp"

namespace redherring {
namespace {

using namespace std::chrono_literals;

constexpr int thread_count = 4;
constexpr std::int64_t tries = 5;

class Backfill {
 public:
  Backfill(const Services& services, Account& account, const BackfillListener& listener)
      : services_(services), account_(account), listener_(listener) {}

  BackfillResult run(const std::string& name, Time since) {
    Session session(account_);
    patiently([&] {
      const Repository described = get_repository(session, name);
      repository_ = services_.database.write([&](Connection& db) { return save_repository(db, described); });
      rules_ = services_.rulebook.refresh(session, repository_, services_.clock());
    });
    if (!rules_.error.empty()) notice(rules_.error);
    list_runs(session, since);

    listener_.on_progress(done_, total_);
    std::vector<std::future<void>> threads;
    while (threads.size() < thread_count)
      threads.push_back(std::async(std::launch::async, &Backfill::work, this));
    for (std::future<void>& thread : threads) thread.get();

    try {
      patiently([&] { index_issues({services_, session, repository_}); });
    } catch (const GitHubError& error) {
      notice(fmt::format("cannot read the issues: {}", error.what()));
    }
    return {repository_, unread_};
  }

 private:
  void notice(const std::string& message) {
    const std::scoped_lock lock(mutex_);
    listener_.on_notice(message);
  }

  void patiently(const std::function<void()>& work) {
    retry_patiently(tries, work, [&](const std::exception& error, Duration wait) {
      notice(fmt::format("{}; waiting {} s", error.what(), (wait + 999ms) / 1s));
    });
  }

  void list_runs(Session& session, Time since) {
    std::map<std::int64_t, Run> found;
    // Each listing stops at a cap, so the next one ends where it did.
    for (Time until = services_.clock() + 24h;;) {
      std::vector<Run> slice;
      patiently([&] { slice = list_runs_created(session, repository_, since, until); });
      for (const Run& run : slice) found.emplace(run.id, run);
      if (slice.size() < max_filtered_runs) break;
      until = std::min(until - 1s, std::ranges::min(slice, {}, &Run::created_at).created_at);
      if (until < since) break;
    }
    services_.database.read([&](Connection& db) {
      for (auto& [id, run] : found) {
        if (load_run(db, repository_, id).backfilled >= run.attempt) {
          ++done_;
        } else if (run.is_completed) {
          runs_.push_back(std::move(run));
        }
      }
    });
    total_ = done_ + runs_.size();
  }

  void work() {
    Session session(account_);
    for (std::size_t index = next_++; index < runs_.size(); index = next_++) {
      try {
        import_run(session, runs_[index]);
      } catch (const GitHubError& error) {
        notice(fmt::format("skipping run {}: {}", runs_[index].id, error.what()));
        ++unread_;
      }
      const std::scoped_lock lock(mutex_);
      listener_.on_progress(++done_, total_);
    }
  }

  void import_run(Session& session, const Run& run) {
    std::vector<ListedJob> jobs;
    if (rules_.settings.watches(run.trigger.workflow_file))
      patiently([&] { jobs = list_jobs(session, repository_, run.id); });
    const std::vector<std::int64_t> keys = services_.database.write([&](Connection& db) {
      std::vector<std::int64_t> stored;
      stored.reserve(jobs.size());
      for (const ListedJob& listed : jobs)
        stored.push_back(record_job(db, repository_, {.job = listed.job, .is_imported = true}).key);
      return stored;
    });
    for (std::size_t index = 0; index < jobs.size(); ++index) {
      const Job& job = jobs[index].job;
      if (!needs_investigation(job, {})) continue;
      // The log of a job that has only just ended may be on its way, and a later backfill gets it.
      const bool is_fresh = job.finished_at > services_.clock() - 5min;
      patiently([&] {
        investigate({services_, session, repository_}, {rules_, run, job, keys[index]},
                    is_fresh ? MissingLog::await : MissingLog::give_up);
      });
    }
    services_.database.write(
        [&](Connection& db) { save_run(db, repository_, run.id, {.backfilled = run.attempt}); });
  }

  const Services& services_;
  Account& account_;
  const BackfillListener& listener_;
  Repository repository_;
  Rules rules_;
  std::vector<Run> runs_;
  std::atomic<std::size_t> next_ = 0;
  std::atomic<std::size_t> unread_ = 0;
  std::mutex mutex_;
  std::size_t done_ = 0;
  std::size_t total_ = 0;
};

}  // namespace

BackfillResult import_history(const Services& services, Account& account, const std::string& name, Time since,
                              const BackfillListener& listener) {
  return Backfill(services, account, listener).run(name, since);
}

}  // namespace redherring
