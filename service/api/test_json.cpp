#include "api/test_json.hpp"

#include <algorithm>
#include <set>

#include "api/encode.hpp"
#include "history/tests/test_places.hpp"
#include "render/test_wording.hpp"
#include "store/tables/problems.hpp"
#include "store/tables/tests.hpp"

namespace redherring {
namespace {

/// A flaky test may fail in several ways, so its problems are looked for in this many jobs.
constexpr std::size_t jobs_searched_for_problems = 20;

Json encode_test_places(const std::vector<TestPlace>& places) {
  const auto quote = [](std::string_view name) {
    std::string text(name);
    std::ranges::replace(text, '`', '\'');
    return '`' + text + '`';
  };
  return encode_each(places, [&](const TestPlace& place) {
    return Json{{"kind", name_of(place.kind)},
                {"name", place.name},
                {"failures", place.failures},
                {"runs", place.runs},
                {"runs_elsewhere", place.runs_elsewhere},
                {"text", place_sentence(place, quote)}};
  });
}

std::optional<Breakage> earliest_breakage(const std::vector<MatrixRecord>& records) {
  std::optional<Breakage> earliest;
  for (const MatrixRecord& record : records) {
    const std::optional<Breakage>& own = record.standing.breakage;
    if (own && (!earliest || own->since < earliest->since)) earliest = own;
  }
  return earliest;
}

std::vector<Problem> recent_problems(Connection& db, const KnownTest& test, TestState state,
                                     const std::vector<MatrixRecord>& records) {
  std::vector<std::int64_t> keys;
  for (const TestRun& run :
       latest_failed_runs(records, state == TestState::flaky ? jobs_searched_for_problems : 1))
    keys.push_back(run.job->diagnosis->key);
  std::vector<Problem> problems;
  for (const std::int64_t id : problems_of_test(db, test, keys))
    problems.push_back(load_problem(db, id).value());
  return problems;
}

bool is_settled(const Problem& problem) {
  return problem.rulings.is_muted || problem.state == ProblemState::watching ||
         problem.state == ProblemState::retired;
}

}  // namespace

ExpiredRuns load_expired_runs(const RequestScope& scope, std::int64_t repository_id) {
  const JobFilter& filter = scope.filter;
  ExpiredRuns runs{load_expired_counts(scope.db, repository_id, filter.since, filter.until),
                   cuts_expired_counts(scope.db, repository_id, filter.since, filter.until)};
  // Totals know neither their branches nor their workflow's file.
  const bool names_file = filter.workflow.ends_with(".yml") || filter.workflow.ends_with(".yaml");
  if (!filter.branch.empty() || names_file) return {{}, runs.omits_some || !runs.counted.empty()};
  std::erase_if(runs.counted, [&](const ExpiredCounts& each) {
    return (!filter.workflow.empty() && each.job.workflow != filter.workflow) ||
           (!filter.job.empty() && each.job.name != filter.job);
  });
  return runs;
}

Json encode_test_counts(TestState state, const TestCounts& counts, const std::optional<Breakage>& breakage) {
  return {{"state", name_of(state)},
          {"runs", counts.runs},
          {"failures", counts.failures},
          {"recovered", counts.recovered},
          {"excused", counts.excused},
          {"own", counts.own},
          {"breakage", breakage ? Json{{"last_pass", or_null(breakage->last_pass)},
                                       {"first_failure", or_null(breakage->first_failure)},
                                       {"since", format_time(breakage->since)}}
                                : Json()}};
}

std::int64_t count_untimed(const TestCounts& counts, const std::vector<MatrixRecord>& records,
                           const JobPredicate& is_allowed) {
  if (counts.time_lost == Duration()) return counts.failures - counts.recovered;
  std::int64_t untimed = 0;
  for (const MatrixRecord& record : records) {
    untimed += std::ranges::count_if(record.runs, [&](const TestRun& run) {
      return run.result == RunResult::failed && run.job->has_failures() && is_untimed(*run.job) &&
             is_allowed(*run.job);
    });
  }
  return untimed;
}

Json encode_test(const RequestScope& scope, const KnownTest& test, TestState state, const TestCounts& counts,
                 const std::vector<MatrixRecord>& records) {
  const Repository& repository = scope.census.repositories.at(test.repository_id);
  const bool is_stable = state == TestState::stable;
  const auto problems = is_stable ? std::vector<Problem>() : recent_problems(scope.db, test, state, records);
  std::optional<std::int64_t> issue;
  for (const Problem& problem : problems) {
    if (!issue) issue = issue_of(scope.db, problem);
  }
  const bool lacks_times = counts.failures > counts.recovered && counts.time_lost == Duration();

  Json object{{"repo", repository.name},
              {"repo_url", repository_url(scope.services, repository)},
              {"repo_forge", repository.forge_id ? Json(name_of(repository.forge)) : Json()},
              {"name", test.name},
              {"parent", or_null(test.parent)},
              {"runner", name_of(test.runner)}};
  object.update(encode_test_counts(state, counts, earliest_breakage(records)));
  object["seconds_lost"] = lacks_times ? Json() : Json(whole_seconds(counts.time_lost));
  object["places"] = encode_test_places(is_stable ? std::vector<TestPlace>() : find_test_places(records));
  object["issue"] = or_null(issue);
  object["settled"] = !problems.empty() && std::ranges::all_of(problems, is_settled);
  return object;
}

Json encode_flaky_test(const FlakyTest& flaky) {
  return {{"name", flaky.test.name},
          {"parent", or_null(flaky.test.parent)},
          {"branch", or_null(flaky.branch)},
          {"failures", flaky.failures},
          {"runs", flaky.runs},
          {"places", encode_test_places(flaky.places)}};
}

Json encode_known_tests(Connection& db, std::int64_t repository_id, const Json& job,
                        std::optional<std::int64_t> problem_id) {
  std::set<std::pair<std::string, std::string>> named;
  for (const char* list : {"failures", "recovered"}) {
    for (const Json& failure : member(job, list)) {
      if (!failure.at("test").is_null() && (!problem_id || failure.at("problem") == *problem_id))
        named.emplace(text_at(failure, "test"), text_at(failure, "parent"));
    }
  }
  Json known = Json::array();
  if (named.empty()) return known;
  for (const KnownTest& test : known_tests(db, repository_id)) {
    if (named.contains({test.name, test.parent}))
      known.push_back({{"name", test.name}, {"parent", or_null(test.parent)}});
  }
  return known;
}

std::vector<TestRun> latest_failed_runs(const std::vector<MatrixRecord>& records, std::size_t limit) {
  std::vector<TestRun> runs;
  for (const MatrixRecord& record : records) {
    std::ranges::copy_if(record.runs, std::back_inserter(runs), [](const TestRun& run) {
      return run.result != RunResult::passed && run.job->diagnosis != nullptr;
    });
  }
  if (std::ranges::any_of(runs, &TestRun::counts_against_test))
    std::erase_if(runs, [](const TestRun& run) { return !run.counts_against_test(); });
  std::ranges::sort(runs, std::greater(), [](const TestRun& run) { return order_of(run.job); });
  runs.resize(std::min(runs.size(), limit));
  return runs;
}

}  // namespace redherring
