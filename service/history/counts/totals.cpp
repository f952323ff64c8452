#include "history/counts/totals.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>

namespace redherring {
namespace {

constexpr std::chrono::days absence_before_return(14);

/// Counts the attempts that a hit ended and another followed: once, however many of their jobs were hit.
class RerunCounter {
 public:
  explicit RerunCounter(const Census& census) {
    for (const auto& block : census.blocks) {
      for (const auto& [run, attempt] : block->last_attempts)
        last_attempts_[run] = std::max(last_attempts_[run], attempt);
    }
  }

  [[nodiscard]] std::int64_t count(const CountedJobs& hits) const {
    boost::unordered_flat_set<std::pair<std::int64_t, std::int64_t>> attempts;
    for (const CountedJob* job : hits) {
      const auto last = last_attempts_.find(job->diagnosis->run_id);
      if (last != last_attempts_.end() && last->second > job->diagnosis->attempt)
        attempts.emplace(last->first, job->diagnosis->attempt);
    }
    return std::ssize(attempts);
  }

 private:
  boost::unordered_flat_map<std::int64_t, std::int64_t> last_attempts_;
};

/// A job that recovered from every selected hit did not fail on them, whatever else it failed on.
Verdict counted_verdict(const Selection& selection, const SelectedHit& first) {
  return first.hit->has_recovered ? Verdict::passed : selection.verdict_of(*first.job);
}

void add_up_hits(const Selection& selection, const RerunCounter& reruns, PeriodTotals& totals) {
  for (const SelectedHit& first : selection.first_hits())
    ++totals.by_verdict.at(static_cast<std::size_t>(counted_verdict(selection, first)));
  totals.failed = std::ssize(selection.diagnosed) - totals.count(Verdict::passed);
  const std::vector<SelectedHit> flakes = flaky_jobs(selection);
  CountedJobs jobs;
  for (const SelectedHit& flake : flakes) {
    totals.time_lost += flake.job->diagnosis->duration;
    totals.untimed += is_untimed(*flake.job) ? 1 : 0;
    jobs.push_back(flake.job);
  }
  totals.reruns = reruns.count(jobs);
  totals.signatures = tally_signatures(flakes);
}

KnownTime known_time_of(const ProblemCost& problem) {
  return {problem.time_lost, std::ssize(problem.hits) - problem.recovered - problem.untimed, problem.untimed};
}

}  // namespace

KnownTime& KnownTime::operator+=(const KnownTime& other) {
  time += other.time;
  timed += other.timed;
  untimed += other.untimed;
  return *this;
}

Duration KnownTime::estimate(const KnownTime& all) const {
  const KnownTime& sample = timed > 0 ? *this : all;
  return time + (sample.timed > 0 ? sample.time / sample.timed * untimed : Duration());
}

std::vector<Tally> tally_signatures(const std::vector<SelectedHit>& hits) {
  std::vector<Interned> signatures(hits.size());
  std::ranges::transform(hits, signatures.begin(),
                         [](const SelectedHit& each) { return each.hit->signature; });
  return tally_signatures(signatures);
}

std::vector<Tally> tally_signatures(const std::vector<Interned>& signatures) {
  boost::unordered_flat_map<Interned, std::int64_t> counts;
  for (const Interned signature : signatures) ++counts[signature];
  std::vector<Tally> tallies;
  for (const auto& [signature, count] : counts) {
    if (!signature->empty()) tallies.push_back({*signature, count});
  }
  std::ranges::sort(tallies, {},
                    [](const Tally& tally) { return std::pair(-tally.hits, std::string_view(tally.name)); });
  return tallies;
}

std::vector<SelectedHit> once_for_each_signature(const std::vector<SelectedHit>& hits) {
  boost::unordered_flat_map<Interned, const CountedJob*> last_jobs;
  std::vector<SelectedHit> firsts;
  for (const SelectedHit& each : hits) {
    if (std::exchange(last_jobs[each.hit->signature], each.job) != each.job) firsts.push_back(each);
  }
  return firsts;
}

std::vector<SelectedHit> flaky_jobs(const Selection& selection) {
  std::vector<SelectedHit> hits = selection.first_hits();
  std::erase_if(hits,
                [&](const SelectedHit& each) { return counted_verdict(selection, each) != Verdict::flake; });
  return hits;
}

PeriodTotals add_up(const Selection& selection) {
  PeriodTotals totals{.jobs = std::ssize(selection.jobs)};
  add_up_hits(selection, RerunCounter(selection.census), totals);
  return totals;
}

std::vector<PeriodTotals> add_up(const Selection& selection, const Buckets& buckets) {
  std::vector<PeriodTotals> totals(static_cast<std::size_t>(buckets.count));
  std::vector<Selection> parts(totals.size(), Selection{selection.census});
  for (const CountedJob* job : selection.jobs) {
    if (const auto index = buckets.index_of(job->finished_at)) ++totals[*index].jobs;
  }
  for (const SelectedHit& first : selection.first_hits()) {
    const auto index = buckets.index_of(first.job->finished_at);
    if (!index) continue;
    parts[*index].diagnosed.push_back(first.job);
    parts[*index].hits.push_back(first);
  }
  const RerunCounter reruns(selection.census);
  for (std::size_t index = 0; index < totals.size(); ++index)
    add_up_hits(parts[index], reruns, totals[index]);
  return totals;
}

std::vector<ProblemCost> rank_problems(const Selection& selection, ProblemOrder order) {
  std::vector<ProblemCost> problems;
  boost::unordered_flat_map<std::int64_t, std::size_t> indices;
  boost::unordered_flat_map<std::int64_t, CountedJobs> failed_jobs;
  for (const auto& [job, hit] : selection.hits) {
    const auto [entry, is_new] = indices.try_emplace(hit->problem_id, problems.size());
    ProblemCost& problem = is_new ? problems.emplace_back(ProblemCost{.id = entry->first, .latest = job})
                                  : problems[entry->second];
    problem.hits.push_back(job);
    problem.latest = std::ranges::max(problem.latest, job, {}, order_of);
    if (problem.latest == job) problem.verdict = selection.census.verdict_of(*hit);
    problem.first_seen = std::min(problem.first_seen, job->finished_at);
    if (hit->has_recovered) {
      ++problem.recovered;
    } else {
      problem.time_lost += job->diagnosis->duration;
      problem.untimed += is_untimed(*job) ? 1 : 0;
      failed_jobs[hit->problem_id].push_back(job);
    }
  }
  const RerunCounter reruns(selection.census);
  KnownTime all;
  for (ProblemCost& problem : problems) {
    problem.reruns = reruns.count(failed_jobs[problem.id]);
    all += known_time_of(problem);
  }
  std::ranges::sort(problems, std::greater(), [&](const ProblemCost& problem) {
    return std::tuple(order == ProblemOrder::cost ? known_time_of(problem).estimate(all) : Duration(),
                      order == ProblemOrder::last_seen ? problem.latest->finished_at : Time(),
                      problem.hits.size(), problem.id);
  });
  return problems;
}

void note_novelty(const Census& census, std::span<ProblemCost> problems) {
  boost::unordered_flat_map<std::int64_t, ProblemCost*> by_id;
  for (ProblemCost& problem : problems) {
    if (problem.hits.empty()) continue;
    by_id.emplace(problem.id, &problem);
    problem.novelty = Novelty::first_hit;
  }
  for (const auto& [job, hit] : select_hits(census, {}).hits) {
    const auto found = by_id.find(hit->problem_id);
    if (found == by_id.end()) continue;
    ProblemCost& problem = *found->second;
    if (const Duration earlier = problem.first_seen - job->finished_at;
        earlier > Duration() && problem.novelty)
      problem.novelty = earlier >= absence_before_return ? std::optional(Novelty::back) : std::nullopt;
  }
  for (const std::int64_t id : census.regressed_problems) {
    if (const auto found = by_id.find(id); found != by_id.end()) found->second->novelty = Novelty::back;
  }
}

}  // namespace redherring
