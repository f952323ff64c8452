/// How far a fix may spread without harm to jobs that do not need it.
#pragma once

#include <string>

#include "model/diagnosis.hpp"
#include "workflow/job_list.hpp"

namespace redherring {

/// Why the fix must stay out of the file's own `env:`, as a clause; empty where it need not.
std::string reason_to_confine(const WorkflowFile& file, const Fix& fix, const Runner& failed_on);

/// Why the fix must stay out of even this job's `env:`, as a sentence; empty where it need not.
std::string reason_to_spare(const WorkflowJob& job, const JobList& list, const Fix& fix,
                            const Runner& failed_on);

}  // namespace redherring
