/// Which nodes a job ran on, and which of them its hits count against: docs/reference/hosts.md. Pure.
#pragma once

#include <string>
#include <vector>

#include "model/history.hpp"

namespace redherring {

/// Without a header, the first host that a failure names is taken for the runner's. Where the job ran on a
/// cluster, or that host only reported the failure, this moves it to the runner's nodes. Where none of those
/// is accused, it drops the reporters and bystanders among them.
void set_apart_compute_node(Runner& runner, const Diagnosis& diagnosis, bool has_allocation);

/// Without an allocation, the nodes that the failures name stand in for it. Leaves the cluster empty.
JobNodes find_job_nodes(const Runner& runner, const std::vector<std::string>& allocation);

/// As it is stored and asked for. Empty for `no_cluster`.
std::string cluster_key(std::string_view name);

/// What stands, in a request, for the cluster of the jobs that name none.
inline constexpr std::string_view no_cluster = "-";

}  // namespace redherring
