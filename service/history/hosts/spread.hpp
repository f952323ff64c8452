/// Where a set of hits has struck.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "history/hosts/cohorts.hpp"
#include "history/hosts/exact_tests.hpp"

namespace redherring {

struct Share {
  std::string name;
  std::int64_t hits = 0;
  std::optional<std::int64_t> jobs;  ///< Empty where passing jobs do not show the attribute.
  std::optional<HitCount> sample;    ///< Instead of that, where only some do: sample.hpp.
  std::string cluster_name;          ///< Of a node, where it is known.
};

/// The most hits first.
struct HitLocations {
  std::map<Attribute, std::vector<Share>> places;
  std::vector<Share> repositories;
  std::vector<Share> workflows;
  std::vector<Share> branches;
  std::vector<Share> job_names;
};

/// Of the selection's failed jobs, out of its jobs. A selection without jobs gives counts alone.
HitLocations locate_hits(const Selection& selection);

struct ImageOnset {
  std::string image;
  std::string version;
  std::string previous_version;
  Time first_hit;
};

/// Whether a problem began with a new version of a runner's image: docs/reference/hosts.md. The selection
/// holds all its hits, and all jobs of its repository.
std::optional<ImageOnset> find_image_onset(const Selection& selection);

}  // namespace redherring
