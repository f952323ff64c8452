/// Sentences about hosts, as plain text. Names come from logs, so a comment must escape them.
#pragma once

#include <span>
#include <string>

#include "history/hosts/spread.hpp"
#include "history/hosts/suspects.hpp"

namespace redherring {

/// "gpu-07: 12 of 40 jobs; the rest of its pool: 9 of 760"
std::string describe_comparison(const std::string& name, const PoolComparison& comparison);

/// What to do about a host or a node. Empty where there is nothing to say.
std::string host_advice(const PlaceRecord& record);

/// "--exclude=cn017,cn031", for those of one cluster's nodes that jobs should keep away from. Empty for none.
std::string exclude_option(std::span<const PlaceRecord> nodes);

std::string describe_onset(const ImageOnset& onset);

}  // namespace redherring
