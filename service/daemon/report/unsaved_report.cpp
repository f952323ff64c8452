#include "daemon/report/unsaved_report.hpp"

#include <algorithm>
#include <limits>

#include <fmt/core.h>

#include "daemon/actions/updates.hpp"
#include "daemon/intake/index_issues.hpp"
#include "daemon/queue/retry.hpp"
#include "daemon/queue/tasks.hpp"
#include "daemon/report/recall.hpp"
#include "daemon/report/report_steps.hpp"
#include "history/duplicates/conversation_text.hpp"
#include "store/tables/commands.hpp"
#include "store/tables/pull_requests.hpp"

namespace redherring {
namespace {

constexpr int max_pages_of_runs = 3;
constexpr int max_pages_of_issues = 2;
constexpr std::int64_t requests_for_own_passing_logs = 4;
/// Each later job reads the same runs again, so what they spend together grows with the square of this share.
constexpr std::int64_t percent_of_quota_for_gap = 4;
constexpr std::int64_t most_requests_for_gap = 100;
/// Its jobs, a log, the annotations, and a look at its pull request and the comment.
constexpr std::int64_t requests_for_failed_run = 8;

struct RecentRuns {
  std::vector<Run> runs;
  bool is_whole = false;
};

class UnsavedReport {
 public:
  UnsavedReport(const TaskContext& context, ForgeAccount& account, const CatchUp& options)
      : context_(context), options_(options), steps_(context, account, options) {}

  bool run() {
    RecentRuns recent;
    with_retry([&] {
      recent = list_recent_runs();
      recall_reruns(context_, recent.runs);
      read_own_work(recent.runs);
    });
    if (!close_gap(recent)) return write_own_results();

    steps_.queue_leftovers();
    context_.write([&](Connection& db) {
      for (const std::int64_t number : pull_requests_) context_.note(db, change::PullRequestChanged{number});
    });
    read_own_passing_logs();
    steps_.work_off_queue();
    return steps_.tell_of_trouble();
  }

 private:
  /// Waits for its turn to write, but not for the next hour's quota.
  static void with_retry(const std::function<void()>& work) {
    call_with_retry(4, work, [](const std::exception& error, Duration wait) {
      if (wait > std::chrono::minutes(2)) throw HeldBack(error.what(), wait);
    });
  }

  /// Those that the saved history may lack, or without one, those of the day.
  [[nodiscard]] RecentRuns list_recent_runs() const {
    const Time since = steps_.complete_until().value_or(context_.now()) - longest_run;
    RecentRuns recent;
    std::string cursor;
    for (int count = 0; count < max_pages_of_runs && !recent.is_whole; ++count) {
      const RunPage page = forge_.get_run_page(repository_, cursor, "").value();
      std::ranges::copy_if(page.runs, std::back_inserter(recent.runs),
                           [&](const Run& run) { return run.created_at >= since; });
      recent.is_whole = page.next.empty() || page.runs.empty() || page.runs.back().created_at < since;
      cursor = page.next;
    }
    return recent;
  }

  [[nodiscard]] std::set<std::int64_t> pull_requests_of(const Run& run) const {
    if (const auto number = merge_queue_number(run.branch); number && is_for_merge_queue(run.trigger))
      return {*number};
    std::set<std::int64_t> numbers;
    for (const PullRequest& listed : run.pull_requests) numbers.insert(listed.number);
    for (const std::int64_t number :
         context_.read([&](Connection& db) { return open_pull_requests_at(db, repository_, run.sha); }))
      numbers.insert(number);
    // A run does not list a fork's pull request.
    if (numbers.empty() && is_for_pull_request(run.trigger) && !run.head_owner.empty() &&
        !run.branch.empty()) {
      for (const PullRequest& found :
           forge_.list_pull_requests(repository_, {.head_owner = run.head_owner, .branch = run.branch}))
        numbers.insert(found.number);
    }
    return numbers;
  }

  [[nodiscard]] std::set<std::int64_t> pull_requests_with_new_commands() const {
    const FeedPage page = unless_gone([&] {
      return forge_.tracker().first_feed_page(repository_, Feed::comments, context_.now() - start_up_delay);
    });
    std::set<std::int64_t> numbers;
    for (const Comment& comment : page.updates.comments) {
      if (comment.is_on_pull_request && !comment.author.is_bot && !commands_in(comment.body).empty())
        numbers.insert(comment.number);
    }
    return numbers;
  }

  /// The jobs for the commit's other runs may have been cancelled while they waited for their turn.
  void read_own_work(const std::vector<Run>& recent) {
    const std::optional<Run>& own = options_.run;
    pull_requests_ = own ? pull_requests_of(*own) : pull_requests_with_new_commands();
    if (own) note_run(*own);
    if (own && pull_requests_.empty()) {
      std::vector<Run> siblings = recent;
      std::erase_if(siblings,
                    [&](const Run& run) { return run.sha != own->sha || run.branch != own->branch; });
      read_runs_with_failures(siblings);
    }
    for (const std::int64_t number : pull_requests_) {
      // The comment is about its head, which may be a later commit than the run's.
      const PullRequest pull_request = forge_.get_pull_request(repository_, number);
      context_.write([&](Connection& db) { save_pull_request(db, repository_, pull_request); });
      read_runs_with_failures(forge_.list_runs_of_commit(repository_, pull_request.head_sha));
      const std::vector<Comment> comments = forge_.list_comments(repository_, number);
      recall_comment(context_, comments);
      index_updates(context_.services, repository_, {.comments = comments});
    }
  }

  void read_runs_with_failures(const std::vector<Run>& runs) {
    recall_reruns(context_, runs);
    for (const Run& run : steps_.unread(runs)) {
      if (run.has_passed && run.attempt == 1) continue;
      steps_.read_as_news(run);
      note_run(run);
    }
  }

  void note_run(const Run& run) {
    if (run.is_completed && run.has_failed) failed_runs_.insert(run.id);
    has_failures_ = has_failures_ || !run.has_passed || run.attempt > 1;
  }

  /// Reads all that the saved history lacks, or else none of it. Returns whether the history is complete.
  bool close_gap(const RecentRuns& recent) {
    if (!steps_.complete_until() || !recent.is_whole) return false;
    const std::vector<Run> missed = steps_.unread(recent.runs);
    std::int64_t expected = 0;
    for (const Run& run : missed)
      expected += run.has_passed && run.attempt == 1 ? 1 : requests_for_failed_run;
    const std::optional<Allowance> allowance = forge_.quota_of(repository_).allowance;
    const std::int64_t share =
        allowance ? std::min(most_requests_for_gap, allowance->remaining * percent_of_quota_for_gap / 100)
                  : most_requests_for_gap;
    if (expected > share) return false;

    bool is_complete = false;
    const auto read_runs = [&] {
      is_complete = steps_.read_missed(missed, forge_.requests_charged() + share);
    };
    const auto read_issues = [&] { index_issues(context_, max_pages_of_issues); };
    return steps_.as_far_as_possible("runs", read_runs) && is_complete &&
           steps_.as_far_as_possible("issues", read_issues);
  }

  /// So that the comment can name the issue that holds a failure. Commands on issues are left unread.
  void read_recent_issues() const {
    const Time since = steps_.complete_until().value_or(context_.now() - options_.history);
    FeedPage page =
        unless_gone([&] { return forge_.tracker().first_feed_page(repository_, Feed::issues, since); });
    for (int count = 1;; ++count) {
      index_updates(context_.services, repository_, page.updates);
      if (page.next.empty() || count == max_pages_of_issues) return;
      page = forge_.tracker().next_feed_page(repository_, Feed::issues, page.next);
    }
  }

  /// They show what a green job recovered from, and add to the saved histories of tests.
  void read_own_passing_logs() const {
    if (!options_.run || (has_failures_ && !steps_.complete_until())) return;
    steps_.as_far_as_possible("logs of passing jobs", [&] {
      steps_.read_passing_logs(options_.run->created_at, requests_for_own_passing_logs);
    });
  }

  bool write_own_results() {
    if (has_failures_) steps_.as_far_as_possible("issues", [&] { read_recent_issues(); });
    read_own_passing_logs();
    bool is_done = true;
    const auto attempt = [&](TaskKind kind, std::int64_t id, const std::function<void(const Task&)>& work) {
      Task task = task_for(kind, repository_, id);
      // The settings that were read at the start will do, and no run is waited for.
      task.created_at = context_.now() - start_up_delay;
      task.attempts = std::numeric_limits<std::int64_t>::max();
      try {
        with_retry([&] { work(task); });
      } catch (const ForgeError& error) {
        options_.on_notice(fmt::format("{}: {}", name_of(kind), error.what()));
        is_done = false;
      }
    };
    for (const std::int64_t number : pull_requests_)
      attempt(TaskKind::commands, number, [&](const Task& task) { run_commands(context_, task); });
    // A command that is still open may say that a failure is no flake.
    if (!context_.read([&](Connection& db) { return has_open_commands(db, repository_); })) {
      for (const std::int64_t id : failed_runs_)
        attempt(TaskKind::rerun, id, [&](const Task& task) { update_run(context_, task); });
    }
    for (const std::int64_t number : pull_requests_)
      attempt(TaskKind::comment, number, [&](const Task&) { update_pull_request(context_, number); });
    return is_done;
  }

  const TaskContext& context_;
  Forge& forge_ = context_.forge;
  const Repository& repository_ = context_.repository;
  const CatchUp& options_;
  ReportSteps steps_;
  std::set<std::int64_t> pull_requests_;
  std::set<std::int64_t> failed_runs_;
  bool has_failures_ = false;  ///< In any attempt of its own runs.
};

}  // namespace

bool report_without_saving(const TaskContext& context, ForgeAccount& account, const CatchUp& options) {
  return UnsavedReport(context, account, options).run();
}

}  // namespace redherring
