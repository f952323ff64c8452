#include "history/problems/assess.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>
#include <re2/re2.h>

#include "history/problems/reruns.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

/// A flake that strikes one job in ten strikes the re-run of every tenth hit too.
constexpr std::int64_t attempts_beyond_luck = 3;
constexpr std::int64_t jobs_that_are_many = 10;
constexpr std::size_t max_added_tests = 10;
constexpr std::int64_t tries_that_accuse_change = 2;

/// How a job fared in the attempts on one commit.
struct Attempts {
  std::int64_t count = 0;
  std::int64_t passed = 0;
  std::int64_t failed_alike = 0;
  std::set<std::string> runners;
  std::string passing_url;
  RerunOutcome next_rerun = RerunOutcome::none;
};

/// On one commit, the same problem is taken for the same failure where nothing tells otherwise. That can
/// only withdraw an excuse.
bool repeats_failure(const Failure& failure, Likeness likeness) {
  return likeness >= (blames_infrastructure(failure.verdict) ? Likeness::same_problem : Likeness::not_known);
}

Attempts count_attempts(const Job& hit, const Failure& failure, const std::vector<JobAttempt>& executions) {
  std::vector<Job> jobs(executions.size());
  std::ranges::transform(executions, jobs.begin(), &JobAttempt::job);
  // Uploads have no attempts but their order.
  for (std::size_t index = 0; !hit.run_id && index < jobs.size(); ++index)
    jobs[index].attempt = static_cast<std::int64_t>(index);
  const auto own = static_cast<std::size_t>(std::ranges::find(jobs, hit.id, &Job::id) - jobs.begin());
  if (own == jobs.size()) return {};

  std::map<std::int64_t, std::vector<const JobAttempt*>> by_attempt{{jobs[own].attempt, {&executions[own]}}};
  for (const std::size_t index : reruns_of(jobs[own], jobs))
    by_attempt[jobs[index].attempt].push_back(&executions[index]);
  for (std::size_t index = 0; index < own; ++index) {
    if (std::ranges::count(reruns_of(jobs[index], jobs), own) > 0)
      by_attempt[jobs[index].attempt].push_back(&executions[index]);
  }

  Attempts attempts{.count = std::ssize(by_attempt)};
  for (const auto& [attempt, namesakes] : by_attempt) {
    RerunOutcome outcome = RerunOutcome::failed_otherwise;
    if (std::ranges::all_of(
            namesakes, [](const JobAttempt* each) { return each->job.conclusion == Conclusion::success; })) {
      outcome = RerunOutcome::passed;
      ++attempts.passed;
      attempts.passing_url = namesakes.front()->job.url;
    } else if (std::ranges::any_of(namesakes, [&](const JobAttempt* each) {
                 return repeats_failure(failure, each->likeness);
               })) {
      outcome = RerunOutcome::failed_alike;
      ++attempts.failed_alike;
      attempts.runners.insert(namesakes.front()->job.runner_name);
    }
    if (attempt > jobs[own].attempt && attempts.next_rerun == RerunOutcome::none)
      attempts.next_rerun = outcome;
  }
  attempts.runners.erase("");
  return attempts;
}

bool is_same_change(const Job& hit, const OtherHit& other) {
  return other.is_on_same_pull_request || other.job.sha == hit.sha ||
         (other.job.branch == hit.branch &&
          other.job.trigger.head_repository_id == hit.trigger.head_repository_id);
}

/// A fork can print anything, a merge queue holds several changes, and a stacked pull request this one.
bool is_witness(const Job& hit, const OtherHit& other) {
  const Trigger& trigger = other.job.trigger;
  // A branch that was pushed later, and has no pull request, may have been cut from this one.
  const bool may_descend = other.job.finished_at >= hit.finished_at &&
                           !trigger.event.starts_with("pull_request") && trigger.base_branch.empty() &&
                           !hit.trigger.base_branch.empty() && other.job.branch != hit.trigger.base_branch;
  return !may_descend && !is_same_change(hit, other) && !trigger.from_fork &&
         trigger.event != "merge_group" && !other.job.branch.empty() &&
         (hit.trigger.from_fork || trigger.base_branch != hit.branch);
}

BaseComparison compare_with_base(const Failure& first, const std::vector<FailureKey>& own,
                                 const BaseJob& base) {
  const std::set<FailureKey> on_base(base.failures.begin(), base.failures.end());
  // An older release stored neither test nor manner, so its failure is neither the same nor another.
  const auto lacks_manner = [](const FailureKey& key) { return key.manner.empty(); };
  if (std::ranges::any_of(own, lacks_manner) || std::ranges::any_of(on_base, lacks_manner)) return {};

  BaseComparison comparison;
  for (const FailureKey& key : own) {
    if (on_base.contains(key)) {
      ++comparison.shared;
      continue;
    }
    ++comparison.added;
    if (!key.test.empty() && comparison.added_tests.size() < max_added_tests)
      comparison.added_tests.push_back(key.test);
  }
  comparison.fails_test_otherwise = !first.test.empty() && !on_base.contains({first.test, first.manner}) &&
                                    std::ranges::count(on_base, first.test, &FailureKey::test) > 0;
  return comparison;
}

void weigh_base_branch(const Hit& hit, const HitContext& context, Assessment& assessment) {
  if (!context.base) return;
  const BaseComparison base = compare_with_base(hit.failure, context.failures, *context.base);
  // Where a flake strikes is luck, so none of its failures is the change's own.
  if ((hit.failure.verdict == Verdict::flake || assessment.flaky_test) && base.added > 0) return;
  assessment.base = base;
  assessment.fails_on_base = base.shared > 0 && base.added == 0;

  std::string text;
  if (assessment.fails_on_base) {
    text = "The base branch fails the same way.";
  } else if (base.shared > 0) {
    text = fmt::format("The base branch has only {} of these {} failures.", base.shared,
                       base.shared + base.added);
  } else if (base.fails_test_otherwise) {
    text = "The base branch fails this test too, but in another way.";
  } else if (base.added > 0 && context.base->has_failed) {
    text = "The base branch is red too, but does not have this failure.";
  }
  if (!text.empty()) assessment.reasons.push_back({text, context.base->url});
}

void weigh_other_branches(const Hit& hit, const HitContext& context, Assessment& assessment) {
  const Verdict verdict = hit.failure.verdict;
  std::set<std::string> branches;
  std::int64_t hits = 0;
  bool has_same_failure = false;
  for (const OtherHit& other : context.other_hits) {
    const bool is_same = other.likeness == Likeness::same_failure;
    if (!is_witness(hit.job, other) || !(is_same || blames_infrastructure(verdict))) continue;
    ++hits;
    branches.insert(other.job.branch);
    has_same_failure = has_same_failure || is_same;
  }
  assessment.has_witness = hits > 0;
  // A change can bring back a bug that another branch once had, or spread a set-up fault to more tests.
  assessment.is_known_elsewhere = assessment.fails_on_base || (verdict == Verdict::flake && hits > 0) ||
                                  (verdict == Verdict::environment && has_same_failure &&
                                   hit.failure_count == 1 && assessment.base.added == 0);
  if (hits > (assessment.base.shared > 0 ? 1 : 0)) {
    assessment.reasons.push_back(
        {fmt::format("It also struck {} on {} other {}.", counted(hits, "job"), branches.size(),
                     branches.size() == 1 ? "branch" : "branches")});
  }
}

void weigh_novelty(const Job& hit, const HitContext& context, Assessment& assessment) {
  // The same failure may belong to another problem there.
  if (assessment.base.shared > 0 || assessment.flaky_test) return;
  std::set<std::string> commits{hit.sha};
  for (const OtherHit& other : context.other_hits) {
    if (!is_same_change(hit, other)) return;
    commits.insert(other.job.sha);
  }
  if (context.jobs_elsewhere < jobs_that_are_many) return;
  std::string text = fmt::format(
      "It has struck only this pull request{}, although the job ran {} times on other branches.",
      commits.size() > 1 ? fmt::format(", on {} commits", commits.size()) : "", context.jobs_elsewhere);
  // Every flake strikes somewhere first, so one hit alone accuses no change that leaves the set-up alone.
  if (!context.setup_change.empty() || commits.size() > 1) {
    assessment.suspects_change = true;
    text += context.setup_change.empty()
                ? " Suspect the change."
                : " Suspect the change, above all to `" + context.setup_change + "`.";
    if (assessment.verdict == Verdict::flake && !assessment.is_intermittent)
      assessment.verdict = Verdict::unknown;
  }
  assessment.reasons.push_back({text});
}

void weigh_attempts(const Attempts& attempts, Assessment& assessment) {
  assessment.rerun = attempts.next_rerun;
  assessment.is_intermittent = attempts.passed > 0;
  if (assessment.is_intermittent) {
    assessment.reasons.push_back(
        {fmt::format("It is intermittent: the job passed in {} of {} attempts on the same commit.",
                     attempts.passed, attempts.count),
         attempts.passing_url});
  } else if (attempts.count > 1 && attempts.failed_alike == attempts.count) {
    const std::int64_t runners = std::ssize(attempts.runners);
    std::string text = fmt::format("It failed the same way in {} of {} attempts{}.", attempts.count,
                                   attempts.count, runners > 0 ? ", on " + counted(runners, "runner") : "");
    if (assessment.verdict == Verdict::flake && attempts.count >= attempts_beyond_luck && runners > 1) {
      text += " That is no flake.";
      assessment.verdict = assessment.has_witness ? Verdict::environment : Verdict::unknown;
    }
    assessment.reasons.push_back({text});
  }
}

/// How many tries in a row have failed the test, in its own job or across the matrix. None, once that job
/// has passed it on the same commit.
std::int64_t count_failed_tries(const Hit& hit, const std::vector<TestTry>& tries) {
  std::int64_t in_job = 0;
  std::int64_t on_commit = 0;
  bool job_has_passed = false;
  bool commit_has_passed = false;
  for (const TestTry& each : tries) {
    if (each.is_same_job && each.is_same_commit && !each.has_failed) return 0;
    job_has_passed = job_has_passed || (each.is_same_job && !each.has_failed);
    commit_has_passed = commit_has_passed || (each.is_same_commit && !each.has_failed);
    in_job += each.is_same_job && (each.is_same_commit || !job_has_passed) ? 1 : 0;
    on_commit += each.is_same_commit ? 1 : 0;
  }
  return std::max(in_job, commit_has_passed ? 0 : on_commit) + hit.failure.tries - 1;
}

/// Returns false where the test fails here more surely than it does elsewhere.
bool weigh_flaky_test(const Hit& hit, const HitContext& context, Assessment& assessment) {
  if (context.flaky_tests.empty() || context.is_overruled) return true;
  const FlakyTest& flaky = context.flaky_tests.front();
  const std::int64_t tries = hit.has_recovered ? 0 : count_failed_tries(hit, context.test_tries);
  if (tries < tries_that_accuse_change) {
    assessment.flaky_test = flaky;
    return true;
  }
  assessment.suspects_change = true;
  assessment.reasons.push_back({fmt::format(
      "The test has failed in {} of {} so far, but here it failed in {} of {} tries. Suspect the change.",
      flaky.failures, counted(flaky.runs, "run"), tries, tries)});
  return false;
}

}  // namespace

Assessment assess(const Hit& hit, const HitContext& context) {
  const Failure& failure = hit.failure;
  Assessment assessment{.verdict = failure.verdict};
  // Unrelated failures share a fingerprint such as that of a bare exit code.
  const bool is_comparable = failure.is_distinctive || blames_infrastructure(failure.verdict);
  // That a race has struck the base branch too says nothing of a change that makes it certain.
  if (is_comparable && weigh_flaky_test(hit, context, assessment)) {
    weigh_base_branch(hit, context, assessment);
    weigh_other_branches(hit, context, assessment);
  }
  if (hit.has_recovered) {
    assessment.is_intermittent = true;
    assessment.reasons.push_back({"It is intermittent: it passed when it was tried again within the job."});
  } else {
    weigh_attempts(count_attempts(hit.job, failure, context.attempts), assessment);
  }
  if (is_comparable) weigh_novelty(hit.job, context, assessment);
  if (context.is_overruled) {
    assessment.reasons.push_back({"A maintainer has marked the log's verdict on this failure as wrong."});
    assessment.verdict = without_excuse(assessment.verdict);
  }
  // Where history has withdrawn the excuse, the fault's hits elsewhere clear no change either.
  if (!blames_infrastructure(assessment.verdict)) assessment.is_known_elsewhere = assessment.fails_on_base;
  return assessment;
}

std::string find_setup_change(const std::vector<std::string>& paths) {
  static const RE2 setup(
      R"((?i)^\.github/(?:workflows|actions)/|^\.gitlab/.*\.ya?ml$|\.gitlab-ci\.yml$|(?:^|/)(?:(?:requirements|constraints)[^/]*\.(?:txt|in))"
      R"(|(?:environment|conda|spack|meta|recipe)[^/]*\.ya?ml|[^/]*\.lock|[^/]*-lock\.(?:json|ya?ml)|[^/]*(?:docker|container)file[^/]*)"
      R"(|(?:pixi|pyproject|project|manifest|localpreferences|cargo|fpm)\.toml|setup\.(?:py|cfg)|tox\.ini)"
      R"(|vcpkg\.json|conanfile\.\w+|brewfile|\.gitmodules)$)");
  static const RE2 unsafe(R"([^\w./+-])");
  const auto found =
      std::ranges::find_if(paths, [](const std::string& path) { return RE2::PartialMatch(path, setup); });
  std::string path = found != paths.end() ? shorten(*found, 200) : "";
  RE2::GlobalReplace(&path, unsafe, "?");
  return path;
}

}  // namespace redherring
