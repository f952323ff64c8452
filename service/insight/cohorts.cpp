#include "insight/cohorts.hpp"

#include <algorithm>
#include <map>

#include <boost/unordered/unordered_flat_map.hpp>

#include "log/hosts.hpp"

namespace redherring {
namespace {

/// Jobs are comparable if they are of one kind. Where a workflow's jobs mostly have no name, or each its
/// own, names tell nothing and are left out.
void assign_strata(std::vector<Cohort>& cohorts) {
  boost::unordered_flat_map<const JobKind*, std::int64_t> jobs_of_kind;
  for (const Cohort& cohort : cohorts) jobs_of_kind[cohort.kind] += cohort.jobs;
  const auto nameless = [](JobKind kind) {
    kind.name = nullptr;
    return kind;
  };
  std::map<JobKind, std::int64_t> lead_of_named;
  for (const auto& [kind, jobs] : jobs_of_kind)
    lead_of_named[nameless(*kind)] += kind->name->empty() || jobs == 1 ? -jobs : jobs;

  std::map<JobKind, std::size_t> strata;
  for (Cohort& cohort : cohorts) {
    const JobKind key = lead_of_named[nameless(*cohort.kind)] > 0 ? *cohort.kind : nameless(*cohort.kind);
    cohort.stratum = strata.try_emplace(key, strata.size()).first->second;
  }
}

void mark_rated(std::vector<Cohort>& cohorts, Attribute attribute) {
  struct Passes {
    std::int64_t named = 0;
    std::int64_t all = 0;
  };
  std::vector<Passes> passes(cohorts.size());
  for (const Cohort& cohort : cohorts) {
    const std::int64_t passed = cohort.jobs - std::ssize(cohort.hits);
    passes[cohort.stratum].all += passed;
    if (!names_at(*cohort.place, attribute).empty()) passes[cohort.stratum].named += passed;
  }
  for (Cohort& cohort : cohorts) {
    const JobPlace& place = *cohort.place;
    if (names_at(place, attribute).empty()) continue;
    bool is_rated = is_nearly_all(passes[cohort.stratum].named, passes[cohort.stratum].all);
    // Every job tells its runner's name. GitHub's machines share theirs.
    if (attribute == Attribute::host)
      is_rated = !place.is_hosted && (is_rated || is_reusable_runner(*place.runner));
    cohort.rated.at(static_cast<std::size_t>(attribute)) = is_rated;
  }
}

}  // namespace

std::span<const Interned> names_at(const JobPlace& place, Attribute attribute) {
  if (attribute == Attribute::node) return place.nodes;
  const Interned& name = attribute == Attribute::host      ? place.host
                         : attribute == Attribute::image   ? place.image
                         : attribute == Attribute::version ? place.version
                                                           : place.region;
  return {&name, name->empty() ? 0U : 1U};
}

std::vector<Cohort> group_into_cohorts(const Selection& selection, Time recent_since) {
  std::vector<Cohort> cohorts;
  boost::unordered_flat_map<std::pair<const JobKind*, const JobPlace*>, std::size_t> indices;
  for (const CountedJob* job : selection.jobs) {
    const auto [entry, is_new] = indices.try_emplace({job->kind, job->place}, cohorts.size());
    Cohort& cohort = is_new ? cohorts.emplace_back(Cohort{job->kind, job->place}) : cohorts[entry->second];
    ++cohort.jobs;
    cohort.recent_jobs += job->finished_at >= recent_since ? 1 : 0;
    cohort.last_seen = std::max(cohort.last_seen, job->finished_at);
    if (job->hit != nullptr) cohort.hits.push_back(job);
  }
  assign_strata(cohorts);
  for (const Attribute attribute : all_attributes) mark_rated(cohorts, attribute);
  return cohorts;
}

}  // namespace redherring
