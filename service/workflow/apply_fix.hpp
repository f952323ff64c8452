/// Turns a failure's fix into the smallest edit of a repository's workflow files.
#pragma once

#include <string>
#include <vector>

#include "util/text_file.hpp"
#include "workflow/failure_to_fix.hpp"
#include "workflow/read_workflow.hpp"
#include "workflow/unified_diff.hpp"

namespace redherring {

enum class FixOutcome { edited, already_applied, declined };

/// `reason` and `notes` may quote the workflow and a job's name, so escape them as any user's text.
struct WorkflowFix {
  FixOutcome outcome = FixOutcome::declined;
  Fix fix;  ///< The one of the failure's fixes that was chosen; where none suits, the best, if any.
  std::vector<FileEdit> edits;     ///< The given workflow goes by its name, others by their paths.
  std::string reason;              ///< Why it declined: a sentence of plain text.
  std::vector<std::string> notes;  ///< Plain sentences: what it was confined to, what overrides it, ...
  bool found_jobs = false;         ///< False where it could not tell which jobs failed.
};

/// `jobs` are the failed jobs' names as GitHub shows them ("test (mpich)", "call / build (x)"), and may
/// be empty. Nothing from the log reaches an edit. Throws FileError where `workflow` is not YAML or no
/// workflow.
WorkflowFix apply_fix(const TextFile& workflow, const FailureToFix& target,
                      const std::vector<std::string>& jobs, const ReadWorkflow& read);

// For each CI system's editor.

/// Each edit parses its file again.
inline constexpr std::size_t max_edited_jobs = 100;

/// The comment above the added variables.
std::string reason_for_edit(const FailureToFix& target);

/// Says so where the edit is not that of the failure's best fix.
void note_better_fix(WorkflowFix& result, const FailureToFix& target);

}  // namespace redherring
