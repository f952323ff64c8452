#include "plan/pull_request.hpp"

#include "render/markers.hpp"
#include "render/older_comments.hpp"

namespace redherring {

Plan plan_pull_request(const PullRequestSnapshot& snapshot) {
  return plan_or_ask([&] {
    Plan plan;
    const PullRequest& pull_request = snapshot.pull_request;
    if (!snapshot.settings.comment || pull_request.is_locked) return plan;

    Action action{.kind = ActionKind::comment, .number = pull_request.number};
    const bool has_started = last_like(snapshot.audit, action).has_value();
    const bool may_post = (pull_request.is_open && deserves_comment(snapshot.content.head)) ||
                          !snapshot.content.commands.empty();
    // `report` may have posted one that its database has forgotten.
    const ask::HasOwnComment has_one{.number = pull_request.number, .markers = {std::string(comment_marker)}};
    if (!may_post && !has_started && !snapshot.facts[has_one]) return plan;

    action.body = render_comment(snapshot.content);
    action.reason = has_started || !may_post
                        ? "its advice has changed"
                        : snapshot.forge_name + "'s page does not tell what is known of a failure";
    add_if_due(plan, snapshot, {effect::PutPullRequestComment{snapshot.comment_id, may_post}, action});
    return plan;
  });
}

bool is_comment_outdated(const PullRequestSnapshot& snapshot) {
  const std::optional<Action> last =
      last_like(snapshot.audit, {.kind = ActionKind::comment, .number = snapshot.pull_request.number});
  if (last && was_taken(last, snapshot.is_dry_run) && !advice_marker_in(last->body))
    return !older_comment_still_holds(last->body, snapshot.content);
  return !plan_pull_request(snapshot).steps.empty();
}

}  // namespace redherring
