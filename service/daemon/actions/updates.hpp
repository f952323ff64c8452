/// The tasks that write to the forge. Each loads its snapshot, calls its planner, and carries the plan out.
#pragma once

#include "daemon/task_context.hpp"
#include "store/queue/queue.hpp"

namespace redherring {

void update_pull_request(const TaskContext& context, std::int64_t number);
/// Queues that update if news from elsewhere has outdated the comment's advice. It makes no request.
void review_comment(const TaskContext& context, std::int64_t number);
void update_problem(const TaskContext& context, std::int64_t problem_id);
void update_run(const TaskContext& context, const Task& task);
void answer_issue(const TaskContext& context, const Task& task);
/// Those on an issue or pull request that are still open, in order.
void run_commands(const TaskContext& context, const Task& task);

}  // namespace redherring
