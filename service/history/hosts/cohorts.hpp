/// Jobs grouped by what they do and where they ran, and which of their attributes allow a rate.
#pragma once

#include <array>
#include <span>
#include <vector>

#include <boost/container/small_vector.hpp>
#include <boost/container_hash/hash.hpp>

#include "history/counts/selection.hpp"

namespace redherring {

enum class Attribute { host, node, image, version, region };

template <>
struct Names<Attribute> {
  static constexpr std::array words{"host", "node", "image", "version", "region"};
};

inline constexpr std::array all_attributes{Attribute::host, Attribute::node, Attribute::image,
                                           Attribute::version, Attribute::region};

/// Those that only a log shows: sample.hpp.
inline constexpr std::array logged_attributes{Attribute::image, Attribute::version, Attribute::region};

/// Empty where it is not known.
inline std::span<const Interned> names_at(const JobPlace& place, Attribute attribute) {
  if (attribute == Attribute::node) return place.nodes;
  const Interned& name = attribute == Attribute::host      ? place.host
                         : attribute == Attribute::image   ? place.image
                         : attribute == Attribute::version ? place.version
                                                           : place.region;
  return {&name, name->empty() ? 0U : 1U};
}

/// Those that its hits count against.
inline std::span<const Interned> charged_at(const JobPlace& place, Attribute attribute) {
  return attribute == Attribute::node ? std::span(place.charged_nodes()) : names_at(place, attribute);
}

/// Tells one host, node or image from all others of its attribute.
struct PlaceName {
  Interned name = nullptr;
  Interned cluster = nullptr;  ///< Null except for a node.

  PlaceName(const JobPlace& place, Attribute attribute, Interned own_name)
      : name(own_name), cluster(attribute == Attribute::node ? place.cluster : nullptr) {}
  explicit PlaceName(Interned own_name) : name(own_name) {}

  [[nodiscard]] std::string cluster_name() const { return cluster != nullptr ? *cluster : ""; }
  auto operator<=>(const PlaceName&) const = default;
  friend std::size_t hash_value(const PlaceName& key) {
    return boost::hash_value(std::pair(key.name, key.cluster));
  }
};

/// Which of a job's numbers it is grouped by.
using Grouping = std::uint32_t CohortNumbers::*;

using Signatures = boost::container::small_vector<Interned, 1>;

/// A copy of what is needed of a failed job, since those of one cohort lie far apart. A fault of the
/// infrastructure counts against its host also where a bug failed the same job.
struct CohortFailure {  // NOLINT(bugprone-exception-escape): moving a small vector may allocate
  Time finished_at;
  std::size_t change = 0;
  bool from_fork = false;
  bool names_nodes = false;
  bool has_recovered = false;  ///< From all its hits.
  Signatures faults;           ///< Of its hits that blame the infrastructure, each once.
  Signatures others;           ///< Of the rest, likewise.
};

CohortFailure describe_failure(const Census& census, const CountedJob& job);

/// The jobs of one kind in one place.
struct Cohort {
  std::uint32_t number = 0;
  const JobKind* kind = nullptr;
  const JobPlace* place = nullptr;  ///< Its first job's.
  std::int64_t jobs = 0;
  std::int64_t recent_jobs = 0;  ///< Those since the time that was asked for.
  Time last_seen = Time::min();
  std::vector<CohortFailure> failures;
  std::size_t work = 0;     ///< The same for cohorts that do the same work, on whatever cluster.
  std::size_t stratum = 0;  ///< The same for cohorts whose jobs are comparable: one work on one cluster.
  std::array<bool, all_attributes.size()> rated{};

  /// Whether its jobs would show the attribute whether they passed or failed.
  [[nodiscard]] bool is_rated(Attribute attribute) const {
    return rated.at(static_cast<std::size_t>(attribute));
  }
};

using Cohorts = std::vector<const Cohort*>;

std::vector<Cohort> group_into_cohorts(const Selection& selection,
                                       Grouping grouping = &CohortNumbers::by_place,
                                       Time recent_since = Time::max());

/// Whether `part` is so nearly all that the rest cannot distort a rate.
constexpr bool is_nearly_all(std::int64_t part, std::int64_t all) {
  return part > 0 && part * 10 >= all * 9;
}

}  // namespace redherring
