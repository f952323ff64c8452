/// Counting and timing the routes, and /metrics.
#pragma once

#include <functional>

#include "daemon/services.hpp"
#include "forge/forge.hpp"
#include "http/message.hpp"

namespace redherring {

/// From now on, `report` gets the status of each request that the route's guard or handler refuses.
void watch_refusals(Route& route, const std::function<void(unsigned)>& report);

/// From now on, its requests are counted and timed.
void measure_route(Route& route);

Response get_metrics(const Services& services, const ForgeAccounts& accounts);

}  // namespace redherring
