/// How often and where one problem has struck, as a comment or an issue tells it.
#pragma once

#include "model/history.hpp"
#include "store/engine/connection.hpp"

namespace redherring {

/// Where a repository watches only some, jobs that passed before that was known were all counted.
/// So only the workflows count that are known to be watched.
enum class Workflows { all, some };

/// The hits of the other hosts count as having none.
enum class NamedHosts { all, not_of_mirrors };

/// The problem's history from `since` up to and including `until`, in its own repository alone.
ProblemHistory load_problem_history(Connection& db, const Problem& problem, Time since, Time until,
                                    Workflows workflows, NamedHosts named);

}  // namespace redherring
