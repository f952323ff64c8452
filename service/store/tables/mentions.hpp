/// The signatures that matched in a job's log and are the cause of none of its failures, such as a
/// consequence. The diagnosis holds them too, but is too large to be read for a count.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "model/diagnosis.hpp"
#include "store/engine/connection.hpp"

namespace redherring {

/// `diagnosis` has all its failures.
void save_mentions(Connection& db, std::int64_t job_key, const Diagnosis& diagnosis);

/// The keys of diagnosed jobs that an earlier release stored, in order.
std::vector<std::int64_t> jobs_without_mentions(Connection& db, std::int64_t after, std::int64_t limit);

/// Those of a job come together. `read` must not use `db`.
void each_mention(Connection& db,
                  const std::function<void(std::int64_t job_key, std::string_view signature)>& read);

}  // namespace redherring
