/// The host names in what programs print, and the role in which a line names each.
///
/// When a node dies, its job's log is full of the names of sound ones: the node that reports the end, and
/// those whose ranks were stopped. So a name alone accuses nobody. docs/reference/hosts.md lists the roles.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace redherring {

/// Ordered by how strongly they accuse the host.
enum class HostRole {
  reporter,     ///< It only tells of the failure: `JOB 7 ON n1 CANCELLED`.
  bystander,    ///< Its ranks were stopped, or lost a peer: `n3: tasks 4-5: Terminated`.
  origin,       ///< The error arose there: `[n2:7719] UCX ERROR`.
  unreachable,  ///< A launcher or a peer lost it, or could start nothing on it.
  down,         ///< The scheduler says that it failed: `Node failure on n2`.
};

struct NamedHost {
  std::string name;  ///< Only letters, digits, dots, hyphens and underscores.
  HostRole role = HostRole::bystander;

  bool operator==(const NamedHost&) const = default;
};

/// The hosts that MPI, UCX, launchers and schedulers name in a line, each once, its speaker first.
std::vector<NamedHost> find_hosts(std::string_view text);

std::vector<std::string> names_of(const std::vector<NamedHost>& hosts);

inline std::vector<std::string> hosts_named_in(std::string_view text) {
  return names_of(find_hosts(text));
}

/// Adds the host, or gives it the stronger role where it is listed already.
void add_host(std::vector<NamedHost>& hosts, NamedHost host);

/// Whether an error may be about another machine than the one that printed it. In doubt it is.
bool may_concern_peer(std::string_view error);

/// Without the domain, as schedulers name a node.
std::string_view short_name(std::string_view hostname);

/// The same for all spellings of one name: short, and in lower case.
std::string host_key(std::string_view hostname);

/// Ignores case and the domain.
bool same_host(std::string_view left, std::string_view right);

}  // namespace redherring
