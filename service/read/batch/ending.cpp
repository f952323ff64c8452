#include "read/batch/ending.hpp"

#include <algorithm>
#include <csignal>

#include <fmt/core.h>

#include "read/output/hosts.hpp"

namespace redherring {
namespace {

constexpr std::int64_t shell_signal_base = 128;
constexpr std::int64_t pbs_signal_base = 256;

/// PBS has no states. Its exit status is negative, or a signal's, where it stopped the job.
std::optional<BatchState> state_by_pbs_status(const BatchJob& job) {
  const std::int64_t status = job.exit_code.value_or(0);
  if (status >= 0 && !job.signal) return std::nullopt;
  if (status == -29 || status == -28 || (job.limit_seconds && job.seconds >= job.limit_seconds))
    return BatchState::time_limit;
  if (status == -27 || status == -26 ||
      (job.limit_memory_bytes && job.memory_bytes >= job.limit_memory_bytes))
    return BatchState::out_of_memory;
  if (status == -14) return BatchState::node_failure;
  return job.signal == SIGTERM ? std::optional(BatchState::cancelled) : std::nullopt;
}

}  // namespace

Statement settle_ending(Statement reports, const Statement& stop,
                        std::optional<std::int64_t> given_exit_code) {
  BatchJob& job = reports.job;
  // A report of success may be about another job, which this one submitted.
  const bool shows_failure =
      job.exit_code.value_or(0) != 0 || job.signal || job.state > BatchState::completed;
  if (given_exit_code && !shows_failure && (*given_exit_code != 0 || !job.exit_code)) {
    job.exit_code = given_exit_code;
    job.state = *given_exit_code == 0 ? job.state : std::nullopt;
    reports.ending = {0, fmt::format("The exit code was {}.", *given_exit_code)};
  }
  // The scheduler stopped only a launch, if it calls the job completed.
  if (job.state != BatchState::completed && stop.job.state && stop.job.state >= job.state) {
    job.state = stop.job.state;
    // The report may name the node that failed, where the output names only the one that told of it.
    if (std::ranges::count(find_hosts(reports.ending.text), HostRole::down, &NamedHost::role) == 0)
      reports.ending = stop.ending;
  }
  if (reports.scheduler == Scheduler::pbs) {
    if (job.exit_code > pbs_signal_base) job.signal = *job.exit_code - pbs_signal_base;
    if (!job.state) job.state = state_by_pbs_status(job);
  }
  if (!job.state && job.exit_code)
    job.state = *job.exit_code == 0 && !job.signal ? BatchState::completed : BatchState::failed;
  return reports;
}

std::optional<std::int64_t> shell_exit_code(const BatchJob& job) {
  if (job.state == BatchState::completed) return 0;
  if (job.exit_code.value_or(0) != 0 && job.exit_code < pbs_signal_base) return job.exit_code;
  if (job.signal) return shell_signal_base + *job.signal;
  return job.exit_code != 0 ? job.exit_code : std::nullopt;
}

}  // namespace redherring
