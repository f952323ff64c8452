/// Nodes to keep jobs away from, though no comparison of rates accuses them: docs/reference/hosts.md.
#pragma once

#include <vector>

#include "history/hosts/judged_place.hpp"

namespace redherring {

/// With no passing job to compare, a node is pointed out only if it has most of its pool's latest hits.
void mark_nodes_with_most_hits(const Selection& selection, std::vector<JudgedPlace>& places);

/// Takes the scheduler's word that a node failed, unless it says so of most nodes. Needs the `jobs` of each
/// node of which it does.
void mark_nodes_declared_down(const Selection& selection, std::vector<JudgedPlace>& places);

}  // namespace redherring
