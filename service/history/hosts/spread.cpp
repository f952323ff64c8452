#include "history/hosts/spread.hpp"

#include <algorithm>

#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>

#include "history/hosts/sample.hpp"

namespace redherring {
namespace {

class ShareCounter {
 public:
  void add_hit(const PlaceName& key) {
    if (!key.name->empty()) ++counts_[key].hits;
  }

  void add_places(const Selection& selection, const std::vector<Cohort>& cohorts, Attribute attribute) {
    for (const CountedJob* job : selection.diagnosed) {
      for (const Interned name : charged_at(*job->place, attribute)) add_hit({*job->place, attribute, name});
    }
    for (const Cohort& cohort : cohorts) {
      for (const Interned name : names_at(*cohort.place, attribute))
        add_jobs({*cohort.place, attribute, name}, cohort.jobs, cohort.is_rated(attribute));
    }
  }

  /// The same names, with no counts.
  [[nodiscard]] ShareCounter emptied() const {
    ShareCounter copy;
    for (const auto& [name, count] : counts_) copy.counts_[name] = {};
    return copy;
  }

  /// Call once all hits are added.
  void add_jobs(const PlaceName& key, std::int64_t jobs, bool is_rated = true) {
    const auto found = counts_.find(key);
    if (found == counts_.end()) return;
    found->second.jobs += jobs;
    found->second.rated_jobs += is_rated ? jobs : 0;
  }

  /// `sample` has the same names.
  [[nodiscard]] std::vector<Share> shares(const ShareCounter* sample = nullptr) const {
    std::vector<Share> all;
    for (const auto& [key, count] : counts_) {
      Share& share =
          all.emplace_back(Share{.name = *key.name, .hits = count.hits, .cluster_name = key.cluster_name()});
      const Count& fair = sample != nullptr ? sample->counts_.at(key) : count;
      if (count.has_rate() && is_nearly_all(fair.jobs, count.jobs)) {
        share.jobs = count.jobs;
      } else if (fair.has_rate()) {
        share.sample = {fair.hits, fair.jobs};
      }
    }
    std::ranges::sort(
        all, {}, [](const Share& share) { return std::pair(-share.hits, std::string_view(share.name)); });
    return all;
  }

 private:
  struct Count {
    std::int64_t hits = 0;
    std::int64_t jobs = 0;
    std::int64_t rated_jobs = 0;

    [[nodiscard]] bool has_rate() const { return is_nearly_all(rated_jobs, jobs); }
  };

  boost::unordered_flat_map<PlaceName, Count> counts_;
};

}  // namespace

HitLocations locate_hits(const Selection& selection) {
  const std::vector<Cohort> cohorts = group_into_cohorts(selection);
  const auto by_kind = [&](const auto& name_of_kind) {
    ShareCounter counter;
    for (const CountedJob* job : selection.diagnosed)
      counter.add_hit(PlaceName(std::invoke(name_of_kind, *job->kind)));
    for (const Cohort& cohort : cohorts)
      counter.add_jobs(PlaceName(std::invoke(name_of_kind, *cohort.kind)), cohort.jobs);
    return counter.shares();
  };
  ShareCounter branches;
  for (const CountedJob* job : selection.diagnosed) branches.add_hit(PlaceName(job->branch));
  for (const CountedJob* job : selection.jobs) branches.add_jobs(PlaceName(job->branch), 1);

  HitLocations where{.repositories = by_kind([&](const JobKind& kind) {
                       return &selection.census.repositories.at(kind.repository_id).name;
                     }),
                     .workflows = by_kind(&JobKind::workflow),
                     .branches = branches.shares(),
                     .job_names = by_kind(&JobKind::name)};
  const std::optional<Selection> sample = sample_by_logs(selection);
  const std::vector<Cohort> sampled_cohorts = sample ? group_into_cohorts(*sample) : std::vector<Cohort>();
  for (const Attribute attribute : all_attributes) {
    ShareCounter counter;
    counter.add_places(selection, cohorts, attribute);
    if (sample && std::ranges::count(logged_attributes, attribute) > 0) {
      ShareCounter fair = counter.emptied();
      fair.add_places(*sample, sampled_cohorts, attribute);
      where.places[attribute] = counter.shares(&fair);
    } else {
      where.places[attribute] = counter.shares();
    }
  }
  return where;
}

std::optional<ImageOnset> find_image_onset(const Selection& selection) {
  constexpr std::size_t min_hits = 3;
  constexpr std::chrono::days max_gap(14);
  if (selection.diagnosed.size() < min_hits) return std::nullopt;
  const CountedJob& first = *std::ranges::min(selection.diagnosed, {}, order_of);
  const JobPlace& place = *first.place;
  if (place.version->empty()) return std::nullopt;

  // Versions are ordered by when each was first seen.
  boost::unordered_flat_map<Interned, Time> arrivals;
  for (const CountedJob* job : selection.jobs) {
    if (job->place->image != place.image || job->place->version->empty()) continue;
    Time& arrival = arrivals.try_emplace(job->place->version, job->finished_at).first->second;
    arrival = std::min(arrival, job->finished_at);
  }
  const Time arrival = arrivals.at(place.version);
  const auto is_on_older = [&](const CountedJob* job) {
    return job->place->image == place.image && !job->place->version->empty() &&
           arrivals.at(job->place->version) < arrival;
  };
  boost::unordered_flat_set<const JobKind*> kinds;
  Time last_hit = first.finished_at;
  for (const CountedJob* job : selection.diagnosed) {
    if (is_on_older(job)) return std::nullopt;
    kinds.insert(job->kind);
    last_hit = std::max(last_hit, job->finished_at);
  }

  const CountedJob* previous = nullptr;
  double before = 0;
  double between = 0;
  double during = 0;
  for (const CountedJob* job : selection.jobs) {
    const Time at = job->finished_at;
    if (at < arrival && arrival - at <= max_gap && (previous == nullptr || at > previous->finished_at) &&
        is_on_older(job))
      previous = job;
    if (at <= last_hit && kinds.contains(job->kind))
      ++(at < arrival ? before : at < first.finished_at ? between : during);
  }
  // At its rate it would have struck before the version came, and would not have waited long after.
  const double rate = static_cast<double>(selection.diagnosed.size()) / during;
  if (previous == nullptr || before * rate < 3 || between * rate > 3) return std::nullopt;
  const std::size_t prefix = place.image->size() + 1;
  return ImageOnset{*place.image, place.version->substr(prefix), previous->place->version->substr(prefix),
                    first.finished_at};
}

}  // namespace redherring
