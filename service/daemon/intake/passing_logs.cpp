#include "daemon/intake/passing_logs.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "daemon/intake/quota_share.hpp"
#include "daemon/intake/take_in_job.hpp"
#include "daemon/queue/tasks.hpp"
#include "daemon/recording/record.hpp"
#include "store/tables/baselines.hpp"
#include "store/tables/jobs.hpp"
#include "store/tables/passing_logs.hpp"

namespace redherring {
namespace {

using namespace std::chrono_literals;

/// A log follows its job's end by a second or two. Each look for it costs a request.
constexpr Duration wait_for_passing_log = 5s;
constexpr std::int64_t tries_for_passing_log = 4;
/// Bounds the slow lane, also where its workers cannot keep up.
constexpr Duration longest_time_in_lane = 24h;
/// Each refresh costs two requests or more.
constexpr Duration age_of_settings = 1h;

LogWorth worth_of(const Repository& repository, const Job& job) {
  // A fork's tests are not recorded.
  if (job.trigger.from_fork) return LogWorth::low;
  return job.attempt > 1 || repository.is_default_branch(job.branch) ? LogWorth::high : LogWorth::normal;
}

/// One try at one job's log.
class PassingLogReader {
 public:
  PassingLogReader(const TaskContext& context, std::int64_t key)
      : context_(context), stored_(context.read([&](Connection& db) { return load_job(db, key); })) {}

  [[nodiscard]] const Job& job() const { return stored_.job; }

  /// What it recovered from, once it has been read.
  [[nodiscard]] const std::vector<Hit>& hits() const { return hits_; }

  /// Returns false where the share cannot pay for it.
  bool read(LogWorth worth, MissingLog missing_log) {
    const bool is_done =
        context_.read([&](Connection& db) { return has_final_log_outcome(db, stored_.key); });
    if (!is_done && !is_affordable(worth)) return false;
    const std::int64_t requests_before = source().requests_charged();
    try {
      if (!is_done) fetch_and_record(missing_log);
      // An earlier try may have failed between these two steps.
      if (stored_.outline)
        hits_ =
            link_diagnosed_job(context_, {context_.stored_config(), run(), job(), stored_.key}, stored_).hits;
    } catch (const ForgeError&) {
      charge_since(requests_before);
      throw;
    }
    charge_since(requests_before);
    return true;
  }

 private:
  [[nodiscard]] JobSource& source() const { return context_.source_of(job().run_id); }

  [[nodiscard]] bool is_affordable(LogWorth worth) const {
    const QuotaShare share = context_.services.passing_logs;
    const Quota quota = source().quota_of(context_.repository);
    if (!quota.allowance) return !share.is_none();
    const Allowance allowance = *quota.allowance;
    const Time now = context_.now();
    const bool can_pay = context_.read([&](Connection& db) {
      const std::int64_t spent = load_passing_log_cost(db, {quota.holder, allowance.hour});
      return can_pay_for_log(share, allowance, spent, LogWorth::low, now) ||
             (can_pay_for_log(share, allowance, spent, worth, now) &&
              !is_known_to_run_no_tests(db, context_.repository, job()));
    });
    if (!can_pay && share.is_all()) {
      throw HeldBack("what is left of this hour's quota is kept for failed jobs", allowance.renews_at - now);
    }
    return can_pay;
  }

  void charge_since(std::int64_t requests_before) const {
    const std::int64_t requests = source().requests_charged() - requests_before;
    if (requests == 0) return;
    const Quota quota = source().quota_of(context_.repository);
    if (!quota.allowance) return;
    const QuotaHour hour{quota.holder, quota.allowance->hour};
    context_.write([&](Connection& db) { add_passing_log_cost(db, hour, requests); });
  }

  const Run& run() {
    if (!run_) run_ = fetch_run(context_, job());
    return *run_;
  }

  /// It is stored at once, so that neither another try nor the run's other jobs ask again.
  void learn_trigger() {
    if (!job().trigger.event.empty()) return;
    const Run& own = run();
    context_.write([&](Connection& db) {
      record_trigger(db, context_.repository, own);
      change_job(db, [&](StoredJob& stored) { stored.job.trigger = trigger_of(own); });
    });
  }

  void change_job(Connection& db, const std::function<void(StoredJob&)>& change) {
    stored_ = load_job(db, stored_.key);
    change(stored_);
    update_job(db, stored_);
  }

  void fetch_and_record(MissingLog missing_log) {
    const RepositoryConfig config = context_.fresh_config(age_of_settings);
    learn_trigger();
    // It was queued before the repository's settings were known.
    if (!config.settings.watches(job().trigger.workflow_file)) {
      context_.write([&](Connection& db) {
        change_job(db, [](StoredJob& stored) { stored.is_counted = false; });
        if (!stored_.is_imported) context_.note(db, change::JobEnded{job()});
      });
      return;
    }

    const std::optional<DiagnosedJob> diagnosed =
        diagnose_passed_job(source(), context_.repository, job(), *config.matcher, missing_log);
    if (!diagnosed) {
      context_.write([&](Connection& db) { save_log_outcome(db, stored_.key, LogOutcome::missing); });
      return;
    }
    const bool has_tests = !diagnosed->tests.named.empty() || diagnosed->tests.unnamed_passes > 0 ||
                           !diagnosed->diagnosis.recovered.empty();
    const LogRecord log = prepare_record(*diagnosed, *config.matcher);
    context_.write([&](Connection& db) {
      if (has_final_log_outcome(db, stored_.key)) return;
      save_log_outcome(db, stored_.key, has_tests ? LogOutcome::with_tests : LogOutcome::without_tests);
      record_log(db, context_.repository, load_job(db, stored_.key), log);
      stored_ = load_job(db, stored_.key);
      // One that recovered is noted once its pull requests are linked.
      if (has_tests && !stored_.outline && !stored_.is_imported) context_.note(db, change::JobEnded{job()});
    });
  }

  const TaskContext& context_;
  StoredJob stored_;
  std::optional<Run> run_;
  std::vector<Hit> hits_;
};

}  // namespace

void queue_passing_log(const Services& services, Connection& db, const Repository& repository,
                       const StoredJob& stored) {
  if (services.passing_logs.is_none() || stored.job.conclusion != Conclusion::success || !stored.is_counted ||
      has_final_log_outcome(db, stored.key))
    return;
  enqueue(db, task_for(TaskKind::passing_log, repository, stored.key), services.clock());
}

void read_queued_passing_log(const TaskContext& context, const Task& task) {
  const std::int64_t key = target_of(task).id;
  PassingLogReader reader(context, key);
  const Duration age = context.now() - task.created_at;
  const bool may_be_late = age < wait_for_passing_log && reader.job().finished_at > task.created_at - 1min;
  const LogWorth worth = worth_of(context.repository, reader.job());
  try {
    if (age < longest_time_in_lane &&
        reader.read(worth, may_be_late ? MissingLog::await : MissingLog::give_up))
      return look_for_issues_about(context, reader.hits());
  } catch (const HeldBack&) {
    throw;
  } catch (const ForgeError& error) {
    if (error.is_transient() && task.attempts + 1 < tries_for_passing_log) throw;
    spdlog::warn("{} job {}: its log is left out: {}", context.repository.name, reader.job().id,
                 error.what());
  }
  context.write([&](Connection& db) { save_log_outcome(db, key, LogOutcome::left_out); });
}

std::vector<std::int64_t> list_unread_passing_logs(const TaskContext& context, Time since,
                                                   std::optional<std::int64_t> first_run) {
  if (context.services.passing_logs.is_none()) return {};
  std::vector<StoredJob> jobs =
      context.read([&](Connection& db) { return jobs_with_unread_logs(db, context.repository, since); });
  std::ranges::stable_sort(jobs, std::greater(), [&](const StoredJob& stored) {
    const Job& job = stored.job;
    return std::tuple(job.run_id == first_run, worth_of(context.repository, job), job.attempt > 1);
  });
  std::vector<std::int64_t> keys(jobs.size());
  std::ranges::transform(jobs, keys.begin(), &StoredJob::key);
  // A daemon may be waiting to write.
  constexpr std::size_t keys_per_write = 500;
  for (std::size_t first = 0; first < keys.size(); first += keys_per_write) {
    context.write([&](Connection& db) {
      for (std::size_t index = first; index < std::min(first + keys_per_write, keys.size()); ++index)
        save_log_outcome(db, keys[index], LogOutcome::left_out);
    });
  }
  return keys;
}

void read_listed_passing_log(const TaskContext& context, std::int64_t job_key) {
  PassingLogReader reader(context, job_key);
  const bool may_be_late = reader.job().finished_at > context.now() - wait_for_passing_log;
  // The best logs came first, so nothing need be kept back for them.
  reader.read(LogWorth::high, may_be_late ? MissingLog::await : MissingLog::give_up);
}

BaselineSource stored_baselines(const TaskContext& context, const Job& failed) {
  const auto load = [&context, &failed] {
    return context.read([&](Connection& db) { return load_baseline(db, context.repository, failed); });
  };
  const auto at_hand = load();
  const auto fetch = [&context, &failed, load, at_hand]() -> std::shared_ptr<const Baseline> {
    const auto unread =
        context.read([&](Connection& db) { return find_unread_baseline(db, context.repository, failed); });
    try {
      if (unread && !context.services.passing_logs.is_none()) read_listed_passing_log(context, *unread);
    } catch (const ForgeError& error) {
      // A failure is not kept waiting for its baseline.
      spdlog::info("{} job {}: its latest pass was not read: {}", context.repository.name, failed.id,
                   error.what());
    }
    auto latest = load();
    return latest && (!at_hand || *latest != *at_hand) ? latest : nullptr;
  };
  return {at_hand, fetch};
}

}  // namespace redherring
