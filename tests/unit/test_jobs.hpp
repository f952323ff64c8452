/// A repository's jobs with their tests' results, built in memory.
#pragma once

#include <deque>
#include <memory>
#include <string>
#include <string_view>

#include "history/tests/test_history.hpp"

namespace redherring {

struct PlayedJob {
  std::string commit;  ///< A new one where it is empty.
  std::string branch = "main";
  std::string name = "test";
  std::string host;
  std::int64_t run_id = 0;  ///< A new one where it is 0.
  std::int64_t attempt = 1;
};

class TestJobs {
 public:
  static constexpr TestNumber suite_size = 1000;

  TestJobs() { census.repositories[repository.id] = repository; }

  static TestSet whole_suite() { return TestSet({{0, suite_size}}); }

  /// Returns its key.
  std::int64_t add(TestOutcomes outcomes, const PlayedJob& played = {}) {
    const std::int64_t key = std::ssize(census.blocks) + 1;
    const Interned none = intern_("");
    const CountedDiagnosis* diagnosis = nullptr;
    auto block = std::make_shared<CensusBlock>();
    block->tests[key] = {.key = key,
                         .outcomes = intern_(std::move(outcomes)),
                         .commit = intern_(played.commit.empty() ? "c" + std::to_string(key) : played.commit),
                         .base_branch = intern_(played.branch == "main" ? "" : "main"),
                         .run_id = played.run_id == 0 ? key : played.run_id,
                         .attempt = played.attempt};
    if (block->tests[key].outcomes->failed != block->tests[key].outcomes->recovered) {
      static const CountedHit hit{.verdict = Verdict::code};
      diagnosis = &diagnoses_.emplace_back(CountedDiagnosis{key, {&hit, 1}});
    }
    block->jobs.push_back(
        {.finished_at = Time(std::chrono::hours(key)),
         .kind = intern_(JobKind{repository.id, intern_("CI"), none, intern_(played.name)}),
         .place = intern_(JobPlace{intern_(played.host), none, none, none, none, {}, false, false, none}),
         .branch = intern_(played.branch),
         .diagnosis = diagnosis,
         .tests = &block->tests[key]});
    block->tested.push_back(block->jobs.data());
    census.blocks.push_back(std::move(block));
    return key;
  }

  /// A job for each letter, in which test 0 passes (.), fails (F), recovers (R) or meets a known fault (x).
  void play(std::string_view runs, const PlayedJob& played = {}) {
    for (const char run : runs) {
      const auto first_if = [](bool is_in) { return is_in ? TestSet::of({0}) : TestSet(); };
      add({whole_suite(), first_if(run != '.'), first_if(run == 'R'), first_if(run == 'x')}, played);
    }
  }

  [[nodiscard]] TestHistory history() const { return {census, repository.id}; }
  [[nodiscard]] TestState state() const { return history().state_of(0); }

  Repository repository{.id = 1, .name = "lab/heat"};
  Census census;

 private:
  Interner intern_;
  std::deque<CountedDiagnosis> diagnoses_;
};

}  // namespace redherring
