/// What the API says of a test's history.
#pragma once

#include <vector>

#include "api/scope.hpp"
#include "history/tests/test_history.hpp"
#include "json/json.hpp"
#include "store/tables/test_counts.hpp"

namespace redherring {

/// The runs of a repository whose detail has expired, as far as a filter can choose among them.
struct ExpiredRuns {
  std::vector<ExpiredCounts> counted;
  bool omits_some = false;  ///< The filter may allow others, and their totals cannot be divided to suit it.
};

ExpiredRuns load_expired_runs(const RequestScope& scope, std::int64_t repository_id);

/// A row of `/tests`. `records` are needed only for a test that is not stable.
Json encode_test(const RequestScope& scope, const KnownTest& test, TestState state, const TestCounts& counts,
                 const std::vector<MatrixRecord>& records);

Json encode_test_counts(TestState state, const TestCounts& counts, const std::optional<Breakage>& breakage);

Json encode_flaky_test(const FlakyTest& flaky);

/// Those tests of an encoded job's failures that have a history. With `problem_id`, only that problem's.
Json encode_known_tests(Connection& db, std::int64_t repository_id, const Json& job,
                        std::optional<std::int64_t> problem_id = {});

/// The latest failures that count against the test or, without any, its latest of any kind. The newest is
/// first, and each one's job has a diagnosis.
std::vector<TestRun> latest_failed_runs(const std::vector<MatrixRecord>& records, std::size_t limit);

/// The failures that `counts.time_lost` leaves out. `records` are read only where that is not 0.
std::int64_t count_untimed(const TestCounts& counts, const std::vector<MatrixRecord>& records,
                           const JobPredicate& is_allowed);

}  // namespace redherring
