/// Keeps the first page after a start from waiting for the census.
#pragma once

#include <stop_token>

#include "daemon/services.hpp"

namespace redherring {

/// Reads the census. Then, until it is stopped, it stores the blocks that have changed in packed form, at
/// once and every hour. Any number of processes may do so at once.
void keep_census(const std::stop_token& stop, const Services& services);

}  // namespace redherring
