/// Redacts again what an earlier release stored, which knew fewer shapes of secrets.
///
/// A migration asks for it, with a row of `pending_redactions` for each table that has data. Each batch moves
/// that row's mark in its own transaction, so the work survives being stopped, and replicas share it.
#pragma once

#include <string>
#include <vector>

#include "store/engine/connection.hpp"

namespace redherring {

bool has_pending_redactions(Connection& db);

struct RedactedBatch {
  bool was_last = false;
  std::int64_t changed_rows = 0;
  /// "owner/name#12", where a secret was found in a text that was posted there.
  std::vector<std::string> published_in;
};

/// Does the next batch, within the caller's `write`.
RedactedBatch redact_next_batch(Connection& db);

}  // namespace redherring
