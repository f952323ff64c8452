#include "store/tables/audit.hpp"

#include <limits>

#include "util/text.hpp"

namespace redherring {
namespace {

std::vector<Action> select_actions(Connection& db, const std::string& condition,
                                   const Parameters& parameters) {
  return db.all(R"(SELECT w.action, w.number, w.subject, w.body, w.reason, w.actor, w.problem_id, w.outcome,
                          w.error, w.id, w.created_at, r.name
                   FROM writes w JOIN repositories r ON r.id = w.repository_id WHERE )" +
                    condition,
                parameters, [](Row& row) {
                  return Action{from_name<ActionKind>(row.text()).value_or(ActionKind::comment),
                                row.integer(),
                                row.text(),
                                row.text(),
                                row.text(),
                                row.text(),
                                row.maybe_integer(),
                                from_name<ActionOutcome>(row.text()).value_or(ActionOutcome::intended),
                                row.text(),
                                row.integer(),
                                row.time(),
                                row.text()};
                });
}

}  // namespace

std::int64_t save_action(Connection& db, const Repository& repository, const Action& action, Time now) {
  return db.integer(R"(INSERT INTO writes (repository_id, action, number, subject, body, reason, actor,
                                           problem_id, outcome, created_at)
                       VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) RETURNING id)",
                    {repository.id, name_of(action.kind), action.number, action.subject, action.body,
                     action.reason, action.actor, action.problem_id, name_of(action.outcome), now});
}

void set_outcome(Connection& db, std::int64_t action_id, ActionOutcome outcome, const std::string& error) {
  db.run("UPDATE writes SET outcome = $2, error = $3 WHERE id = $1", {action_id, name_of(outcome), error});
}

std::optional<Action> last_action(Connection& db, const Repository& repository, const Action& like) {
  const std::vector<Action> found =
      select_actions(db,
                     "w.repository_id = $1 AND w.action = $2 AND w.number = $3 AND w.subject = $4 ORDER BY "
                     "w.id DESC LIMIT 1",
                     {repository.id, name_of(like.kind), like.number, like.subject});
  return found.empty() ? std::nullopt : std::optional(found.front());
}

std::vector<Action> last_actions(Connection& db, const Repository& repository, ActionKind kind,
                                 std::int64_t number) {
  return select_actions(db, R"(w.id IN (SELECT max(id) FROM writes WHERE repository_id = $1 AND action = $2
                                        AND number = $3 GROUP BY subject) ORDER BY w.id)",
                        {repository.id, name_of(kind), number});
}

std::vector<std::string> reruns_since(Connection& db, const Repository& repository, Time since,
                                      bool with_rehearsed) {
  return db.all(
      R"(SELECT body FROM writes WHERE repository_id = $1 AND action = 'rerun' AND created_at > $2
                   AND outcome IN ('intended', 'done', $3))",
      {repository.id, since, name_of(with_rehearsed ? ActionOutcome::dry_run : ActionOutcome::done)},
      [](Row& row) { return row.text(); });
}

std::vector<Action> list_actions(Connection& db, const ActionFilter& filter, std::int64_t limit) {
  std::string condition = "w.created_at >= $1 AND w.created_at < $2 AND w.id < $3";
  if (!filter.repository.empty()) condition += " AND r.name_key = $5";
  if (filter.problem_id) condition += " AND w.problem_id = $6";
  return select_actions(db, condition + " ORDER BY w.id DESC LIMIT $4",
                        {filter.since.value_or(Time()), filter.until.value_or(Time::max()),
                         filter.before.value_or(std::numeric_limits<std::int64_t>::max()), limit,
                         to_lower(filter.repository), filter.problem_id});
}

}  // namespace redherring
