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
    effect::PutPullRequestComment put{snapshot.comment_id, may_post};
    if (!may_post && !has_started) {
      // `report` may have posted one that its database has forgotten.
      const std::optional<Comment>& found = snapshot.facts[ask::OwnCommentOn{
          .number = pull_request.number, .markers = {std::string(comment_marker)}}];
      if (!found) return plan;
      put = {found->id, may_post, found->body};
    }

    action.body = render_comment(snapshot.content);
    action.reason = has_started || !may_post
                        ? "its advice has changed"
                        : snapshot.forge_name + "'s page does not tell what is known of a failure";
    add_if_due(plan, snapshot, {put, action});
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
