#include "daemon/report/recall.hpp"

#include <algorithm>
#include <map>

#include "history/problems/rerun_budget.hpp"
#include "render/markers.hpp"
#include "store/tables/audit.hpp"
#include "store/tables/pull_requests.hpp"

namespace redherring {

void recall_reruns(const TaskContext& context, const std::vector<Run>& runs) {
  std::map<std::string, bool> is_self;
  for (const Run& run : runs) {
    const Author& starter = run.started_by;
    if (run.attempt < 2 || !starter.is_bot || run.started_at < context.now() - rerun_budget_period) continue;
    if (!is_self.contains(starter.login)) is_self[starter.login] = context.forge.is_self(starter);
    if (!is_self[starter.login]) continue;
    const Action action{.kind = ActionKind::rerun,
                        .number = run.id,
                        .subject = std::to_string(run.attempt - 1),
                        .body = budget_entry(run),
                        .reason = context.forge.name() + " shows that redherring started it",
                        .outcome = ActionOutcome::done};
    context.write([&](Connection& db) {
      if (!last_action(db, context.repository, action))
        save_action(db, context.repository, action, run.started_at);
    });
  }
}

void recall_comment(const TaskContext& context, const std::vector<Comment>& comments) {
  const auto own = std::ranges::find_if(comments, [&](const Comment& comment) {
    return comment.body.starts_with(comment_marker) && context.forge.is_self(comment.author);
  });
  if (own == comments.end()) return;
  const Action action{.kind = ActionKind::comment,
                      .number = own->number,
                      .body = own->body,
                      .reason = context.forge.name() + " shows that redherring wrote it",
                      .outcome = ActionOutcome::done};
  context.write([&](Connection& db) {
    const std::optional<Action> last = last_action(db, context.repository, action);
    if (!last || last->body != action.body) save_action(db, context.repository, action, context.now());
    save_comment_id(db, context.repository, own->number, own->id);
  });
}

}  // namespace redherring
