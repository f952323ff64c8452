#include "daemon/report/report_steps.hpp"

#include <thread>

#include <fmt/core.h>

#include "daemon/intake/import_run.hpp"
#include "daemon/intake/passing_logs.hpp"
#include "daemon/queue/retry.hpp"
#include "daemon/queue/workers.hpp"
#include "store/tables/audit.hpp"
#include "store/tables/issues.hpp"
#include "store/tables/repositories.hpp"

namespace redherring {
namespace {

using namespace std::chrono_literals;

constexpr std::int64_t tries_for_own_run = 6;
constexpr Duration time_for_history = 5min;
constexpr Duration time_for_passing_logs = 1min;
constexpr Duration time_for_queue = 10min;
/// A task that is due later is left to the next call.
constexpr Duration longest_pause = 20s;

/// A comment then awaits its end, of which GitHub tells no workflow.
bool was_rerun_by_self(Connection& db, const Repository& repository, const Run& run) {
  const Action rerun{.kind = ActionKind::rerun, .number = run.id, .subject = std::to_string(run.attempt - 1)};
  const std::optional<Action> last = last_action(db, repository, rerun);
  return last && last->outcome == ActionOutcome::done;
}

}  // namespace

ReportSteps::ReportSteps(const TaskContext& context, ForgeAccount& account, const CatchUp& options)
    : context_(context), account_(account), options_(options) {
  const Repository& repository = context.repository;
  context.forge.reserve_half_of_quota(repository);
  context.write([&](Connection& db) {
    news_since_ = listening_since(db, repository);
    complete_until_ = repository_status(db, repository).polled_at;
    start_listening(db, repository, start_ - start_up_delay);
  });
  call_with_retry(
      tries_for_own_run, [&] { config_ = context.fresh_config(); }, nullptr);
  if (!config_.error.empty()) options.on_notice(config_.error);
  if (options.run) read_as_news(*options.run);
}

void ReportSteps::note_complete() const {
  context_.write([&](Connection& db) { set_poll_result(db, context_.repository, start_, ""); });
}

std::vector<Run> ReportSteps::unread(std::vector<Run> runs) const {
  context_.read([&](Connection& db) {
    std::erase_if(runs, [&](const Run& run) {
      // While a re-run is under way, its earlier attempts have ended.
      const bool has_results = run.is_completed || run.attempt > 1;
      return !has_results || options_.own_workflows.contains(run.trigger.workflow_file) ||
             was_imported(db, context_.repository, run);
    });
  });
  return runs;
}

void ReportSteps::read_as_news(const Run& run) const {
  call_with_retry(
      tries_for_own_run, [&] { import_run(context_, config_, run, Age::news); }, nullptr);
}

bool ReportSteps::read_missed(const std::vector<Run>& runs, std::optional<std::int64_t> max_requests) const {
  const Time deadline = context_.now() + time_for_history;
  bool is_complete = true;
  for (const Run& run : runs) {
    context_.forge.require_spare_quota(context_.repository);
    if (context_.now() > deadline || (max_requests && context_.forge.requests_charged() >= *max_requests))
      throw HeldBack("enough history has been read", 0s);
    const bool is_news =
        (news_since_ && run.updated_at >= *news_since_) ||
        context_.read([&](Connection& db) { return was_rerun_by_self(db, context_.repository, run); });
    try {
      import_run(context_, config_, run, is_news ? Age::news : Age::history);
    } catch (const ForgeError& error) {
      if (error.wait()) throw;
      options_.on_notice(fmt::format("leaving run {} for later: {}", run.id, error.what()));
      is_complete = false;
    }
  }
  return is_complete;
}

void ReportSteps::read_passing_logs(Time since, std::optional<std::int64_t> max_requests) const {
  const Time deadline = context_.now() + time_for_passing_logs;
  const std::optional<Run>& run = options_.run;
  const std::vector<std::int64_t> keys =
      list_unread_passing_logs(context_, since, run ? std::optional(run->id) : std::nullopt);
  // The test histories that the run's comment draws on may change, so that is planned again.
  if (run && !keys.empty())
    context_.write([&](Connection& db) { context_.note(db, change::TestsImported{run->id, run->sha}); });
  const std::int64_t requests_before = context_.forge.requests_charged();
  for (const std::int64_t key : keys) {
    context_.forge.require_spare_quota(context_.repository);
    const std::int64_t spent = context_.forge.requests_charged() - requests_before;
    if ((max_requests && spent >= *max_requests) || context_.now() > deadline)
      throw HeldBack("enough of these logs have been read", 0s);
    try {
      read_listed_passing_log(context_, key);
    } catch (const ForgeError& error) {
      // One log that is late, or broken, says nothing about the next.
      if (error.wait() > longest_pause) throw;
      if (!error.wait())
        options_.on_notice(fmt::format("leaving a passing job's log for later: {}", error.what()));
    }
  }
}

bool ReportSteps::as_far_as_possible(const char* subject, const std::function<void()>& read) const {
  try {
    read();
    return true;
  } catch (const ForgeError& error) {
    options_.on_notice(
        fmt::format("the next report goes on reading the {}: {}", subject,
                    error.wait() ? "this one has used its share of the quota or of the time" : error.what()));
    return false;
  }
}

void ReportSteps::queue_leftovers() const {
  context_.write([&](Connection& db) {
    retry_parked_tasks(db, context_.now());
    context_.note(db, change::HistoryImported{});
  });
}

void ReportSteps::work_off_queue() {
  if (!queue_deadline_) queue_deadline_ = context_.now() + time_for_queue;
  // One worker takes the tasks in order, so a comment already names the issue that was opened for it.
  const Workers worker(context_.services, {&account_}, 1);
  const auto has_work = [&](Connection& db) { return has_task_due_by(db, context_.now() + longest_pause); };
  while (context_.now() < queue_deadline_ && context_.read(has_work)) std::this_thread::sleep_for(20ms);
}

bool ReportSteps::tell_of_trouble() const {
  const QueueStatus queue = context_.read(queue_status);
  for (const Task& task : queue.troubled)
    options_.on_notice(
        fmt::format("{}: {}; the next report tries again", name_of(task.kind), task.last_error));
  return queue.parked == 0;
}

}  // namespace redherring
