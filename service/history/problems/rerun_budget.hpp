/// How many re-runs a repository, one pull request and all forks together may have in a day.
///
/// A fork can print a flake's message at will, so forks have a share of their own, which is always less than
/// the whole. A pull request is known by its branch and the repository that holds it, so closing it and
/// opening another gains nothing. What was spent is read from the audit log.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/run.hpp"

namespace redherring {

inline constexpr std::chrono::days rerun_budget_period(1);

/// The limits on one run.
struct RerunBudget {
  int daily = 0;
  std::optional<int> pull_request;  ///< Empty where it is no pull request's.
  std::optional<int> forks;         ///< Empty where it is no fork's.
  std::string entry;                ///< Its `budget_entry`.
};

/// A third of the daily budget, but enough for both re-runs of one run.
int default_pull_request_budget(int daily);
/// What was asked for, or else half of the daily budget. It is never all of it.
int fork_budget(int daily, std::optional<int> wanted);

/// The body of the audit log's entry for a re-run that counts against the budget. It is stored, so its
/// wording must stay.
std::string budget_entry(const Run& run);

/// The limit that forbids another re-run, as a clause, or an empty string. `spent` has the bodies of the
/// period's re-runs.
std::string exhausted_limit(const RerunBudget& budget, const std::vector<std::string>& spent);

}  // namespace redherring
