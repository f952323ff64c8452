/// Every counted job, reduced to what it is counted by, so that a million can be gone through at once.
#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <unordered_set>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include "model/assessment.hpp"
#include "model/diagnosis.hpp"
#include "model/job.hpp"
#include "model/test_set.hpp"

namespace redherring {

/// A text that is stored once, so that equal ones have one address. Never null; empty for "not known".
using Interned = const std::string*;

/// Jobs of one kind do the same work on interchangeable runners.
struct JobKind {
  std::int64_t repository_id = 0;
  Interned workflow = nullptr;
  Interned pool = nullptr;  ///< Its labels, sorted and joined by commas.
  Interned name = nullptr;

  auto operator<=>(const JobKind&) const = default;
};

/// Where a job ran.
struct JobPlace {
  Interned host = nullptr;
  Interned runner = nullptr;  ///< Empty without a host.
  Interned image = nullptr;
  Interned version = nullptr;  ///< With its image's name in front.
  Interned region = nullptr;
  std::vector<Interned> nodes;  ///< Their short names, in lower case. One name on two clusters is two nodes.
  bool is_hosted = false;
  bool has_node_down = false;  ///< The scheduler itself says that `blamed` failed.
  Interned cluster = nullptr;
  std::vector<Interned> blamed;     ///< Those of `nodes` that its log singles out.
  std::vector<Interned> spellings;  ///< `nodes` as the scheduler writes them, if it uses capitals.

  /// The nodes that the job's hits count against.
  [[nodiscard]] const std::vector<Interned>& charged_nodes() const { return blamed.empty() ? nodes : blamed; }

  auto operator<=>(const JobPlace&) const = default;
};

/// One problem in one job.
struct CountedHit {
  std::int64_t problem_id = 0;
  Verdict verdict = Verdict::unknown;  ///< The log's; see Census::verdict_of.
  bool has_recovered = false;
  Interned signature = nullptr;
};

/// What is kept only of the jobs that failed, or recovered from a failure.
struct CountedDiagnosis {
  std::int64_t key = 0;
  std::span<const CountedHit> hits;  ///< One or more: the gravest first, and those that recovered last.
  Interned workflow_file = nullptr;
  std::size_t change = 0;  ///< The same for jobs of one commit, or of one pull request.
  bool from_fork = false;
  Duration duration{};
  std::int64_t run_id = 0;  ///< 0 for an upload.
  std::int64_t attempt = 1;
};

/// What is kept of the jobs whose tests' results are known, until that detail expires.
struct CountedTests {
  std::int64_t key = 0;
  const TestOutcomes* outcomes = nullptr;
  Interned commit = nullptr;
  Interned base_branch = nullptr;
  std::int64_t run_id = 0;  ///< 0 for an upload.
  std::int64_t attempt = 1;
};

/// The same for jobs of one kind in one place. They count from 0, so that jobs can be grouped in an array.
struct CohortNumbers {
  std::uint32_t by_place = 0;
  std::uint32_t by_machine = 0;  ///< Whatever its image and region.
};

struct CountedJob {
  Time finished_at;
  const JobKind* kind = nullptr;
  const JobPlace* place = nullptr;
  Interned branch = nullptr;
  CohortNumbers cohorts;
  const CountedDiagnosis* diagnosis = nullptr;  ///< Null unless it has hits.
  const CountedTests* tests = nullptr;

  /// Whether it failed, and its log has been read.
  [[nodiscard]] bool has_failures() const {
    return diagnosis != nullptr && !diagnosis->hits.front().has_recovered;
  }
};

/// Owns what counted jobs point to. For one thread at a time, but what it returns never moves or changes.
class Interner {
 public:
  Interned operator()(std::string text) { return &*texts_.insert(std::move(text)).first; }
  const JobKind* operator()(const JobKind& kind) { return &*kinds_.insert(kind).first; }
  const JobPlace* operator()(JobPlace place) { return &*places_.insert(std::move(place)).first; }
  const TestOutcomes* operator()(TestOutcomes tests) { return &*outcomes_.insert(std::move(tests)).first; }

  CohortNumbers cohorts_of(const JobKind* kind, const JobPlace* place) {
    const auto number = [&](const JobPlace* where) {
      return cohorts_.try_emplace({kind, where}, static_cast<std::uint32_t>(cohorts_.size())).first->second;
    };
    const std::uint32_t by_place = number(place);
    if (place->image->empty() && place->region->empty()) return {by_place, by_place};
    JobPlace machine = *place;
    machine.image = machine.version = machine.region = (*this)("");
    return {by_place, number((*this)(std::move(machine)))};
  }

 private:
  std::unordered_set<std::string> texts_;
  std::set<JobKind> kinds_;
  std::set<JobPlace> places_;
  std::set<TestOutcomes> outcomes_;
  boost::unordered_flat_map<std::pair<const JobKind*, const JobPlace*>, std::uint32_t> cohorts_;
};

struct CensusBlock {
  std::vector<CountedJob> jobs;
  std::vector<const CountedJob*> diagnosed;  ///< Those of `jobs` that have hits.
  std::vector<const CountedJob*> tested;     ///< Those that have their tests' results.
  std::deque<CountedDiagnosis> diagnoses;
  std::map<std::int64_t, CountedTests> tests;  ///< By the job's key.
  std::vector<CountedHit> hits;
  std::map<std::int64_t, std::int64_t> last_attempts;  ///< By run, for those that had more than one.
};

struct Census {
  std::shared_ptr<const Interner> interner;
  std::vector<std::shared_ptr<const CensusBlock>> blocks;
  std::map<std::int64_t, Repository> repositories;
  std::set<std::int64_t> overruled_problems;
  std::set<std::int64_t> regressed_problems;

  /// A problem that a maintainer has overruled excuses nothing.
  [[nodiscard]] Verdict verdict_of(const CountedHit& hit) const {
    return overruled_problems.contains(hit.problem_id) ? without_excuse(hit.verdict) : hit.verdict;
  }

  /// That of its gravest hit, so a job is a flake only if all its failures are. `passed` where it recovered
  /// from them all.
  [[nodiscard]] Verdict verdict_of(const CountedDiagnosis& job) const {
    Verdict gravest = Verdict::passed;
    for (const CountedHit& hit : job.hits) {
      if (hit.has_recovered) break;
      gravest = std::max(gravest, verdict_of(hit));
      if (!blames_infrastructure(gravest)) break;
    }
    return gravest;
  }
};

}  // namespace redherring
