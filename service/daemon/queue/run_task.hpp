#pragma once

#include "daemon/forges/forges.hpp"
#include "store/queue/queue.hpp"

namespace redherring {

/// Does what the task's kind stands for. It can be repeated safely after a crash, and throws to fail.
void run_task(Forges& forges, const Task& task);

}  // namespace redherring
