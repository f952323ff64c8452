/// Which host is bad: docs/reference/hosts.md. Nodes, images, their versions and regions are judged alike.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "history/hosts/pools.hpp"
#include "model/history.hpp"

namespace redherring {

/// In the order in which they are listed.
enum class Health {
  suspect,
  stands_out,  ///< A node to keep jobs away from, which no comparison of rates singles out.
  recovered,
  normal,
  uncompared,
};

template <>
struct Names<Health> {
  static constexpr std::array words{"suspect", "stands-out", "recovered", "normal", "uncompared"};
};

struct PlaceRecord {
  Attribute attribute = Attribute::host;
  std::string name;
  std::string cluster_name;  ///< Of a node, where it is known.
  std::string spelling;      ///< A node's name as its scheduler takes it.
  std::int64_t jobs = 0;
  std::int64_t hits = 0;                 ///< Its failed jobs, without those whose logs blame another node.
  std::int64_t infrastructure_hits = 0;  ///< Those with a fault of the infrastructure, whatever else failed.
  bool is_rated = false;                 ///< Passing jobs name it too.
  bool is_hosted = false;
  /// Faults of the infrastructure: among all its jobs if it is rated, or else in a fair sample of them.
  std::optional<HitCount> rate;
  Health health = Health::uncompared;
  std::optional<PoolComparison> comparison;  ///< For all failures of the infrastructure.
  std::vector<PoolComparison> findings;      ///< Why it is suspect, or was; the broadest first.
  std::optional<PoolComparison> cluster;     ///< Of `code` and `unknown` failures, one for each change.
  std::int64_t declared_down =
      0;                        ///< How often the scheduler said, in the last 30 days, that the node failed.
  std::string explained_by;     ///< The node that accounts for its hits, in jobs that they shared.
  std::set<std::string> alike;  ///< The nodes that shared too many of its jobs to be told from it.
  std::vector<Tally> signatures;
  std::set<std::string> pools;
  std::set<std::string> runners;
  Time last_seen = Time::min();
  std::int64_t recovered = 0;  ///< Those of `hits` that passed on another try.
  /// Of a host: those of `infrastructure_hits` that count against compute nodes instead. Of a node: its jobs
  /// whose logs blame another.
  std::int64_t left_to_nodes = 0;
  std::int64_t from_forks = 0;  ///< Further ones of `infrastructure_hits`, which count against nothing.

  [[nodiscard]] bool is_to_exclude() const {
    return attribute == Attribute::node && health <= Health::stands_out;
  }
};

/// Every host, node and so on that has one of these attributes: suspects first, then by hits. Where none
/// is worse than its pool, the chance that any is suspect is below 5%.
std::vector<PlaceRecord> judge_places(const Selection& selection, const std::vector<Attribute>& attributes);

inline std::vector<PlaceRecord> judge_machines(const Selection& selection) {
  return judge_places(selection, {Attribute::host, Attribute::node});
}

/// Images, their versions and regions. The counts are of all jobs; rates and comparisons are of a fair
/// sample where only some passing jobs' logs were read.
std::vector<PlaceRecord> judge_images(const Selection& selection);

}  // namespace redherring
