#include "daemon/snapshots/answers.hpp"

#include "daemon/intake/take_in_job.hpp"
#include "daemon/snapshots/hits.hpp"
#include "daemon/snapshots/problem_details.hpp"
#include "daemon/snapshots/published.hpp"
#include "forge/own_comments.hpp"
#include "history/problems/reruns.hpp"
#include "store/tables/audit.hpp"
#include "store/tables/fix_checks.hpp"
#include "store/tables/hits.hpp"
#include "store/tables/jobs.hpp"
#include "store/tables/problems.hpp"
#include "store/tables/pull_requests.hpp"

namespace redherring {
namespace {

constexpr std::int64_t commits_checked_at_a_time = 10;

std::vector<AssessedFailure> assess_failures(const Published& published, Connection& db,
                                             const RepositoryConfig& config, const StoredJob& job) {
  std::vector<AssessedFailure> failures;
  for (const Hit& hit : hits_of(db, job)) {
    const Assessment assessment = published.assess(hit);
    // A part of the log that was not read may hold a real failure.
    const bool is_whole = job.outline->notices.empty();
    failures.push_back({published(hit).failure.test, assessment.verdict,
                        is_whole ? hit.failure.signature : "", is_muted(db, config, hit),
                        assessment.flaky_test && is_whole});
    if (forbids_rerun(failures.back())) break;
  }
  return failures;
}

RunFailures load_run_failures(const TaskContext& context, const ask::FailuresOfRun& run) {
  const RepositoryConfig config = context.stored_config();
  std::vector<Job> jobs;
  for (ListedJob& listed : context.source_of(run.run_id).list_jobs(context.repository, run.run_id))
    jobs.push_back(std::move(listed.job));
  return context.read([&](Connection& db) {
    const Published published(context.services, db, config, context.repository.id);
    RunFailures failures;
    for (const Job& job : latest_executions(jobs)) {
      if (job.conclusion == Conclusion::success || job.may_fail) continue;
      const std::optional<StoredJob> stored = find_job(db, context.repository.name, job.id);
      FailedJob& failed = failures.jobs.emplace_back(FailedJob{
          job, !needs_lookup(job, config.settings) || (stored && !stored->job.trigger.event.empty())});
      if (!stored || !stored->has_failures()) continue;
      const PullRequestNumbers linked = pull_requests_of_job(db, stored->key);
      failures.pull_requests.insert(linked.begin(), linked.end());
      // Its assessment depends on its pull request, which is looked up after its log.
      failed.is_read = failed.is_read && !(linked.empty() && run.is_for_pull_request);
      failed.failures = assess_failures(published, db, config, *stored);
    }
    return failures;
  });
}

/// Has a call for each kind of question.
struct Answers {
  const TaskContext& context;
  Forge& forge = context.forge;
  const Repository& repository = context.repository;

  auto operator()(const ask::FreshSettings& /*asked*/) const { return context.config_for_writing().settings; }
  auto operator()(const ask::DefaultBranch& /*asked*/) const {
    return forge.describe_repository(repository).default_branch;
  }
  auto operator()(const ask::IsBaseBranch& asked) const {
    return forge.is_base_branch(repository, asked.branch);
  }
  auto operator()(const ask::IssueNumbered& asked) const {
    return forge.tracker().get_issue(repository, asked.number);
  }
  auto operator()(const ask::IsSelf& asked) const { return forge.is_self({asked.login, asked.is_bot}); }
  auto operator()(const ask::RunsOfCommit& asked) const {
    std::vector<Run> runs = forge.list_runs_of_commit(repository, asked.sha);
    for (const StoredJob& stored :
         context.read([&](Connection& db) { return jobs_of_commit(db, repository, asked.sha); })) {
      const std::int64_t id = stored.job.run_id.value_or(0);
      if (mirror_of_run(id) && std::ranges::count(runs, id, &Run::id) == 0)
        runs.push_back(context.source_of(id).get_run(repository, id));
    }
    return runs;
  }
  auto operator()(const ask::FailuresOfRun& asked) const { return load_run_failures(context, asked); }

  auto operator()(const ask::BranchHead& asked) const {
    return asked.at ? forge.commit_at(repository, asked.branch, *asked.at)
                    : forge.head_of(repository, asked.branch);
  }

  auto operator()(const ask::FileAtCommit& asked) const {
    return forge.get_file(repository, asked.path, asked.sha);
  }

  auto operator()(const ask::PullRequestNumbered& asked) const {
    return forge.get_pull_request(repository, asked.number);
  }

  auto operator()(const ask::OwnCommentOn& asked) const {
    return find_own_comment(forge, repository, asked.number, asked.markers);
  }

  auto operator()(const ask::LatestRunsOfBranch& asked) const {
    return context.source_of(asked.run_id).latest_runs_of_branch(repository, asked.branch);
  }

  auto operator()(const ask::RerunsOfRun& asked) const {
    return context.read(
        [&](Connection& db) { return last_actions(db, repository, ActionKind::rerun, asked.run_id); });
  }

  auto operator()(const ask::EvidenceOfFix& asked) const {
    const Problem& problem = asked.problem;
    const RepositoryConfig config = context.stored_config();
    return context.read([&](Connection& db) {
      FixEvidence evidence{load_fix_record(db, problem),
                           unchecked_hits(db, problem, commits_checked_at_a_time),
                           last_hit_before_fix(db, problem),
                           unchecked_passing_commits(db, problem, commits_checked_at_a_time)};
      const Published published(context.services, db, config, repository.id);
      for (Hit& hit : evidence.unchecked_hits) hit = published(hit);
      if (auto& last = evidence.last_hit_before) last = published(*last);
      return evidence;
    });
  }

  auto operator()(const ask::DetailsOfProblem& asked) const {
    const RepositoryConfig config = context.stored_config();
    return context.read(
        [&](Connection& db) { return load_problem_details(context.services, db, config, asked.problem_id); });
  }

  auto operator()(const ask::ProblemWithFingerprint& asked) const {
    return context.read([&](Connection& db) { return find_problem(db, repository, asked.fingerprint); });
  }
};

}  // namespace

void answer_question(const TaskContext& context, const Question& question, Facts& facts) {
  try {
    std::visit([&](const auto& asked) { facts.add(asked, Answers{context}(asked)); }, question);
  } catch (const ForgeError& error) {
    if (error.is_transient()) throw;
    facts.add_refusal(question, error.what());
  }
}

}  // namespace redherring
