#pragma once

#include <vector>

#include "history/hosts/exact_tests.hpp"
#include "util/time.hpp"

namespace redherring {

/// Older hits accuse no host, even one that has had no job since.
inline constexpr std::chrono::days evidence_lifetime(30);

struct DatedOutcome {
  Time at;
  bool is_hit = false;

  auto operator<=>(const DatedOutcome&) const = default;
};

/// Whether a host that failed too often has been healthy for long enough: docs/reference/hosts.md. `rest` is
/// its pool's record, and `now` the end of the latest job anywhere.
bool has_recovered(std::vector<DatedOutcome> jobs, HitCount rest, Time now);

}  // namespace redherring
