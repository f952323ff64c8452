/// What a pipeline's jobs run on, which of them failed, and what variables they get.
#pragma once

#include <string>
#include <vector>

#include "workflow/assignments.hpp"
#include "workflow/failure_to_fix.hpp"
#include "workflow/gitlab/pipeline.hpp"

namespace redherring {

/// Whether the same runners take both jobs, as far as their `tags` show. Those of a job that starts another
/// pipeline, or that takes them from a variable or another file, are not known.
bool share_runners(const PipelineFile& pipeline, const YamlTree& one, const YamlTree& other);

/// The job that GitLab shows by this name, which may end in " 2/4" or in a matrix's ": [mpich, 4]". Or null.
const YamlTree* find_named_job(const PipelineFile& pipeline, const std::string& name);

/// Those whose script has the command that failed; of several, those with the log's image.
std::vector<const YamlTree*> find_jobs_by_command(const PipelineFile& pipeline, const FailureToFix& target);

/// The value in the job's `variables:`, or else in the global ones that it inherits.
std::optional<Assignment> find_variable(const PipelineFile& pipeline, const YamlTree& job,
                                        const std::string& name);

/// What the variable comes to, with the values that rules, a matrix and the job's script may give it.
Setting find_setting(const PipelineFile& pipeline, const YamlTree& job, const std::string& name,
                     const std::string& wanted);

}  // namespace redherring
