/// Suspect hosts and nodes, judged on the last 30 days.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "history/hosts/suspects.hpp"
#include "model/job.hpp"

namespace redherring {

/// Without a repository, all jobs count, and the result is for the operator alone.
std::vector<PlaceRecord> current_suspects(const Census& census, std::optional<std::int64_t> repository_id,
                                          Time now);

/// "gpu-07: 12 of 40 jobs; the rest of its pool: 9 of 760", as plain text, if the hit's host or a node that
/// it counts against is among the suspects of its own repository. It names nothing that another repository
/// taught.
std::optional<std::string> suspect_behind(const std::vector<PlaceRecord>& suspects, const StoredJob& hit);

}  // namespace redherring
