#pragma once

#include "daemon/forges/forges.hpp"
#include "store/queue/queue.hpp"

namespace redherring {

/// Records what the payload itself says, and queues whatever needs a request. A delivery that only names
/// its subject has that looked up first.
void handle_delivery(Forges& forges, const Task& task);

/// Fetches the job's run and the repository's config, and takes the job in.
void take_in_delivered_job(const TaskContext& context, const Task& task);

}  // namespace redherring
