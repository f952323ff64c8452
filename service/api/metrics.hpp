#pragma once

#include <vector>

#include "config/settings.hpp"
#include "github/account.hpp"
#include "http/message.hpp"
#include "triage/services.hpp"

namespace redherring {

/// The routes, counted and timed, and /metrics. All else must outlive them; `account` may be null.
std::vector<Route> with_metrics(std::vector<Route> routes, const Settings& settings, const Services& services,
                                Account* account);

}  // namespace redherring
