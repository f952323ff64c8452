#include "daemon/queue/run_task.hpp"

#include "daemon/actions/updates.hpp"
#include "daemon/intake/handle_delivery.hpp"
#include "daemon/intake/index_issues.hpp"
#include "daemon/intake/passing_logs.hpp"
#include "daemon/queue/tasks.hpp"
#include "store/tables/repositories.hpp"

namespace redherring {

void run_task(Forges& forges, const Task& task) {
  if (task.kind == TaskKind::delivery) return handle_delivery(forges, task);
  const TaskTarget target = target_of(task);
  const TaskContext context = forges.context_of(forges.services().database.read(
      [&](Connection& db) { return load_repository(db, target.repository_id); }));
  switch (task.kind) {
    case TaskKind::delivery:
    case TaskKind::diagnose:
      return take_in_delivered_job(context, task);
    case TaskKind::index_issues:
      return index_issues(context);
    case TaskKind::comment:
      return update_pull_request(context, target.id);
    case TaskKind::review_comment:
      return review_comment(context, target.id);
    case TaskKind::problem:
      return update_problem(context, target.id);
    case TaskKind::rerun:
      return update_run(context, task);
    case TaskKind::answer:
      return answer_issue(context, task);
    case TaskKind::commands:
      return run_commands(context, task);
    case TaskKind::passing_log:
      return read_queued_passing_log(context, task);
  }
}

}  // namespace redherring
