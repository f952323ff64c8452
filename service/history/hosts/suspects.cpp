#include "history/hosts/suspects.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>

#include "history/counts/totals.hpp"
#include "history/hosts/judged_place.hpp"
#include "history/hosts/recovery.hpp"
#include "history/hosts/sample.hpp"
#include "history/hosts/standing_out.hpp"

namespace redherring {
namespace {

/// Judged by itself too, since a long good record would hide that a host has just gone bad.
constexpr std::chrono::days latest_week(7);

/// Whether a fault of the infrastructure is charged: one with this signature, or without one any.
bool has_charged_fault(const Selection& selection, const CountedJob& job, Attribute attribute,
                       const std::string& signature = "") {
  if (job.diagnosis == nullptr) return false;
  const CohortFailure failure = describe_failure(selection.census, job);
  return is_charged(failure, attribute) && std::ranges::any_of(failure.faults, [&](Interned fault) {
           return signature.empty() || *fault == signature;
         });
}

/// Slurm minds the case of a name. Logs and uploads may disagree on it, so most jobs decide.
std::string spelling_of(Interned node, const Cohorts& cohorts) {
  std::map<std::string_view, std::int64_t> jobs;
  for (const Cohort* cohort : cohorts) {
    const JobPlace& place = *cohort->place;
    if (place.spellings.empty()) {
      jobs[*node] += cohort->jobs;
    } else {
      const auto index = static_cast<std::size_t>(std::ranges::find(place.nodes, node) - place.nodes.begin());
      jobs[*place.spellings.at(index)] += cohort->jobs;
    }
  }
  return std::string(std::ranges::max_element(jobs, {}, [](const auto& each) { return each.second; })->first);
}

void count_failure(const CohortFailure& failure, PlaceRecord& record) {
  record.recovered += failure.has_recovered ? 1 : 0;
  if (failure.faults.empty()) return;
  ++record.infrastructure_hits;
  if (!is_charged(failure, record.attribute))
    ++(failure.from_fork ? record.from_forks : record.left_to_nodes);
}

JudgedPlace count_place(Attribute attribute, const PlaceName& key, const Cohorts& cohorts) {
  JudgedPlace place{.record = {.attribute = attribute, .name = *key.name, .cluster_name = key.cluster_name()},
                    .name = key.name,
                    .rated = {attribute}};
  PlaceRecord& record = place.record;
  std::vector<Interned> signatures;
  std::int64_t rated_jobs = 0;
  boost::unordered_flat_set<Interned> pools;
  boost::unordered_flat_set<Interned> runners;
  for (const Cohort* cohort : cohorts) {
    record.jobs += cohort->jobs;
    rated_jobs += cohort->is_rated(attribute) ? cohort->jobs : 0;
    record.is_hosted = record.is_hosted || cohort->place->is_hosted;
    record.last_seen = std::max(record.last_seen, cohort->last_seen);
    pools.insert(cohort->kind->pool);
    if (attribute == Attribute::host) runners.insert(cohort->place->runner);
    if (const std::vector<Interned>& blamed = cohort->place->blamed;
        attribute == Attribute::node && !blamed.empty() && std::ranges::count(blamed, key.name) == 0) {
      record.left_to_nodes += std::ssize(cohort->failures);
      continue;
    }
    place.cohorts.push_back(cohort);
    if (cohort->is_rated(attribute)) place.rated.cohorts.push_back(cohort);
    record.hits += std::ssize(cohort->failures);
    for (const CohortFailure& failure : cohort->failures) {
      signatures.insert(signatures.end(), failure.faults.begin(), failure.faults.end());
      signatures.insert(signatures.end(), failure.others.begin(), failure.others.end());
      count_failure(failure, record);
    }
  }
  for (const Interned pool : pools) record.pools.insert(*pool);
  for (const Interned runner : runners) record.runners.insert(*runner);
  record.runners.erase("");
  record.is_rated = is_nearly_all(rated_jobs, record.jobs);
  if (record.is_rated) record.rate = {record.infrastructure_hits, record.jobs};
  record.signatures = tally_signatures(signatures);
  if (attribute == Attribute::node) record.spelling = spelling_of(key.name, cohorts);
  return place;
}

void list_places(const std::vector<Cohort>& cohorts, Attribute attribute, std::vector<JudgedPlace>& places) {
  boost::unordered_flat_map<PlaceName, Cohorts> by_name;
  for (const Cohort& cohort : cohorts) {
    for (const Interned name : names_at(*cohort.place, attribute))
      by_name[{*cohort.place, attribute, name}].push_back(&cohort);
  }
  for (const auto& [name, own] : by_name) places.push_back(count_place(attribute, name, own));
}

/// `periods` are the whole one and, where that is longer, its latest week.
void compare_with_pool(const std::vector<Pools>& periods, JudgedPlace& place) {
  PlaceRecord& record = place.record;
  for (const Pools& pools : periods) {
    for (const PoolComparison& comparison : pools.compare_faults(place.rated)) {
      if (comparison.p_value) record.findings.push_back(comparison);
      if (comparison.signature.empty() && !comparison.since && comparison.own.jobs > 0)
        record.comparison = comparison;
    }
  }
  record.cluster = periods.front().seek_cluster(place.rated);
}

void clear_companions_of_faults(const std::vector<Pools>& periods, std::vector<JudgedPlace>& places) {
  const auto has_finding = [&](const OwnJobs& own) {
    return std::ranges::any_of(periods, [&](const Pools& pools) {
      return std::ranges::any_of(pools.compare_faults(own),
                                 [](const auto& one) { return one.p_value.has_value(); });
    });
  };
  std::vector<AccusedNode> accused;
  std::vector<PlaceRecord*> records;
  for (JudgedPlace& place : places) {
    if (place.record.attribute != Attribute::node || place.record.findings.empty()) continue;
    records.push_back(&place.record);
    accused.push_back({place.name, place.rated,
                       evidence_of(*std::ranges::max_element(place.record.findings, {}, evidence_of)),
                       has_finding});
  }
  tell_companions_apart(accused);
  for (std::size_t index = 0; index < accused.size(); ++index) {
    PlaceRecord& record = *records[index];
    if (note_companions(accused[index], record)) continue;
    record.findings.clear();
    if (record.comparison) record.comparison->p_value.reset();
  }
}

void clear_companions_of_clusters(const Pools& pools, std::vector<JudgedPlace>& places) {
  std::vector<AccusedNode> accused;
  std::vector<PlaceRecord*> records;
  for (JudgedPlace& place : places) {
    if (place.record.attribute != Attribute::node || !place.record.cluster) continue;
    records.push_back(&place.record);
    accused.push_back({place.name, place.rated, evidence_of(*place.record.cluster),
                       [&](const OwnJobs& own) { return pools.seek_cluster(own).has_value(); }});
  }
  tell_companions_apart(accused);
  for (std::size_t index = 0; index < accused.size(); ++index) {
    if (accused[index].explained_by != nullptr) records[index]->cluster.reset();
  }
}

void gather_jobs_of_accused(const Selection& selection, Grouping grouping, std::vector<JudgedPlace>& places) {
  boost::unordered_flat_map<std::uint32_t, std::vector<JudgedPlace*>> accused;
  const auto has_node_down = [](const Cohort* cohort) { return cohort->place->has_node_down; };
  for (JudgedPlace& place : places) {
    const Attribute attribute = place.record.attribute;
    if (attribute <= Attribute::node && !place.record.findings.empty()) {
      for (const Cohort* cohort : place.rated.cohorts) accused[cohort->number].push_back(&place);
    } else if (attribute == Attribute::node && std::ranges::any_of(place.cohorts, has_node_down)) {
      for (const Cohort* cohort : place.cohorts) accused[cohort->number].push_back(&place);
    }
  }
  if (accused.empty()) return;
  for (const CountedJob* job : selection.jobs) {
    if (const auto found = accused.find(job->cohorts.*grouping); found != accused.end()) {
      for (JudgedPlace* place : found->second) place->jobs.push_back(job);
    }
  }
}

void decide_health(const Selection& selection, JudgedPlace& place) {
  PlaceRecord& record = place.record;
  const auto is_past = [&](const PoolComparison& finding) {
    std::vector<DatedOutcome> outcomes;
    for (const CountedJob* job : place.jobs) {
      if (job->finished_at < finding.since) continue;
      outcomes.push_back(
          {job->finished_at, has_charged_fault(selection, *job, record.attribute, finding.signature)});
    }
    return has_recovered(std::move(outcomes), finding.rest, selection.last);
  };
  std::vector<PoolComparison> standing = record.findings;
  std::erase_if(standing, is_past);
  if (record.comparison) record.health = Health::normal;
  if (!standing.empty()) {
    record.health = record.alike.empty() ? Health::suspect : Health::stands_out;
    record.findings = std::move(standing);
  } else if (!record.findings.empty()) {
    record.health = Health::recovered;
  }

  // Of two findings for one signature, that of the whole period is kept.
  std::ranges::stable_sort(record.findings, {}, &PoolComparison::signature);
  record.findings.erase(std::ranges::unique(record.findings, {}, &PoolComparison::signature).begin(),
                        record.findings.end());
}

void sort_worst_first(std::vector<PlaceRecord>& records) {
  std::ranges::sort(records, {}, [](const PlaceRecord& record) {
    return std::tuple(std::min(record.health, Health::recovered), -record.infrastructure_hits, -record.hits,
                      std::string_view(record.name), std::string_view(record.cluster_name));
  });
}

}  // namespace

std::vector<PlaceRecord> judge_places(const Selection& selection, const std::vector<Attribute>& attributes) {
  if (selection.jobs.empty()) return {};
  const Time week_start = selection.last - latest_week;
  const bool has_week = selection.first < week_start;
  const Grouping grouping =
      std::ranges::max(attributes) <= Attribute::node ? &CohortNumbers::by_machine : &CohortNumbers::by_place;
  const std::vector<Cohort> cohorts = group_into_cohorts(selection, grouping, week_start);
  std::vector<JudgedPlace> places;
  for (const Attribute attribute : attributes) list_places(cohorts, attribute, places);

  const auto compared = static_cast<double>(
      std::ranges::count_if(places, [](const JudgedPlace& place) { return !place.rated.cohorts.empty(); }));
  std::vector<Pools> periods;
  periods.emplace_back(cohorts, attributes, std::nullopt, compared, has_week ? 4 : 2);
  if (has_week) periods.emplace_back(cohorts, attributes, week_start, compared, 4);
  for (JudgedPlace& place : places) compare_with_pool(periods, place);
  clear_companions_of_faults(periods, places);
  clear_companions_of_clusters(periods.front(), places);
  gather_jobs_of_accused(selection, grouping, places);
  for (JudgedPlace& place : places) decide_health(selection, place);
  mark_nodes_with_most_hits(selection, places);
  mark_nodes_declared_down(selection, places);

  std::vector<PlaceRecord> records;
  records.reserve(places.size());
  for (JudgedPlace& place : places) records.push_back(std::move(place.record));
  sort_worst_first(records);
  return records;
}

std::vector<PlaceRecord> judge_images(const Selection& selection) {
  const std::vector<Attribute> attributes(logged_attributes.begin(), logged_attributes.end());
  std::vector<PlaceRecord> records = judge_places(selection, attributes);
  const std::optional<Selection> sample = sample_by_logs(selection);
  if (!sample) return records;

  std::map<std::pair<Attribute, std::string>, PlaceRecord> sampled;
  for (const PlaceRecord& record : judge_places(*sample, attributes))
    sampled[{record.attribute, record.name}] = record;
  for (PlaceRecord& record : records) {
    PlaceRecord& fair = sampled[{record.attribute, record.name}];
    record.is_rated = record.is_rated && is_nearly_all(fair.jobs, record.jobs);
    record.rate = fair.rate;
    record.health = fair.health;
    record.comparison = std::move(fair.comparison);
    record.findings = std::move(fair.findings);
    record.cluster = std::move(fair.cluster);
  }
  sort_worst_first(records);
  return records;
}

}  // namespace redherring
