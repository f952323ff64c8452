/// The list of tests.
#include "store/tables/tests.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <tuple>

#include "api/encode.hpp"
#include "api/handlers.hpp"
#include "api/test_json.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

struct ListedTest {
  const KnownTest* test = nullptr;
  const TestHistory* history = nullptr;
  TestState state = TestState::stable;
  TestCounts counts;
  std::int64_t untimed = 0;

  [[nodiscard]] KnownTime known_time() const {
    return {counts.time_lost, counts.failures - counts.recovered - untimed, untimed};
  }
};

/// The tests that ran in the jobs that a request allows.
class TestListing {
 public:
  explicit TestListing(const RequestScope& scope) {
    for (const auto& [id, repository] : scope.census.repositories) {
      if (scope.filter.repository_id.value_or(id) == id) add_repository(scope, id);
    }
    JobFilter any_job = scope.filter;
    any_job.job.clear();
    const JobPredicate is_allowed = allowed_by(scope.census, any_job);
    for (const auto& block : scope.census.blocks) {
      for (const CountedJob* job : block->tested) {
        if (is_allowed(*job)) job_names.emplace(*job->kind->name);
      }
    }
    job_names.erase("");
    count_untimed_failures(scope);
  }

  std::vector<ListedTest> tests;
  std::set<std::string, std::less<>> job_names;
  bool omits_expired = false;

 private:
  void count_untimed_failures(const RequestScope& scope) {
    const JobPredicate is_allowed = allowed_by(scope.census, scope.filter);
    // Reading each test's runs takes a while, and most repositories have no such job.
    std::set<std::int64_t> repositories;
    for (const auto& block : scope.census.blocks) {
      for (const CountedJob* job : block->diagnosed) {
        if (job->tests != nullptr && is_untimed(*job) && is_allowed(*job))
          repositories.insert(job->kind->repository_id);
      }
    }
    for (ListedTest& each : tests) {
      const bool needs_runs =
          each.counts.time_lost > Duration() && repositories.contains(each.test->repository_id);
      each.untimed = count_untimed(
          each.counts, needs_runs ? each.history->records_of(each.test->number) : std::vector<MatrixRecord>(),
          is_allowed);
    }
  }

  void add_repository(const RequestScope& scope, std::int64_t id) {
    const std::vector<KnownTest>& known = known_.emplace_back(known_tests(scope.db, id));
    if (known.empty()) return;
    const TestHistory& history = *histories_.emplace_back(scope.test_history(id));
    std::vector<TestCounts> counts = history.count_all(scope.filter);
    counts.resize(known.size());
    const ExpiredRuns expired = load_expired_runs(scope, id);
    omits_expired = omits_expired || expired.omits_some;
    for (const ExpiredCounts& each : expired.counted) {
      job_names.insert(each.job.name);
      for (std::size_t number = 0; number < each.counts.size(); ++number)
        counts.at(number) += each.counts[number];
    }
    for (const KnownTest& test : known) {
      if (counts[test.number].runs > 0)
        tests.push_back({&test, &history, history.state_of(test.number), counts[test.number]});
    }
  }

  std::deque<std::vector<KnownTest>> known_;
  std::vector<std::shared_ptr<const TestHistory>> histories_;
};

void sort_tests(std::vector<ListedTest>& tests, const std::string& order) {
  std::ranges::sort(tests, {}, [](const ListedTest& each) {
    return std::tie(each.test->name, each.test->parent, each.test->repository_id);
  });
  if (order == "name") return;
  const bool is_by_rate = order == "rate";
  const bool is_by_cost = !is_by_rate && order != "failures";
  KnownTime all;
  for (const ListedTest& each : tests) all += each.known_time();
  std::ranges::stable_sort(tests, std::greater(), [&](const ListedTest& each) {
    const TestCounts& counts = each.counts;
    return std::tuple(
        is_by_cost ? each.known_time().estimate(all) : Duration(),
        is_by_rate ? static_cast<double>(counts.failures) / static_cast<double>(counts.runs) : 0,
        counts.failures, each.state);
  });
}

Json count_states(const std::vector<ListedTest>& tests) {
  Json totals = Json::object();
  for (const TestState state : {TestState::flaky, TestState::broken, TestState::stable})
    totals[std::string(name_of(state))] = std::ranges::count(tests, state, &ListedTest::state);
  return totals;
}

/// `text` is a part of a name or, failing that, a pasted line in which the name stands between spaces.
void keep_tests_named(std::vector<ListedTest>& tests, const std::string& text) {
  const auto lacks_part = [&](const ListedTest& each) {
    return !contains(to_lower(each.test->name), text) && !contains(to_lower(each.test->parent), text);
  };
  const auto is_not_in_line = [line = ' ' + squeeze(text) + ' '](const ListedTest& each) {
    return !contains(line, ' ' + squeeze(to_lower(each.test->name)) + ' ');
  };
  if (std::ranges::all_of(tests, lacks_part)) {
    std::erase_if(tests, is_not_in_line);
  } else {
    std::erase_if(tests, lacks_part);
  }
}

}  // namespace

Response get_tests(const Services& services, const Request& request) {
  Query query(request);
  const RankedPage page(query);
  const std::string job = query.text("job");
  const auto state = from_name<TestState>(query.word("state", "flaky, broken, stable"));
  const std::string part = to_lower(query.text("q"));
  const std::string order = query.word("order", "cost, failures, rate, name");
  return answer_in_scope(services, query, Filters::jobs, [&](RequestScope& scope) {
    scope.filter.job = job;
    TestListing listing(scope);
    std::vector<ListedTest>& tests = listing.tests;
    keep_tests_named(tests, part);
    const Json states = count_states(tests);
    if (state) std::erase_if(tests, [&](const ListedTest& each) { return each.state != state; });
    sort_tests(tests, order);

    const auto encode_row = [&](const ListedTest& each) {
      Json row = encode_test(scope, *each.test, each.state, each.counts,
                             each.state == TestState::stable ? std::vector<MatrixRecord>()
                                                             : each.history->records_of(each.test->number));
      row["untimed"] = each.untimed;
      return row;
    };
    Json object = page.encode("tests", encode_each(page.of(tests), encode_row), std::ssize(tests));
    object.update(
        {{"states", states}, {"jobs", listing.job_names}, {"omits_expired", listing.omits_expired}});
    return object;
  });
}

}  // namespace redherring
