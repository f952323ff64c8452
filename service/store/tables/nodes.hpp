/// The compute nodes of jobs, and their clusters.
#pragma once

#include <string>
#include <string_view>

#include "model/history.hpp"
#include "store/engine/connection.hpp"

namespace redherring {

/// The columns of `jobs j` that `read_job_nodes` takes.
inline constexpr std::string_view job_node_columns =
    "j.cluster_name, j.nodes, j.blamed_nodes, j.has_node_down";

JobNodes read_job_nodes(Row& row);

/// The nodes that are worth counting, each once and by its short name. Earlier releases stored any spelling.
std::vector<std::string> distinct_nodes(const std::vector<std::string>& names);

/// Call `save_place` first.
void save_nodes(Connection& db, std::int64_t job_key, const JobNodes& nodes);

/// Notes that the job's log named its cluster. If it is the first of its repository and runner to do so,
/// their earlier jobs that have nodes and no cluster get this one.
void learn_cluster(Connection& db, const Repository& repository, const StoredJob& job);

/// The cluster that the logs of this repository and runner have named, if they have named just one.
std::string learned_cluster(Connection& db, const Repository& repository, const std::string& runner_name);

}  // namespace redherring
