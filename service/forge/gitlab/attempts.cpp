#include "forge/gitlab/attempts.hpp"

#include <map>
#include <utility>

namespace redherring {
namespace {

bool was_running(const Build& build, bool is_retry, Time time) {
  // A retry is under way from its creation. Any other job may be waiting for a stage that never comes.
  const bool has_begun = is_retry || (build.job.started_at && build.job.started_at <= time);
  return has_begun && (build.is_under_way || build.finished_at > time);
}

}  // namespace

std::int64_t number_attempts(std::vector<Build>& builds) {
  std::ranges::sort(builds, {}, &Build::id);
  std::vector<Time> starts;  // Of each attempt after the first.
  std::vector<bool> is_retry(builds.size());
  const auto attempt_of = [&](std::size_t index) -> std::int64_t {
    const Build& build = builds[index];
    if (is_retry[index]) return build.job.attempt;
    const Time began = build.job.started_at.value_or(build.finished_at.value_or(Time()));
    return 1 + std::ranges::count_if(starts, [&](Time start) { return start < began; });
  };

  std::map<std::string, std::size_t> latest;  // By name.
  for (std::size_t index = 0; index < builds.size(); ++index) {
    Job& job = builds[index].job;
    const auto [entry, is_first] = latest.try_emplace(job.name, index);
    if (is_first) continue;
    const std::size_t repeated = std::exchange(entry->second, index);
    const Time now = job.created_at.value_or(Time());
    bool is_idle = true;
    for (std::size_t other = 0; other < index && is_idle; ++other)
      is_idle = !was_running(builds[other], is_retry[other], now);
    if (is_idle || attempt_of(repeated) > std::ssize(starts)) starts.push_back(now);
    is_retry[index] = true;
    job.attempt = 1 + std::ssize(starts);
  }
  for (std::size_t index = 0; index < builds.size(); ++index) builds[index].job.attempt = attempt_of(index);
  return 1 + std::ssize(starts);
}

}  // namespace redherring
