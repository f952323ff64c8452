#include "history/counts/coverage.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

namespace redherring {
namespace {

constexpr std::chrono::days longest_pause(14);

/// When the first and the last job of each day ended, in order.
std::vector<Time> first_and_last_of_each_day(const CountedJobs& jobs) {
  boost::unordered_flat_map<std::int64_t, std::pair<Time, Time>> days;
  for (const CountedJob* job : jobs) {
    const Time at = job->finished_at;
    auto& [first, last] =
        days.try_emplace(at.time_since_epoch() / std::chrono::days(1), at, at).first->second;
    first = std::min(first, at);
    last = std::max(last, at);
  }
  std::vector<Time> times;
  for (const auto& [day, span] : days) times.insert(times.end(), {span.first, span.second});
  std::ranges::sort(times);
  return times;
}

}  // namespace

bool has_history(const Census& census, JobFilter filter, Time since, Time until) {
  filter.since = since - longest_pause;
  filter.until = until + longest_pause;
  const std::vector<Time> times = first_and_last_of_each_day(select(census, filter).jobs);
  Duration covered{};
  for (std::size_t index = 1; index < times.size(); ++index) {
    if (times[index] - times[index - 1] <= longest_pause)
      covered += std::max(std::min(times[index], until) - std::max(times[index - 1], since), Duration());
  }
  return since < until && covered * 10 >= (until - since) * 9;
}

}  // namespace redherring
