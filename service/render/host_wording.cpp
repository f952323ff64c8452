#include "render/host_wording.hpp"

#include <set>

#include <fmt/format.h>

#include "util/text.hpp"

namespace redherring {
namespace {

std::string until_then(const PlaceRecord& node) {
  return fmt::format("Until then, keep jobs off it: with Slurm, give srun or sbatch {}.",
                     exclude_option({&node, 1}));
}

std::string why_it_stands_out(const PlaceRecord& node) {
  if (node.declared_down > 0) {
    return fmt::format("The scheduler reported that this node failed under {}. Have it checked. {}",
                       counted(node.declared_down, "job"), until_then(node));
  }
  if (!node.alike.empty()) {
    return fmt::format(
        "The failed jobs ran on this node and on {}, and any of them may be the bad one. Run jobs on each "
        "apart to find out.",
        fmt::join(node.alike, ", "));
  }
  return "Most of its pool's hits name this node. It may only be the busiest: upload passing jobs with their "
         "nodes to find out.";
}

}  // namespace

std::string describe_comparison(const std::string& name, const PoolComparison& comparison) {
  return fmt::format("{}: {} of {}{}; the rest of its pool: {} of {}", name, comparison.own.hits,
                     counted(comparison.own.jobs, "job"),
                     comparison.since ? " since " + format_date(*comparison.since) : "", comparison.rest.hits,
                     comparison.rest.jobs);
}

std::string host_advice(const PlaceRecord& record) {
  if (record.is_hosted) return "Many hosted machines share this name, so it points to none of them.";
  switch (record.health) {
    case Health::suspect:
      return record.attribute == Attribute::node ? "Have this node drained and checked. " + until_then(record)
                                                 : "Drain this host: stop its runners, and check it.";
    case Health::stands_out:
      return why_it_stands_out(record);
    case Health::recovered:
      return "It failed more often than its pool, but not lately.";
    case Health::normal:
    case Health::uncompared:
      break;
  }
  return record.cluster
             ? "Unrelated commits fail here more often than elsewhere. Test its memory and devices."
             : "";
}

std::string exclude_option(std::span<const PlaceRecord> nodes) {
  std::set<std::string_view> names;
  for (const PlaceRecord& node : nodes) {
    if (node.is_to_exclude()) names.insert(node.spelling);
  }
  return names.empty() ? "" : fmt::format("--exclude={}", fmt::join(names, ","));
}

std::string describe_onset(const ImageOnset& onset) {
  return fmt::format("It began on {}, with version {} of the image {}. It never struck version {}.",
                     format_date(onset.first_hit), onset.version, onset.image, onset.previous_version);
}

}  // namespace redherring
