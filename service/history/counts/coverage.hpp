/// Whether the stored jobs cover a period. One that they do not is no measure for another.
#pragma once

#include "history/counts/selection.hpp"

namespace redherring {

/// Whether jobs that the filter allows were being recorded in nine tenths of the time from `since` to
/// `until`. None were before the first of them, or in a pause of over 14 days. The filter's own period is
/// ignored.
bool has_history(const Census& census, JobFilter filter, Time since, Time until);

}  // namespace redherring
