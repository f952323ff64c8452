/// What failures have cost, in all, over time and by problem. Totals count a job once, under its gravest
/// verdict. A problem counts every job that it hit, so the costs of problems may add up to more.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "history/counts/selection.hpp"
#include "model/history.hpp"

namespace redherring {

/// How often each signature comes, the most first.
std::vector<Tally> tally_signatures(const std::vector<Interned>& signatures);
std::vector<Tally> tally_signatures(const std::vector<SelectedHit>& hits);

/// The first hit of each signature in each job. Those of a job must lie together.
std::vector<SelectedHit> once_for_each_signature(const std::vector<SelectedHit>& hits);

/// The first hit of each job that was lost to flakes alone.
std::vector<SelectedHit> flaky_jobs(const Selection& selection);

/// Whether it is not known how long a job with hits ran. No job takes no time.
inline bool is_untimed(const CountedJob& job) {
  return job.diagnosis->duration == Duration();
}

/// The runner time of some failed jobs, as far as it is known.
struct KnownTime {
  Duration time{};
  std::int64_t timed = 0;
  std::int64_t untimed = 0;

  KnownTime& operator+=(const KnownTime& other);
  /// To rank by, never to show: each untimed job counts as the mean of the others or, without any, of `all`.
  [[nodiscard]] Duration estimate(const KnownTime& all) const;
};

struct PeriodTotals {
  std::int64_t jobs = 0;
  /// Of the jobs that have hits. `passed` counts those that recovered from all that are selected.
  std::array<std::int64_t, Names<Verdict>::words.size()> by_verdict{};
  std::int64_t failed = 0;
  Duration time_lost{};  ///< To flakes, as are the next two.
  std::int64_t reruns = 0;
  std::vector<Tally> signatures;  ///< A job counts for that of its first hit.
  std::int64_t untimed = 0;       ///< The flakes that `time_lost` leaves out.

  [[nodiscard]] std::int64_t count(Verdict verdict) const {
    return by_verdict.at(static_cast<std::size_t>(verdict));
  }
};

PeriodTotals add_up(const Selection& selection);

/// Equal stretches of time, one after another.
struct Buckets {
  Time start;
  Duration width{};
  std::int64_t count = 0;

  /// Empty for a time outside them.
  [[nodiscard]] std::optional<std::size_t> index_of(Time time) const {
    if (time < start || time >= start + width * count) return std::nullopt;
    return (time - start) / width;
  }
};

std::vector<PeriodTotals> add_up(const Selection& selection, const Buckets& buckets);

enum class Novelty { first_hit, back };

template <>
struct Names<Novelty> {
  static constexpr std::array words{"new", "back"};
};

struct ProblemCost {
  std::int64_t id = 0;
  CountedJobs hits;            ///< The jobs that it hit.
  std::int64_t recovered = 0;  ///< Those of them that recovered from it.
  const CountedJob* latest = nullptr;
  Verdict verdict = Verdict::unknown;  ///< In the latest.
  Time first_seen = Time::max();
  Duration time_lost{};
  std::int64_t reruns = 0;
  std::int64_t untimed = 0;        ///< The failed jobs that `time_lost` leaves out.
  std::optional<Novelty> novelty;  ///< Only after `note_novelty`.
};

enum class ProblemOrder { hits, cost, last_seen };

template <>
struct Names<ProblemOrder> {
  static constexpr std::array words{"hits", "cost", "last_seen"};
};

/// `cost` is KnownTime::estimate.
std::vector<ProblemCost> rank_problems(const Selection& selection, ProblemOrder order);

/// Notes which problems first struck in their period, and which are back: regressed, or after 14 quiet days.
/// One without hits is neither.
void note_novelty(const Census& census, std::span<ProblemCost> problems);

}  // namespace redherring
