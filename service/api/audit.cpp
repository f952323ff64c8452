#include "store/tables/audit.hpp"

#include "api/encode.hpp"
#include "api/handlers.hpp"

namespace redherring {

Response get_audit(const Services& services, const Request& request) {
  Query query(request);
  const ActionFilter filter{query.repository(), query.number("problem", "a problem's id"),
                            query.time("since"), query.time("until"),
                            query.number("cursor", Query::expected_cursor)};
  const std::int64_t limit = query.limit();
  query.finish();

  // One more than was asked for shows whether another page follows.
  std::vector<Action> actions =
      services.database.read([&](Connection& db) { return list_actions(db, filter, limit + 1); });
  const bool has_more = std::ssize(actions) > limit;
  if (has_more) actions.pop_back();
  const auto encode_action = [](const Action& action) {
    return Json{{"id", action.id},
                {"at", format_time(action.at)},
                {"repo", action.repository},
                {"action", name_of(action.kind)},
                {"number", action.number != 0 ? Json(own_run_id(action.number)) : Json()},
                {"body", or_null(action.body)},
                {"reason", or_null(action.reason)},
                {"actor", or_null(action.actor)},
                {"outcome", name_of(action.outcome)},
                {"error", or_null(action.error)},
                {"problem", or_null(action.problem_id)}};
  };
  return json_response({{"audit", encode_each(actions, encode_action)},
                        {"next", or_null(has_more ? std::to_string(actions.back().id) : "")}});
}

}  // namespace redherring
