#include "history/hosts/pools.hpp"

#include <algorithm>
#include <set>

#include <boost/unordered/unordered_flat_set.hpp>

namespace redherring {

std::int64_t Pools::Counts::hits_of(Interned signature) const {
  const auto found = hits.find(signature);
  return found != hits.end() ? found->second : 0;
}

Pools::Pools(const std::vector<Cohort>& cohorts, const std::vector<Attribute>& attributes,
             std::optional<Time> since, double places, double families)
    : since_(since), places_(places), families_(families) {
  std::set<Interned> signatures;
  for (const Attribute attribute : attributes) {
    CountsByStratum& pool = pools_[attribute];
    for (const Cohort& cohort : cohorts) {
      if (cohort.is_rated(attribute)) count(cohort, attribute, pool);
    }
    for (const auto& [stratum, counts] : pool) {
      for (const auto& [signature, hits] : counts.hits) signatures.insert(signature);
    }
  }
  signatures.erase(nullptr);
  signatures_ = static_cast<double>(signatures.size());
}

void Pools::count(const Cohort& cohort, Attribute attribute, CountsByStratum& by_stratum) const {
  if (since_ && cohort.recent_jobs == 0) return;
  Counts& counts = by_stratum[cohort.stratum];
  counts.jobs += since_ ? cohort.recent_jobs : cohort.jobs;
  for (const CohortFailure& failure : cohort.failures) {
    if (failure.finished_at < since_) continue;
    counts.jobs -= failure.from_fork ? 1 : 0;
    if (!is_charged(failure, attribute)) continue;
    if (!failure.faults.empty()) ++counts.hits[nullptr];
    for (const Interned signature : failure.faults) ++counts.hits[signature];
    if (!failure.others.empty()) ++counts.code;
  }
}

Pools::OwnCounts Pools::count(const OwnJobs& own) const {
  OwnCounts counts{own.attribute};
  for (const Cohort* cohort : own.cohorts) count(*cohort, own.attribute, counts.counted);
  if (own.set_aside.empty()) return counts;
  counts.whole = counts.counted;
  for (const Cohort* cohort : own.set_aside) count(*cohort, own.attribute, counts.whole);
  return counts;
}

/// `own_hits` gives its hits in a stratum, and `hits` those among any counts. Strata that it has to itself
/// tell nothing.
PoolComparison Pools::compare(const OwnCounts& own, double tests, const auto& own_hits,
                              const auto& hits) const {
  PoolComparison sum{.since = since_};
  std::vector<Stratum> strata;
  const CountsByStratum& pool = pools_.at(own.attribute);
  for (const auto& [stratum, counted] : own.counted) {
    const Counts& all = pool.at(stratum);
    const Counts& whole = own.whole.empty() ? counted : own.whole.at(stratum);
    if (counted.jobs == 0 || all.jobs == whole.jobs) continue;
    const Stratum& both = strata.emplace_back(Stratum{{own_hits(stratum, counted), counted.jobs},
                                                      {hits(all) - hits(whole), all.jobs - whole.jobs}});
    sum.own = {sum.own.hits + both.own.hits, sum.own.jobs + both.own.jobs};
    sum.rest = {sum.rest.hits + both.rest.hits, sum.rest.jobs + both.rest.jobs};
  }
  if (const double chance = chance_of_excess(strata) * std::max(tests, 1.0); chance < false_alarm_rate)
    sum.p_value = chance;
  return sum;
}

std::vector<PoolComparison> Pools::compare_faults(const OwnJobs& own) const {
  const OwnCounts counts = count(own);
  std::set<Interned> signatures{nullptr};
  for (const auto& [stratum, counted] : counts.counted) {
    for (const auto& [signature, hits] : counted.hits) signatures.insert(signature);
  }
  std::vector<PoolComparison> comparisons;
  for (const Interned signature : signatures) {
    const auto hits = [&](const Counts& some) { return some.hits_of(signature); };
    comparisons.push_back(compare(
        counts, places_ * families_ * (signature == nullptr ? 1 : signatures_),
        [&](std::size_t /*stratum*/, const Counts& counted) { return hits(counted); }, hits));
    if (signature != nullptr) comparisons.back().signature = *signature;
  }
  return comparisons;
}

std::optional<PoolComparison> Pools::seek_cluster(const OwnJobs& own) const {
  constexpr std::int64_t min_changes = 3;
  boost::unordered_flat_set<std::size_t> changes;
  boost::unordered_flat_map<std::size_t, std::int64_t> by_stratum;
  for (const Cohort* cohort : own.cohorts) {
    for (const CohortFailure& failure : cohort->failures) {
      if (is_charged(failure, own.attribute) && !failure.others.empty() &&
          changes.insert(failure.change).second)
        ++by_stratum[cohort->stratum];
    }
  }
  if (std::ssize(changes) < min_changes) return std::nullopt;
  const PoolComparison cluster = compare(
      count(own), places_,
      [&](std::size_t stratum, const Counts& /*counted*/) { return by_stratum[stratum]; },
      [](const Counts& some) { return some.code; });
  return cluster.p_value && cluster.own.hits >= min_changes ? std::optional(cluster) : std::nullopt;
}

}  // namespace redherring
