#include "store/tables/test_results.hpp"

#include <fmt/format.h>

#include "store/tables/census.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

constexpr std::string_view outcome_columns = "ran, failed, recovered, excused, parents, unnamed_passes";

using NumberPairs = std::vector<std::pair<TestNumber, TestNumber>>;

/// "0-4210 4212", where a number by itself is paired with itself.
std::string write_pairs(const NumberPairs& pairs) {
  std::vector<std::string> words;
  for (const auto& [first, second] : pairs)
    words.push_back(first == second ? std::to_string(first) : fmt::format("{}-{}", first, second));
  return fmt::format("{}", fmt::join(words, " "));
}

NumberPairs read_pairs(const std::string& text) {
  const auto number = [](std::string_view digits) {
    return static_cast<TestNumber>(parse_integer(digits).value_or(0));
  };
  NumberPairs pairs;
  for (const std::string_view word : split(text, ' ')) {
    const std::size_t hyphen = word.find('-');
    if (!word.empty()) pairs.emplace_back(number(word.substr(0, hyphen)), number(word.substr(hyphen + 1)));
  }
  return pairs;
}

std::string write_set(const TestSet& tests) {
  NumberPairs pairs;
  for (const TestSet::Range& range : tests.ranges()) pairs.emplace_back(range.first, range.end - 1);
  return write_pairs(pairs);
}

TestSet read_set(Row& row) {
  std::vector<TestSet::Range> ranges;
  for (const auto& [first, last] : read_pairs(row.text())) ranges.push_back({first, last + 1});
  return TestSet(std::move(ranges));
}

TestOutcomes read_outcomes(Row& row) {
  TestOutcomes outcomes{read_set(row), read_set(row), read_set(row), read_set(row)};
  for (const auto& pair : read_pairs(row.text())) outcomes.parents.insert(pair);
  outcomes.unnamed_passes = row.integer();
  return outcomes;
}

}  // namespace

void save_test_outcomes(Connection& db, std::int64_t job_key, const TestOutcomes& outcomes) {
  db.run(fmt::format(R"(INSERT INTO test_results (job_id, {}) VALUES ($1, $2, $3, $4, $5, $6, $7)
                        ON CONFLICT (job_id) DO UPDATE
                        SET ran = $2, failed = $3, recovered = $4, excused = $5, parents = $6, unnamed_passes = $7)",
                     outcome_columns),
         {job_key, write_set(outcomes.ran), write_set(outcomes.failed), write_set(outcomes.recovered),
          write_set(outcomes.excused), write_pairs({outcomes.parents.begin(), outcomes.parents.end()}),
          outcomes.unnamed_passes});
  touch_job(db, job_key);
}

std::optional<TestOutcomes> load_test_outcomes(Connection& db, std::int64_t job_key) {
  return db.first(fmt::format("SELECT {} FROM test_results WHERE job_id = $1", outcome_columns), {job_key},
                  read_outcomes);
}

std::map<std::int64_t, CountedTests> load_counted_tests(Connection& db, const Parameters& keys,
                                                        Interner& intern) {
  std::map<std::int64_t, CountedTests> tests;
  // With a plain join, SQLite would go through all the jobs.
  db.each(fmt::format(R"(SELECT job_id, {}, j.sha, j.base_branch, j.run_id, j.attempt
                         FROM test_results CROSS JOIN jobs j
                         WHERE j.id = job_id AND job_id >= $1 AND job_id < $2)",
                      outcome_columns),
          keys, [&](Row& row) {
            const CountedTests job{row.integer(),      intern(read_outcomes(row)),
                                   intern(row.text()), intern(row.text()),
                                   row.integer(),      row.integer()};
            tests[job.key] = job;
          });
  return tests;
}

std::map<std::int64_t, std::set<std::int64_t>> jobs_with_old_test_results(Connection& db, Time before) {
  std::map<std::int64_t, std::set<std::int64_t>> jobs;
  db.each(
      "SELECT j.repository_id, job_id FROM test_results JOIN jobs j ON j.id = job_id WHERE kept_since < $1",
      {before}, [&](Row& row) {
        std::set<std::int64_t>& keys = jobs[row.integer()];
        keys.insert(row.integer());
      });
  return jobs;
}

bool drop_test_results(Connection& db, const std::set<std::int64_t>& job_keys) {
  for (const std::int64_t key : job_keys) {
    if (db.integer("SELECT 1 FROM test_results WHERE job_id = $1", {key}) == 0) return false;
  }
  for (const std::int64_t key : job_keys) {
    db.run("DELETE FROM test_results WHERE job_id = $1", {key});
    touch_job(db, key);
  }
  return true;
}

}  // namespace redherring
