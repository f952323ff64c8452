#pragma once

#include <stop_token>

#include "daemon/services.hpp"

namespace redherring {

/// Gives the jobs that an earlier release stored their mentions and their logs' filters, in short writes.
/// Until it is done, a search is slower and the catalog counts fewer mentions. Then reads the filters into
/// memory. Throws StoreError.
void fill_lookups(const Services& services, const std::stop_token& stop);

}  // namespace redherring
