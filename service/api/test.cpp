/// One test, in each job of the matrix.
#include <algorithm>
#include <tuple>

#include "api/encode.hpp"
#include "api/handlers.hpp"
#include "api/test_json.hpp"
#include "json/diagnosis_json.hpp"
#include "render/test_wording.hpp"
#include "store/tables/hits.hpp"
#include "store/tables/jobs.hpp"
#include "store/tables/lists.hpp"
#include "store/tables/problems.hpp"
#include "store/tables/tests.hpp"

namespace redherring {
namespace {

constexpr std::size_t max_strips = 50;
constexpr std::size_t max_runs_in_strip = 60;
constexpr std::size_t max_failed_runs_read = 100;
constexpr std::size_t max_problems_of_test = 20;

/// A test's runs in one job of the matrix, as far as the request allows them.
struct Strip {
  MatrixJob job;
  TestStanding standing;
  std::vector<TestRun> runs;
  TestCounts counts;  ///< With the runs whose detail has expired.
};

/// The gravest first.
std::vector<Strip> arrange_strips(const RequestScope& scope, const KnownTest& test,
                                  const std::vector<MatrixRecord>& records, const ExpiredRuns& expired) {
  const JobPredicate is_allowed = allowed_by(scope.census, scope.filter);
  std::vector<Strip> strips;
  for (const MatrixRecord& record : records) {
    Strip& strip = strips.emplace_back(Strip{record.job, record.standing});
    std::ranges::copy_if(record.runs, std::back_inserter(strip.runs),
                         [&](const TestRun& run) { return is_allowed(*run.job); });
    strip.counts = count_runs(strip.runs);
  }
  for (const ExpiredCounts& each : expired.counted) {
    if (test.number >= each.counts.size()) continue;
    const auto found = std::ranges::find(strips, each.job, &Strip::job);
    (found != strips.end() ? *found : strips.emplace_back(Strip{each.job})).counts +=
        each.counts[test.number];
  }
  std::erase_if(strips, [](const Strip& strip) { return strip.counts.runs == 0; });
  std::ranges::stable_sort(strips, std::greater(), [](const Strip& strip) {
    return std::tuple(strip.standing.state, strip.counts.failures);
  });
  return strips;
}

std::optional<std::int64_t> passes_to_come(const TestStanding& standing) {
  if (standing.state != TestState::flaky) return std::nullopt;
  return standing.passes_needed - standing.passes_since;
}

Json encode_test_run(Connection& db, const TestRun& run) {
  const CountedJob& job = *run.job;
  const bool has_page = run.result != RunResult::passed && job.diagnosis != nullptr;
  return {{"result", name_of(run.result)},
          {"finished_at", format_time(job.finished_at)},
          {"sha", or_null(*job.tests->commit)},
          {"branch", or_null(*job.branch)},
          {"host", or_null(*job.place->host)},
          {"id", or_null(has_page ? id_of_job(db, job.diagnosis->key) : "")}};
}

Json encode_strip(Connection& db, const Strip& strip) {
  Json object{{"workflow", or_null(strip.job.workflow)}, {"job", or_null(strip.job.name)}};
  object.update(encode_test_counts(strip.standing.state, strip.counts, strip.standing.breakage));
  object["passes_needed"] = or_null(passes_to_come(strip.standing));
  object["strip"] = encode_each(std::span(strip.runs).last(std::min(strip.runs.size(), max_runs_in_strip)),
                                [&](const TestRun& run) { return encode_test_run(db, run); });
  return object;
}

/// `latest`, `problems` and `total_problems`.
Json encode_ways_of_failing(const RequestScope& scope, const KnownTest& test,
                            const std::vector<MatrixRecord>& records) {
  Json latest;
  Json problems = Json::array();
  std::set<std::int64_t> seen;
  for (const TestRun& run : latest_failed_runs(records, max_failed_runs_read)) {
    const std::int64_t key = run.job->diagnosis->key;
    for (const TestFailure& found : failures_of_test(scope.db, test, key)) {
      if (!seen.insert(found.problem_id).second || problems.size() == max_problems_of_test) continue;
      const StoredJob stored = load_job(scope.db, key);
      const Failure failure = load_failure(scope.db, stored, found.ordinal);
      if (latest.is_null()) {
        Json encoded = encode(failure);
        encoded["count"] = load_hit(scope.db, key, found.problem_id).failure_count;
        latest = {{"id", stored.job.id},
                  {"job", or_null(stored.job.name)},
                  {"finished_at", format_time(stored.job.finished_at)},
                  {"result", name_of(run.result)},
                  {"failure", encoded}};
      }
      const Problem problem = load_problem(scope.db, found.problem_id).value();
      const Cause cause = failure.cause.value_or(Cause{});
      problems.push_back({{"id", problem.id},
                          {"title", or_null(cause.title)},
                          {"text", or_null(cause.line.text)},
                          {"verdict", name_of(failure.verdict)},
                          {"state", name_of(problem.state)},
                          {"issue", or_null(issue_of(scope.db, problem))}});
    }
  }
  return {{"latest", latest}, {"problems", problems}, {"total_problems", seen.size()}};
}

}  // namespace

Response get_test(const Services& services, const Request& request) {
  Query query(request);
  const std::string name = query.long_text("name");
  const std::string parent = query.long_text("parent");
  const std::size_t max_jobs = inner_limit(query, max_strips);
  return answer_in_scope(services, query, Filters::jobs, [&](RequestScope& scope) {
    if (!scope.filter.repository_id) Query::refuse("repo", "OWNER/NAME");
    if (name.empty()) Query::refuse("name", "a test's name");
    const std::optional<KnownTest> test = find_test(scope.db, *scope.filter.repository_id, name, parent);
    if (!test)
      throw HttpError(404, "no test has this repo, name and parent",
                      "This test is not known in this repository.");

    const auto history = scope.test_history(test->repository_id);
    const std::vector<MatrixRecord> records = history->records_of(test->number);
    const ExpiredRuns expired = load_expired_runs(scope, test->repository_id);
    const std::vector<Strip> strips = arrange_strips(scope, *test, records, expired);
    TestCounts counts;
    for (const Strip& strip : strips) counts += strip.counts;
    std::optional<std::int64_t> passes;
    for (const MatrixRecord& record : records) passes = std::max(passes, passes_to_come(record.standing));

    Json object = encode_test(scope, *test, history->state_of(test->number), counts, records);
    object["untimed"] = count_untimed(counts, records, allowed_by(scope.census, scope.filter));
    object["omits_expired"] = expired.omits_some;
    object["command"] = or_null(repeat_command(*test));
    object["jobs"] = encode_each(first_items(strips, max_jobs),
                                 [&](const Strip& strip) { return encode_strip(scope.db, strip); });
    object["total_jobs"] = strips.size();
    object["passes_needed"] = or_null(passes);
    object.update(encode_ways_of_failing(scope, *test, records));
    return object;
  });
}

}  // namespace redherring
