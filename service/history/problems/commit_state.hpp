/// How the jobs of one commit stand, once re-runs and history are taken into account.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "model/action.hpp"
#include "model/assessment.hpp"
#include "model/history.hpp"

namespace redherring {

/// The hits on a commit of which the same can be said. They share a problem and, unless that is a fault of
/// the infrastructure, also their manner, whether the base branch fails so too, and whether the test is
/// known to be flaky.
struct ProblemGroup {
  Hit example;            ///< The least excused of those that are still red, or else the last one.
  Assessment assessment;  ///< The example's.
  std::vector<Hit> red;
  std::vector<Hit> recovered;    ///< A re-run of each passed.
  std::vector<Hit> unsettled;    ///< A re-run of each met only faults, and may not have come as far.
  bool failed_again = false;     ///< A re-run met the same problem.
  bool shares_a_job = false;     ///< The example's job has other problems too.
  bool is_beside_worse = false;  ///< One of its red jobs has a graver failure too.
  // For the caller to fill in:
  ProblemHistory history;
  std::optional<bool> has_fix;  ///< Where the problem has a fix, and that is known of this commit.
  std::string suspicion;        ///< Markdown, where the example's host is suspect.
};

/// A re-run that redherring started or declined, and how it ended.
struct RerunReport {
  Action action;
  std::vector<StoredJob> jobs;  ///< Those that had failed.
  std::int64_t passed = 0;
  std::int64_t failed = 0;
};

/// The failures of a commit's red jobs.
struct FailureCounts {
  std::int64_t all = 0;
  std::int64_t muted = 0;
  std::int64_t on_base = 0;       ///< The base branch has them too.
  std::int64_t added = 0;         ///< It does not. Flakes and known flaky tests are not counted here.
  std::int64_t not_compared = 0;  ///< Neither is known. Nor are those counted here.
};

struct CommitState {
  std::string sha;
  /// Red before the rest. Then what the change may have brought, before flakes and what the base branch
  /// has too. Then the gravest first.
  std::vector<ProblemGroup> groups;
  FailureCounts failures;
  bool is_partial = false;  ///< Only some workflows are watched. For the caller to fill in.
  // Each job that no re-run has replaced is in one of these counts.
  std::int64_t passed = 0;
  std::map<Verdict, std::int64_t> red;  ///< By their gravest assessment.
  std::int64_t flaky_tests = 0;         ///< They have a known flaky test, and nothing else but flakes.
  std::int64_t muted = 0;               ///< Their gravest failure is in no group, by the repository's wish.
  std::int64_t unread = 0;              ///< Failed jobs whose logs have not been read yet.
};

/// How to find out what is known of a hit beyond its commit.
struct HitLookups {
  std::function<bool(const Hit&)> is_muted;
  std::function<Assessment(const Hit&)> assess;
};

/// `jobs` are all of the commit's, in the order in which they ended.
CommitState state_of_commit(const std::string& sha, const std::vector<JobWithHits>& jobs,
                            const HitLookups& lookups);

/// Whether the base branch has one of its failures, or fails one of the same tests. Its author may then
/// take all of them for the base branch's.
bool resembles_base(const CommitState& state);

/// `action` is a re-run's, whose subject is the attempt that failed.
RerunReport report_rerun(const Action& action, const std::vector<JobWithHits>& jobs);

/// Whether a comment would say something that GitHub's own page does not, about a job
/// that is not merely history.
bool deserves_comment(const CommitState& state);

}  // namespace redherring
