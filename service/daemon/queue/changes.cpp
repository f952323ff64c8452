#include "daemon/queue/changes.hpp"

#include <algorithm>

#include "daemon/queue/tasks.hpp"
#include "history/problems/tracking.hpp"
#include "store/tables/due_problems.hpp"
#include "store/tables/problems.hpp"
#include "store/tables/pull_requests.hpp"

namespace redherring {
namespace {

/// Has a call for each kind of change.
class Dependents {
 public:
  Dependents(Connection& db, const Repository& repository, Time now)
      : db_(db), repository_(repository), now_(now) {}

  void operator()(const change::JobEnded& ended) {
    const Job& job = ended.job;
    const std::int64_t run_id = job.run_id.value_or(0);
    add_comments(open_pull_requests_at(db_, repository_, job.sha));
    (*this)(change::BranchMoved{job.branch, job.sha});
    (*this)(change::RunEnded{run_id, job.sha});
    // How a re-run ends is evidence on the problems of the earlier attempts.
    if (job.attempt > 1) {
      for (const std::int64_t key : hit_jobs_of_run(db_, repository_, run_id, job.sha)) add_problems_of(key);
    }
    if (job.conclusion != Conclusion::success) return;
    add_watched_problems();
    if (!repository_.is_default_branch(job.branch)) return;
    // Only the pass that follows shows that a failure has come and gone. One that is read late is missing
    // from the rates of the failures after it.
    for (const std::int64_t key : failed_test_jobs_around(db_, repository_, job)) add_problems_of(key);
  }

  void operator()(const change::JobDiagnosed& diagnosed) {
    const JobWithHits& stored = diagnosed.stored;
    add_problems_of(stored.key);
    (*this)(change::JobEnded{stored.job});
    const PullRequestNumbers own = pull_requests_of_job(db_, stored.key);
    add_comments(own);
    if (stored.job.trigger.from_fork) return;
    for (const Hit& hit : stored.hits) {
      const PullRequestNumbers others = open_pull_requests_hit_by(db_, hit.problem_id);
      const bool has_more = std::ranges::any_of(
          others, [&](auto number) { return !comments_.contains(number) && !reviews_.contains(number); });
      if (has_more && is_new_witness(hit, !own.empty())) add_reviews(others);
    }
  }

  void operator()(const change::JobChecked& checked) { add_comments(pull_requests_of_job(db_, checked.key)); }

  void operator()(const change::HistoryImported& /*imported*/) { add_watched_problems(); }

  void operator()(const change::TestsImported& imported) {
    for (const std::int64_t key : hit_jobs_of_run(db_, repository_, imported.run_id, imported.sha)) {
      add_problems_of(key);
      add_comments(pull_requests_of_job(db_, key));
    }
    (*this)(change::RunEnded{imported.run_id, imported.sha});
  }

  void operator()(const change::RunEnded& run) {
    if (run_has_flake(db_, repository_, run.id, run.sha) ||
        run_repeats_test_failure(db_, repository_, run.id, run.sha))
      runs_.insert(run.id);
  }

  void operator()(const change::RerunDecided& rerun) {
    add_comments(open_pull_requests_at(db_, repository_, rerun.sha));
  }

  void operator()(const change::BranchMoved& moved) {
    add_comments(pull_requests_behind(db_, repository_, moved.branch, moved.sha,
                                      moved.has_open_pull_request ? Among::all : Among::open));
    if (const auto number = merge_queue_number(moved.branch);
        number && load_pull_request(db_, repository_, *number))
      comments_.insert(*number);
  }

  void operator()(const change::PullRequestChanged& changed) { comments_.insert(changed.number); }

  void operator()(const change::PullRequestClosed& closed) {
    for (const std::int64_t number : closed.numbers) {
      for (const Problem& problem : problems_behind(db_, repository_, number)) problems_.insert(problem.id);
    }
  }

  void operator()(const change::IssueChanged& changed) {
    for (const std::string& fingerprint : changed.fingerprints) {
      if (const auto problem = find_problem(db_, repository_, fingerprint))
        (*this)(change::RulingsChanged{problem->id});
    }
  }

  void operator()(const change::IssueOpened& opened) {
    enqueue(db_, answer_task(repository_, opened.number, opened.text), now_);
  }

  void operator()(const change::CommandGiven& given) {
    enqueue(db_, task_for(TaskKind::commands, repository_, given.number), now_);
  }

  void operator()(const change::RulingsChanged& changed) {
    problems_.insert(changed.problem_id);
    (*this)(change::ProblemAdvanced{changed.problem_id});
  }

  void operator()(const change::ProblemAdvanced& advanced) {
    add_reviews(open_pull_requests_hit_by(db_, advanced.problem_id));
  }

  /// Comments come last, since they tell of the others' results.
  void queue_all() {
    for (const std::int64_t id : problems_) enqueue(db_, task_for(TaskKind::problem, repository_, id), now_);
    for (const std::int64_t id : runs_) enqueue(db_, task_for(TaskKind::rerun, repository_, id), now_);
    for (const std::int64_t id : reviews_) {
      if (!comments_.contains(id)) enqueue(db_, task_for(TaskKind::review_comment, repository_, id), now_);
    }
    for (const std::int64_t id : comments_) enqueue(db_, task_for(TaskKind::comment, repository_, id), now_);
  }

 private:
  void add_comments(const PullRequestNumbers& numbers) { comments_.insert(numbers.begin(), numbers.end()); }

  /// For news from elsewhere, which may reach hundreds of pull requests and seldom changes their advice.
  void add_reviews(const PullRequestNumbers& numbers) { reviews_.insert(numbers.begin(), numbers.end()); }

  /// A hit that is one of many earns its problem nothing, so a job of thousands queues few tasks.
  void add_problems_of(std::int64_t job_key) {
    for (const std::int64_t id : problems_to_plan(db_, job_key, max_problems_of_their_own))
      problems_.insert(id);
  }

  void add_watched_problems() {
    for (const Problem& problem : watched_problems(db_, repository_)) problems_.insert(problem.id);
  }

  /// Whether a hit can change what the comments on other pull requests say. Reviewing them all for each
  /// hit would keep the workers busy for nothing.
  bool is_new_witness(const Hit& hit, bool is_on_pull_request) {
    if (!is_on_pull_request && !blames_infrastructure(hit.failure.verdict)) return true;
    const Spread spread = spread_of(db_, hit.problem_id, hit.job.branch);
    return spread.hits_on_branch == 1 && (!is_on_pull_request || spread.branches <= 2);
  }

  Connection& db_;
  const Repository& repository_;
  Time now_;
  std::set<std::int64_t> problems_;
  std::set<std::int64_t> runs_;
  std::set<std::int64_t> comments_;  ///< By pull request.
  std::set<std::int64_t> reviews_;   ///< Likewise.
};

}  // namespace

void note_change(Connection& db, const Repository& repository, const Change& change, Time now) {
  Dependents dependents(db, repository, now);
  std::visit(dependents, change);
  dependents.queue_all();
}

}  // namespace redherring
