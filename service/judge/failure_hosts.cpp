#include "judge/failure_hosts.hpp"

#include <algorithm>
#include <set>

#include "judge/describe.hpp"
#include "read/runner_names.hpp"

namespace redherring {
namespace {

constexpr std::size_t max_nodes = 64;
constexpr std::size_t max_accused_nodes = 1024;

bool may_be_about_peer(const Observation& cause) {
  return may_concern_peer(cause.line.text) ||
         std::ranges::any_of(cause.context, may_concern_peer, &LogLine::text);
}

std::vector<std::string> names_in_role(const std::vector<NamedHost>& hosts, HostRole role) {
  std::vector<std::string> names;
  std::set<std::string> keys;
  for (const NamedHost& host : hosts) {
    if (host.role == role && names.size() < max_accused_nodes && identifies_machine(host.name) &&
        keys.insert(host_key(host.name)).second)
      names.push_back(host.name);
  }
  return names;
}

}  // namespace

std::vector<NamedHost> hosts_of(const Judgement& judgement) {
  std::vector<NamedHost> hosts;
  const bool is_about_peer = judgement.cause != nullptr && may_be_about_peer(*judgement.cause);
  const auto add_hosts_of = [&](const Observation& observation) {
    const bool is_cause = &observation == judgement.cause;
    for (NamedHost host : observation.hosts) {
      const bool is_doubted = (host.role == HostRole::origin && (!is_cause || is_about_peer)) ||
                              (host.role == HostRole::unreachable &&
                               !(blames_infrastructure(judgement.verdict) && (is_cause || is_about_peer)));
      if (is_doubted) host.role = HostRole::bystander;
      hosts.push_back(std::move(host));
    }
  };
  if (judgement.cause != nullptr) add_hosts_of(*judgement.cause);
  for (const Weighing& each : judgement.weighings) {
    if (goes_with_cause(each, judgement)) add_hosts_of(*each.observation);
  }
  return hosts;
}

void add_hosts_of_ending(std::vector<NamedHost>& hosts, const StepObservations& observed) {
  std::vector<NamedHost> down;
  const auto note_down = [&](const std::vector<NamedHost>& named) {
    for (const NamedHost& host : named) {
      if (host.role == HostRole::down && down.size() < max_accused_nodes) down.push_back(host);
    }
  };
  for (const Observation& observation : observed.observations) note_down(observation.hosts);
  for (const OutputLine& line : observed.tail) {
    const std::vector<NamedHost> named = find_hosts(line.line.text);
    note_down(named);
    if (!hosts.empty()) continue;
    for (const NamedHost& host : named) hosts.push_back({host.name, HostRole::bystander});
  }
  std::ranges::move(down, std::back_inserter(hosts));
}

void name_machines(Runner& runner, std::vector<NamedHost> hosts) {
  // The reporter's line may have come first.
  std::ranges::stable_partition(hosts, [](const NamedHost& host) { return host.role == HostRole::down; });
  for (const NamedHost& host : hosts) {
    if (runner.nodes.size() == max_nodes) break;
    if (runner.ci == CiSystem::gitlab && is_throw_away_host(host.name)) continue;
    const auto is_same = [&](const std::string& known) { return same_host(known, host.name); };
    if (runner.hostname.empty()) {
      runner.hostname = host.name;
    } else if (!is_same(runner.hostname) && std::ranges::none_of(runner.nodes, is_same)) {
      runner.nodes.push_back(host.name);
    }
  }
  runner.origins = names_in_role(hosts, HostRole::origin);
  runner.nodes_at_fault = names_in_role(hosts, HostRole::down);
  runner.has_node_down = !runner.nodes_at_fault.empty();
  if (!runner.has_node_down) runner.nodes_at_fault = names_in_role(hosts, HostRole::unreachable);
}

}  // namespace redherring
