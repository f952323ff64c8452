/// A host, node or image while it is judged. For this folder's own use.
#pragma once

#include "history/hosts/companions.hpp"
#include "history/hosts/suspects.hpp"

namespace redherring {

struct JudgedPlace {
  PlaceRecord record;
  Interned name = nullptr;
  Cohorts cohorts;  ///< Its jobs, without those whose logs blame another node.
  OwnJobs rated;
  CountedJobs jobs;  ///< Gathered only where it may be accused.
};

/// Notes on the record what became of an accused node. Returns whether it is still accused.
inline bool note_companions(const AccusedNode& accused, PlaceRecord& record) {
  // Hits that so many nodes share point to none of them.
  constexpr std::size_t max_alike = 15;
  if (accused.explained_by != nullptr) record.explained_by = *accused.explained_by;
  if (accused.explained_by != nullptr || accused.alike.size() > max_alike) return false;
  for (const Interned name : accused.alike) record.alike.insert(*name);
  return true;
}

}  // namespace redherring
