#pragma once

#include "model/diagnosis.hpp"

namespace redherring {

/// Whether it is only a vaguer signature's match on the cause's own line, and so no consequence of it. The
/// one behind a cause of unknown blame is not: the cause does not name it, so programs look for it among the
/// mentions.
inline bool restates_cause(const Mention& mention, const Failure& failure) {
  return mention.role == Role::consequence && failure.cause && mention.line == failure.cause->line.number &&
         mention.signature != failure.signature;
}

}  // namespace redherring
