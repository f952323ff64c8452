/// The jobs and hits of a census that a filter allows.
#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "model/census.hpp"

namespace redherring {

/// Which jobs count. An empty field allows all.
struct JobFilter {
  std::optional<std::int64_t> repository_id;
  std::optional<Time> since;
  std::optional<Time> until;  ///< Exclusive.
  std::string workflow;       ///< Its name, or its file's.
  std::string job;            ///< Its name in the matrix.
  std::string branch;
  std::string host;
  std::string node;  ///< Its key. A failed job whose log blames another node has no hit here.
  std::optional<std::string> cluster;  ///< An empty one allows the jobs that name none.
  // The rest narrows only the failed jobs and their hits.
  std::optional<Verdict> job_verdict;  ///< That of the job's gravest hit.
  std::optional<Verdict> hit_verdict;
  std::string signature;
  std::optional<std::set<std::int64_t>> problems;
  bool with_recovered = true;  ///< Whether a hit counts that passed when it was tried again within its job.
};

using CountedJobs = std::vector<const CountedJob*>;

struct SelectedHit {
  const CountedJob* job = nullptr;
  const CountedHit* hit = nullptr;
};

/// A part of a census, which must outlive it.
struct Selection {
  const Census& census;
  CountedJobs jobs;
  CountedJobs diagnosed;          ///< Each job that has one of `hits`, once.
  std::vector<SelectedHit> hits;  ///< Those of a job lie together, the gravest first.
  Time first = Time::max();       ///< When the first of the jobs ended.
  Time last = Time::min();

  [[nodiscard]] Verdict verdict_of(const CountedJob& job) const { return census.verdict_of(*job.diagnosis); }
  /// One for each of `diagnosed`.
  [[nodiscard]] std::vector<SelectedHit> first_hits() const;
};

using JobPredicate = std::function<bool(const CountedJob&)>;

/// Whether the filter allows a job, whatever its hits. Both arguments must outlive it.
JobPredicate allowed_by(const Census& census, const JobFilter& filter);

Selection select(const Census& census, const JobFilter& filter);
/// The same failed jobs and hits, in less time, and no `jobs`.
Selection select_hits(const Census& census, const JobFilter& filter);

/// A place among failed jobs that new ones do not move.
using JobOrder = std::pair<Time, std::int64_t>;

inline JobOrder order_of(const CountedJob* job) {
  return {job->finished_at, job->diagnosis->key};
}

}  // namespace redherring
