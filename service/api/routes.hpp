#pragma once

#include <functional>
#include <vector>

#include "config/settings.hpp"
#include "daemon/services.hpp"
#include "forge/forge.hpp"
#include "http/message.hpp"

namespace redherring {

/// The route table. `settings`, `services` and the accounts must outlive it. `wake` is called after each
/// request that may have queued work.
std::vector<Route> make_routes(const Settings& settings, const Services& services,
                               const ForgeAccounts& accounts, const std::function<void()>& wake);

}  // namespace redherring
