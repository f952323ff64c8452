#include "history/hosts/cohorts.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include <boost/unordered/unordered_flat_map.hpp>

#include "read/runner_names.hpp"

namespace redherring {
namespace {

/// Jobs are comparable if they are of one kind and ran on one cluster. Where a workflow's jobs mostly have no
/// name, or each its own, names tell nothing and are left out.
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

  std::map<JobKind, std::size_t> works;
  boost::unordered_flat_map<const JobKind*, std::size_t> work_of_kind;
  for (const auto& [kind, jobs] : jobs_of_kind) {
    const JobKind key = lead_of_named[nameless(*kind)] > 0 ? *kind : nameless(*kind);
    work_of_kind[kind] = works.try_emplace(key, works.size()).first->second;
  }
  boost::unordered_flat_map<std::pair<std::size_t, Interned>, std::size_t> strata;
  for (Cohort& cohort : cohorts) {
    cohort.work = work_of_kind[cohort.kind];
    cohort.stratum = strata.try_emplace({cohort.work, cohort.place->cluster}, strata.size()).first->second;
  }
}

void mark_rated(std::vector<Cohort>& cohorts) {
  struct Passes {
    std::int64_t all = 0;
    std::array<std::int64_t, all_attributes.size()> named{};
  };
  boost::unordered_flat_map<std::size_t, Passes> by_stratum;
  // By work. A job whose log was not read may have run on any cluster.
  boost::unordered_flat_map<std::size_t, std::int64_t> unplaced;
  for (Cohort& cohort : cohorts) {
    const std::int64_t passed = cohort.jobs - std::ssize(cohort.failures);
    Passes& passes = by_stratum[cohort.stratum];
    const bool is_unplaced = cohort.place->nodes.empty() && cohort.place->cluster->empty();
    (is_unplaced ? unplaced[cohort.work] : passes.all) += passed;
    for (std::size_t index = 0; index < all_attributes.size(); ++index) {
      cohort.rated[index] = !names_at(*cohort.place, all_attributes[index]).empty();
      passes.named[index] += cohort.rated[index] ? passed : 0;
    }
  }
  for (Cohort& cohort : cohorts) {
    const Passes& passes = by_stratum[cohort.stratum];
    for (std::size_t index = 0; index < all_attributes.size(); ++index) {
      if (!cohort.rated[index]) continue;
      const bool is_covered = is_nearly_all(passes.named[index], passes.all + unplaced[cohort.work]);
      // Every job tells its runner's name. GitHub's machines share theirs.
      cohort.rated[index] =
          all_attributes[index] != Attribute::host
              ? is_covered
              : !cohort.place->is_hosted && (is_covered || is_reusable_runner(*cohort.place->runner));
    }
  }
}

}  // namespace

CohortFailure describe_failure(const Census& census, const CountedJob& job) {
  CohortFailure failure{job.finished_at, job.diagnosis->change, job.diagnosis->from_fork,
                        !job.place->nodes.empty(), !job.has_failures()};
  for (const CountedHit& hit : job.diagnosis->hits) {
    Signatures& signatures = blames_infrastructure(census.verdict_of(hit)) ? failure.faults : failure.others;
    if (std::ranges::count(signatures, hit.signature) == 0) signatures.push_back(hit.signature);
  }
  return failure;
}

std::vector<Cohort> group_into_cohorts(const Selection& selection, Grouping grouping, Time recent_since) {
  // The time goes into fetching from memory, so each job touches one small entry and no cohort.
  struct Entry {
    std::uint32_t jobs = 0;
    std::uint32_t recent_jobs = 0;
    Time last_seen = Time::min();
  };
  std::vector<Entry> entries;
  std::vector<std::tuple<Interned, std::uint32_t, const JobKind*, const JobPlace*>> found;
  std::vector<std::pair<std::uint32_t, CohortFailure>> failures;
  for (const CountedJob* job : selection.jobs) {
    const std::uint32_t number = job->cohorts.*grouping;
    if (number >= entries.size()) entries.resize(number + 1);
    Entry& entry = entries[number];
    if (entry.jobs++ == 0) found.emplace_back(job->place->host, number, job->kind, job->place);
    entry.recent_jobs += job->finished_at >= recent_since ? 1 : 0;
    entry.last_seen = std::max(entry.last_seen, job->finished_at);
    if (job->diagnosis != nullptr) failures.emplace_back(number, describe_failure(selection.census, *job));
  }
  // For the same reason, a host's cohorts lie together.
  std::ranges::sort(found);

  std::vector<Cohort> cohorts;
  cohorts.reserve(found.size());
  std::vector<Cohort*> by_number(entries.size());
  for (const auto& [host, number, kind, place] : found) {
    const auto [jobs, recent_jobs, last_seen] = entries[number];
    by_number[number] = &cohorts.emplace_back(Cohort{number, kind, place, jobs, recent_jobs, last_seen});
  }
  for (auto& [number, failure] : failures) by_number[number]->failures.push_back(std::move(failure));
  assign_strata(cohorts);
  mark_rated(cohorts);
  return cohorts;
}

}  // namespace redherring
