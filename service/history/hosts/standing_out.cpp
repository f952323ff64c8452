#include "history/hosts/standing_out.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "history/hosts/recovery.hpp"

namespace redherring {
namespace {

constexpr std::int64_t min_hits_to_stand_out = 5;
/// So many separate failures of the nodes may be a fault of the whole cluster.
constexpr std::size_t min_scattered_failures = 3;

/// The jobs that ran on one cluster or, where that has no name, on runners with the same labels.
struct NodePool {
  std::int64_t nodes = 0;
  std::vector<const Cohort*> hits;  ///< Its latest faults, each as its cohort.
  std::int64_t declared = 0;        ///< Its latest jobs under which the scheduler declared nodes down.
  std::set<std::vector<Interned>> declared_together;
  std::set<Interned> declared_nodes;
};

class NodePools {
 public:
  NodePools(const Selection& selection, const std::vector<JudgedPlace>& places) : now_(selection.last) {
    std::set<const Cohort*> seen;
    for (const JudgedPlace& place : places) {
      if (place.record.attribute != Attribute::node) continue;
      for (const Key& key : keys_of(place.record)) ++pools_[key].nodes;
      for (const Cohort* cohort : place.cohorts) {
        if (!cohort->failures.empty() && seen.insert(cohort).second) add(*cohort);
      }
    }
  }

  [[nodiscard]] std::vector<const NodePool*> of(const PlaceRecord& node) const {
    std::vector<const NodePool*> pools;
    for (const Key& key : keys_of(node)) pools.push_back(&pools_.at(key));
    return pools;
  }

  [[nodiscard]] std::int64_t count_hits(const Cohorts& cohorts) const {
    std::int64_t hits = 0;
    for (const Cohort* cohort : cohorts) {
      hits += std::ranges::count_if(cohort->failures, [&](const CohortFailure& failure) {
        return is_evidence(failure) && !failure.faults.empty();
      });
    }
    return hits;
  }

  [[nodiscard]] std::int64_t count_declared(const Cohorts& cohorts) const {
    std::int64_t jobs = 0;
    for (const Cohort* cohort : cohorts) {
      if (!cohort->place->has_node_down) continue;
      jobs +=
          std::ranges::count_if(cohort->failures, [&](const auto& failure) { return is_evidence(failure); });
    }
    return jobs;
  }

 private:
  using Key = std::pair<std::string_view, std::string_view>;

  static Key key_of(std::string_view cluster, std::string_view labels) {
    return {cluster, cluster.empty() ? labels : ""};
  }

  static std::set<Key> keys_of(const PlaceRecord& node) {
    std::set<Key> keys;
    for (const std::string& labels : node.pools) keys.insert(key_of(node.cluster_name, labels));
    return keys;
  }

  [[nodiscard]] bool is_evidence(const CohortFailure& failure) const {
    return !failure.from_fork && now_ - failure.finished_at < evidence_lifetime;
  }

  void add(const Cohort& cohort) {
    NodePool& pool = pools_[key_of(*cohort.place->cluster, *cohort.kind->pool)];
    pool.hits.insert(pool.hits.end(), static_cast<std::size_t>(count_hits({&cohort})), &cohort);
    const std::int64_t declared = count_declared({&cohort});
    if (declared == 0) return;
    const std::vector<Interned>& nodes = cohort.place->blamed;
    pool.declared += declared;
    pool.declared_together.insert(nodes);
    pool.declared_nodes.insert(nodes.begin(), nodes.end());
  }

  Time now_;
  std::map<Key, NodePool> pools_;
};

/// Where jobs take half of the nodes, each node has half of the hits. So hits that it shares with others
/// accuse it only if chance would seldom put it in so many of those jobs.
bool has_most_hits(const NodePools& pools, const PlaceRecord& node, const Cohorts& own) {
  const std::int64_t hits = pools.count_hits(own);
  std::int64_t all = 0;
  for (const NodePool* pool : pools.of(node)) all += std::ssize(pool->hits);
  if (hits < min_hits_to_stand_out || hits * 2 <= all) return false;

  const std::set<const Cohort*> is_own(own.begin(), own.end());
  std::int64_t alone = 0;
  std::int64_t nodes = 0;
  std::vector<Stratum> draws;
  for (const NodePool* pool : pools.of(node)) {
    nodes += pool->nodes;
    for (const Cohort* hit : pool->hits) {
      const std::int64_t drawn = std::ssize(hit->place->charged_nodes());
      const std::int64_t here = is_own.contains(hit) ? 1 : 0;
      alone += drawn == 1 ? here : 0;
      if (drawn < pool->nodes) draws.push_back({{here, 1}, {drawn - here, pool->nodes - 1}});
    }
  }
  return alone * 2 > all || chance_of_excess(draws) * static_cast<double>(nodes) < false_alarm_rate;
}

bool is_declared_down(const CountedJob& job) {
  return job.place->has_node_down && job.diagnosis != nullptr && !job.diagnosis->from_fork;
}

bool strikes_most_nodes(const NodePool* pool) {
  return pool->declared_together.size() >= min_scattered_failures &&
         std::ssize(pool->declared_nodes) * 2 > pool->nodes;
}

/// A node that is back at work stays out only if it has a good part of its pool's node failures.
bool is_still_down(const Selection& selection, const NodePools& pools, const JudgedPlace& place) {
  std::vector<DatedOutcome> outcomes;
  Time last_declared = Time::min();
  Time last_pass = Time::min();
  for (const CountedJob* job : place.jobs) {
    outcomes.push_back({job->finished_at, is_declared_down(*job)});
    if (outcomes.back().is_hit) {
      last_declared = std::max(last_declared, job->finished_at);
    } else if (!job->has_failures()) {
      last_pass = std::max(last_pass, job->finished_at);
    }
  }
  if (last_pass < last_declared) return true;
  std::int64_t all = 0;
  for (const NodePool* pool : pools.of(place.record)) all += pool->declared;
  const HitCount rest = place.record.comparison ? place.record.comparison->rest : HitCount{0, 1};
  return place.record.declared_down * 3 >= all && !has_recovered(std::move(outcomes), rest, selection.last);
}

}  // namespace

void mark_nodes_with_most_hits(const Selection& selection, std::vector<JudgedPlace>& places) {
  // It takes a lead of one hit to be singled out.
  constexpr double evidence_of_hit = 3;
  const auto is_unrated_node = [](const JudgedPlace& place) {
    return place.record.attribute == Attribute::node && place.rated.cohorts.empty();
  };
  if (std::ranges::none_of(places, is_unrated_node)) return;
  const NodePools pools(selection, places);
  std::vector<AccusedNode> accused;
  std::vector<PlaceRecord*> records;
  for (JudgedPlace& place : places) {
    if (!is_unrated_node(place) || !has_most_hits(pools, place.record, place.cohorts)) continue;
    records.push_back(&place.record);
    accused.push_back({place.name,
                       {Attribute::node, place.cohorts},
                       evidence_of_hit * static_cast<double>(pools.count_hits(place.cohorts)),
                       [&](const OwnJobs& own) { return has_most_hits(pools, place.record, own.cohorts); }});
  }
  tell_companions_apart(accused);
  for (std::size_t index = 0; index < accused.size(); ++index) {
    if (note_companions(accused[index], *records[index])) records[index]->health = Health::stands_out;
  }
}

void mark_nodes_declared_down(const Selection& selection, std::vector<JudgedPlace>& places) {
  if (std::ranges::none_of(selection.diagnosed, [](const CountedJob* job) { return is_declared_down(*job); }))
    return;
  const NodePools pools(selection, places);
  for (JudgedPlace& place : places) {
    PlaceRecord& record = place.record;
    if (record.attribute != Attribute::node) continue;
    record.declared_down = pools.count_declared(place.cohorts);
    if (record.declared_down == 0 || record.health <= Health::stands_out ||
        std::ranges::any_of(pools.of(record), strikes_most_nodes) || !is_still_down(selection, pools, place))
      continue;
    record.health = Health::stands_out;
    record.explained_by.clear();
  }
}

}  // namespace redherring
