/// Tells a bad node from the sound ones that shared its jobs, and so its hits.
///
/// The node with the strongest evidence is taken first. Each node that shares jobs with it is then tested
/// again without those jobs, and stays accused only on its other ones. So two bad nodes are both found.
#pragma once

#include <functional>
#include <vector>

#include "history/hosts/pools.hpp"

namespace redherring {

struct AccusedNode {
  Interned name = nullptr;
  OwnJobs jobs;         ///< Those that a likelier node explains are set aside here.
  double evidence = 0;  ///< The logarithm of how much likelier its hits are if it is bad.
  /// Whether it is still accused, on the jobs that are not set aside.
  std::function<bool(const OwnJobs&)> is_accused;

  // The results
  Interned explained_by = nullptr;  ///< It is cleared, since its hits are that node's.
  std::vector<Interned> alike;      ///< The others that explain its hits about as well.
};

/// For nodes of one cluster or several.
void tell_companions_apart(std::vector<AccusedNode>& nodes);

/// For `AccusedNode::evidence`: half the G statistic.
double evidence_of(const PoolComparison& comparison);

}  // namespace redherring
