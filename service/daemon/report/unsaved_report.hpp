/// A report whose database is thrown away afterwards, as in a job that may not save the Actions cache.
///
/// The next such job would have to read the same history again, so this one imports none. It reads the
/// latest runs of its own pull request, and then does one of two things:
/// - Where the saved history lacks so little that a small share of the quota completes it, it does that, and
///   works off the queue as `catch_up` does.
/// - Otherwise it writes only the comment and the re-runs of its own pull request or commit. It leaves the
///   queue alone, since a tracking issue or another comment that is planned from a history with gaps would
///   lose what other jobs have put there.
#pragma once

#include "daemon/report/catch_up.hpp"

namespace redherring {

/// Returns false where a write was refused. Throws ForgeError where its own runs cannot be read.
bool report_without_saving(const TaskContext& context, ForgeAccount& account, const CatchUp& options);

}  // namespace redherring
