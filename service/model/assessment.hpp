/// What history holds about a hit, and what that adds up to. history/problems/assess.hpp leads from the
/// one to the other.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/diagnosis.hpp"
#include "model/job.hpp"
#include "model/test_record.hpp"

namespace redherring {

/// What another job has in common with the first failure of a hit.
enum class Likeness {
  none,
  same_problem,  ///< It has the problem, but in another test, or in another manner.
  not_known,     ///< It has the problem, and an older release stored one of the two without its manner.
  same_failure,  ///< The same test failed in the same manner.
};

/// Another hit of the same problem.
struct OtherHit {
  Job job;
  bool is_on_same_pull_request = false;
  Likeness likeness = Likeness::same_problem;
};

struct JobAttempt {
  Job job;
  Likeness likeness = Likeness::none;
};

/// Which test failed, and how. Outside tests, the manner includes the fingerprint.
struct FailureKey {
  std::string test;
  std::string manner;

  auto operator<=>(const FailureKey&) const = default;
};

/// The job on the base branch that a pull request's job is compared with.
struct BaseJob {
  std::string url;
  bool has_failed = false;
  /// Those of the hit's problem or in the hit's tests, and any that an older release stored.
  std::vector<FailureKey> failures;
};

/// A job of the hit's own branch that ran the hit's test, or passed and would have run it.
struct TestTry {
  bool is_same_job = false;  ///< Of the matrix.
  bool is_same_commit = false;
  bool has_failed = false;  ///< The test did, on every try within the job.
};

/// What is stored around one hit.
struct HitContext {
  std::vector<JobAttempt> attempts;  ///< The jobs of its name in its run, itself included.
  std::vector<OtherHit> other_hits;
  std::optional<BaseJob> base;
  std::vector<FailureKey> failures;  ///< All of the hit's own, in their order. Only where there is a `base`.
  std::int64_t jobs_elsewhere = 0;   ///< Of its name, on other branches. Counted only where none was hit.
  std::string setup_change;          ///< A workflow or list of dependencies that its pull request changes.
  bool is_overruled = false;
  std::vector<FlakyTest> flaky_tests;  ///< One for each of the hit's failures, or none.
  std::vector<TestTry> test_tries;     ///< Of the first of those, the latest first.
};

struct Reason {
  std::string text;  ///< A sentence with its counts. What stands between backticks is a file's name.
  std::string url;   ///< Of the job that shows it, if one does.
};

enum class RerunOutcome { none, passed, failed_alike, failed_otherwise };

/// A hit's failures, held one by one against the base branch's. One that cannot be compared is in
/// neither count.
struct BaseComparison {
  std::int64_t shared = 0;               ///< The base fails the same test in the same manner.
  std::int64_t added = 0;                ///< It does not.
  std::vector<std::string> added_tests;  ///< The first few of those.
  bool fails_test_otherwise = false;     ///< The base fails the hit's test too, but in another way.
};

struct Assessment {
  Verdict verdict = Verdict::unknown;
  std::vector<Reason> reasons;
  bool is_intermittent = false;  ///< The job passed on the same commit.
  bool has_witness = false;      ///< It struck a branch that is unrelated to this one, and no fork's.
  bool suspects_change = false;  ///< One of its reasons says so.
  BaseComparison base;
  bool fails_on_base = false;  ///< Every one of the hit's failures does.
  /// Every one of them is known from another branch. That says nothing of the job's other hits.
  bool is_known_elsewhere = false;
  RerunOutcome rerun = RerunOutcome::none;
  /// Set where every one of them is a known flaky test's, failing as it is known to. This is the first.
  std::optional<FlakyTest> flaky_test;
};

/// What is left of a verdict that a maintainer has marked as wrong.
constexpr Verdict without_excuse(Verdict verdict) {
  return blames_infrastructure(verdict) ? Verdict::unknown : verdict;
}

}  // namespace redherring
