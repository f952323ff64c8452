/// Turns a failure's fix into the smallest edit of a .gitlab-ci.yml.
///
/// A fix such as "use only TCP" harms a job on another machine. So each edit is tried, and kept only if every
/// job whose variables it changes has the failed job's runners.
#pragma once

#include "workflow/apply_fix.hpp"

namespace redherring {

/// Whether the file is GitLab's, by its name or else by its keys.
bool is_pipeline(const TextFile& file);

/// `jobs` are the failed jobs' names as GitLab shows them, and may be empty. Nothing from the log reaches an
/// edit. Throws FileError where `file` is not YAML or no pipeline.
WorkflowFix fix_pipeline(const TextFile& file, const FailureToFix& target,
                         const std::vector<std::string>& jobs);

}  // namespace redherring
