/// The exact test of one host, node or image against the rest of its pool, in one period:
/// docs/reference/hosts.md.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include <boost/container/flat_map.hpp>
#include <boost/unordered/unordered_flat_map.hpp>

#include "history/hosts/cohorts.hpp"
#include "history/hosts/exact_tests.hpp"

namespace redherring {

/// The chance that any sound host of a report is accused.
inline constexpr double false_alarm_rate = 0.05;

/// One host's hits against those of the rest of its pool, on comparable jobs.
struct PoolComparison {
  std::string signature;  ///< Empty for all failures of its class together.
  HitCount own;
  HitCount rest;
  std::optional<Time> since;      ///< Set where it covers only the latest week.
  std::optional<double> p_value;  ///< Corrected for the number of comparisons; set only if significant.
};

/// A fork can print any failure, and one that names nodes is theirs and not their login node's.
inline bool is_charged(const CohortFailure& failure, Attribute attribute) {
  return !failure.from_fork && (attribute != Attribute::host || !failure.names_nodes);
}

/// The rated jobs of one host, node or image.
struct OwnJobs {
  Attribute attribute = Attribute::host;
  Cohorts cohorts;
  Cohorts set_aside;  ///< Further ones, which count neither for it nor for the rest.
};

class Pools {
 public:
  /// `places` is how many will be compared, and `families` how many families of comparisons share the rate of
  /// false alarms.
  Pools(const std::vector<Cohort>& cohorts, const std::vector<Attribute>& attributes,
        std::optional<Time> since, double places, double families);

  /// First for all faults of the infrastructure together, and then for each signature that it has.
  [[nodiscard]] std::vector<PoolComparison> compare_faults(const OwnJobs& own) const;

  /// Whether `code` and `unknown` failures gather on it. A bug fails wherever its change is tested, and
  /// however often, so each change counts once.
  [[nodiscard]] std::optional<PoolComparison> seek_cluster(const OwnJobs& own) const;

 private:
  /// Rated jobs of one stratum.
  struct Counts {  // NOLINT(bugprone-exception-escape): moving a small vector may allocate
    std::int64_t jobs = 0;
    std::int64_t code = 0;
    /// Of the infrastructure, by signature, and under null for all.
    boost::container::small_flat_map<Interned, std::int64_t, 4> hits;

    [[nodiscard]] std::int64_t hits_of(Interned signature) const;
  };
  using CountsByStratum = boost::unordered_flat_map<std::size_t, Counts>;

  /// `whole` includes the jobs that are set aside, and is empty where none are.
  struct OwnCounts {
    Attribute attribute = Attribute::host;
    CountsByStratum counted;
    CountsByStratum whole;
  };

  void count(const Cohort& cohort, Attribute attribute, CountsByStratum& by_stratum) const;
  [[nodiscard]] OwnCounts count(const OwnJobs& own) const;
  [[nodiscard]] PoolComparison compare(const OwnCounts& own, double tests, const auto& own_hits,
                                       const auto& hits) const;

  std::optional<Time> since_;
  double places_;
  double families_;
  double signatures_ = 0;
  std::map<Attribute, CountsByStratum> pools_;
};

}  // namespace redherring
