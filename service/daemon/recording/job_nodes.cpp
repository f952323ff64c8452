#include "daemon/recording/job_nodes.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "read/output/hosts.hpp"
#include "store/tables/nodes.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

/// Those of `nodes` that are among `named`, as `nodes` spells them.
std::vector<std::string> nodes_among(const std::vector<std::string>& nodes,
                                     const std::vector<std::string>& named) {
  std::set<std::string> keys;
  for (const std::string& name : named) keys.insert(host_key(name));
  std::vector<std::string> found;
  std::ranges::copy_if(nodes, std::back_inserter(found),
                       [&](const std::string& node) { return keys.contains(host_key(node)); });
  return found;
}

/// The hosts that the failures' lines name, each in its strongest role.
std::vector<NamedHost> quoted_hosts(const Diagnosis& diagnosis) {
  std::vector<NamedHost> hosts;
  for (const Failure& failure : diagnosis.failures) {
    for (const LogLine& line : failure.evidence) {
      for (NamedHost& host : find_hosts(line.text)) add_host(hosts, std::move(host));
    }
  }
  return hosts;
}

}  // namespace

void set_apart_compute_node(Runner& runner, const Diagnosis& diagnosis, bool has_allocation) {
  const auto is_from_slurm = [](const LogLine& line) {
    return contains(line.text, "srun: ") || contains(line.text, "slurmstepd");
  };
  const auto quotes_slurm = [&](const Failure& failure) {
    return std::ranges::any_of(failure.evidence, is_from_slurm);
  };
  const std::vector<NamedHost> quoted = quoted_hosts(diagnosis);
  const auto is_at_most = [&](HostRole role, const std::string& name) {
    return nodes_among({name}, runner.origins).empty() &&
           std::ranges::any_of(quoted, [&](const NamedHost& host) {
             return host.role <= role && same_host(host.name, name);
           });
  };
  const bool is_guess =
      !runner.hostname_from_header && !runner.hostname.empty() && !same_host(runner.hostname, runner.name);
  if (is_guess && (has_allocation || diagnosis.batch || is_at_most(HostRole::reporter, runner.hostname) ||
                   !nodes_among({runner.hostname}, runner.nodes_at_fault).empty() ||
                   std::ranges::any_of(diagnosis.failures, quotes_slurm)))
    runner.nodes.insert(runner.nodes.begin(), std::exchange(runner.hostname, {}));
  // With nobody accused, all that are left share the hit, and the one that failed may not be among them.
  if (runner.nodes_at_fault.empty() && nodes_among(runner.nodes, runner.origins).empty())
    std::erase_if(runner.nodes,
                  [&](const std::string& node) { return is_at_most(HostRole::bystander, node); });
}

JobNodes find_job_nodes(const Runner& runner, const std::vector<std::string>& allocation) {
  std::vector<std::string> names = allocation.empty() ? runner.nodes : allocation;
  // Only the scheduler may add to an allocation. A program prints a host's name, which may not be its node's.
  if (runner.has_node_down) std::ranges::copy(runner.nodes_at_fault, std::back_inserter(names));
  JobNodes nodes{.all = distinct_nodes(names), .has_node_down = runner.has_node_down};
  const std::vector<std::string>& accused =
      runner.nodes_at_fault.empty() ? runner.origins : runner.nodes_at_fault;
  nodes.blamed = nodes_among(nodes.all, accused);
  // The error arose on the runner's own host, and the others only saw it.
  if (allocation.empty() && nodes.blamed.empty() && !nodes_among({runner.hostname}, accused).empty())
    return {};
  return nodes;
}

std::string cluster_key(std::string_view name) {
  constexpr std::size_t max_name_bytes = 200;
  return name == no_cluster ? "" : to_lower(shorten(name, max_name_bytes));
}

}  // namespace redherring
