#include "history/problems/rerun_budget.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace redherring {
namespace {

/// Older releases stored only this.
constexpr std::string_view daily_entry = "Counts against the daily budget.";
constexpr std::string_view fork_entry = "Counts against the daily budget. It is for a fork.";

}  // namespace

int default_pull_request_budget(int daily) {
  return std::max(2, daily / 3);
}

int fork_budget(int daily, std::optional<int> wanted) {
  return std::max(0, std::min(wanted.value_or(daily / 2), daily - 1));
}

std::string budget_entry(const Run& run) {
  if (!run.trigger.from_fork) return fmt::format("{} Branch: {}", daily_entry, run.branch);
  return fmt::format("{} Repository: {}. Branch: {}", fork_entry, run.trigger.head_repository_id.value_or(0),
                     run.branch);
}

std::string exhausted_limit(const RerunBudget& budget, const std::vector<std::string>& spent) {
  const auto count_starting = [&](std::string_view start) {
    return std::ranges::count_if(spent, [&](const std::string& body) { return body.starts_with(start); });
  };
  if (count_starting(daily_entry) >= budget.daily)
    return fmt::format("the daily budget of {} is used up", budget.daily);
  if (budget.forks == 0) return "the daily budget leaves no re-runs for forks";
  if (budget.forks && count_starting(fork_entry) >= *budget.forks)
    return fmt::format("the daily budget of {} that all forks share is used up", *budget.forks);
  if (budget.pull_request && std::ranges::count(spent, budget.entry) >= *budget.pull_request)
    return fmt::format("this pull request's daily budget of {} is used up", *budget.pull_request);
  return {};
}

}  // namespace redherring
