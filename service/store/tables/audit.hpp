/// The audit log: every action with its reason. A write to GitHub is stored before it is tried.
#pragma once

#include <vector>

#include "model/action.hpp"
#include "model/job.hpp"
#include "store/engine/connection.hpp"

namespace redherring {

/// Returns its id.
std::int64_t save_action(Connection& db, const Repository& repository, const Action& action, Time now);
void set_outcome(Connection& db, std::int64_t action_id, ActionOutcome outcome,
                 const std::string& error = "");

/// The latest with the kind, number and subject of `like`.
std::optional<Action> last_action(Connection& db, const Repository& repository, const Action& like);

/// The latest for each subject, the oldest first.
std::vector<Action> last_actions(Connection& db, const Repository& repository, ActionKind kind,
                                 std::int64_t number);

/// The bodies of the re-runs since a time, which tell what each counts against. Those of a dry run are among
/// them only where `with_rehearsed` is set.
std::vector<std::string> reruns_since(Connection& db, const Repository& repository, Time since,
                                      bool with_rehearsed);

/// An empty field allows all.
struct ActionFilter {
  std::string repository;
  std::optional<std::int64_t> problem_id;
  std::optional<Time> since;
  std::optional<Time> until;           ///< Exclusive.
  std::optional<std::int64_t> before;  ///< An action's id.
};

/// The newest first.
std::vector<Action> list_actions(Connection& db, const ActionFilter& filter, std::int64_t limit);

}  // namespace redherring
