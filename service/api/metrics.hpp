#pragma once

#include <vector>

#include "config/settings.hpp"
#include "daemon/services.hpp"
#include "forge/forge.hpp"
#include "http/message.hpp"

namespace redherring {

/// The routes, counted and timed, and /metrics. All else must outlive them.
std::vector<Route> with_metrics(std::vector<Route> routes, const Settings& settings, const Services& services,
                                const ForgeAccounts& accounts);

}  // namespace redherring
