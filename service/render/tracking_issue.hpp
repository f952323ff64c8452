/// The texts that go on a problem's issue.
#pragma once

#include <string>
#include <vector>

#include "history/problems/tracking.hpp"

namespace redherring {

struct Occurrence {
  AssessedHit hit;
  std::vector<std::int64_t> pull_requests;
};

struct TrackingContent {
  ProblemHistory history;
  Failure failure;                      ///< Of its latest trusted hit, if it has one.
  std::vector<Occurrence> occurrences;  ///< The newest first.
  std::optional<FlakyTest> test;        ///< Where the problem is one test's own, flaky or not.
  std::optional<Hit> first_hit;         ///< Likewise.
  FixRecord record;
  std::string diff;               ///< Applies the fix, while no pull request does.
  std::string drafted_signature;  ///< For a failure that no signature knows.
};

std::string tracking_title(const TrackingContent& content);

/// All that redherring keeps current, between its markers, in under 60,000 bytes.
std::string tracking_table(const TrackingContent& content);

/// That the problem is retired, or back. `latest` is its latest hit.
std::string announcement(const Problem& problem, const FixRecord& record, const StoredJob& latest);

/// A failure that was pasted into a new issue.
struct KnownFailure {
  Failure failure;
  std::vector<Issue> earlier_issues;
  std::optional<ProblemHistory> history;  ///< Where it has struck the repository's jobs.
};

/// The answer to that issue.
std::string render_answer(const std::vector<KnownFailure>& failures, Time now);

}  // namespace redherring
