/// The text edit itself.
#pragma once

#include <optional>
#include <string>

#include "model/diagnosis.hpp"
#include "workflow/gitlab/pipeline.hpp"

namespace redherring {

/// Whose `env:` is meant: the workflow's, a job's, or that of one of a job's steps.
struct EnvOwner {
  std::string job;
  std::optional<std::size_t> step;
};

/// Adds the variables that the owner's `env:` lacks, below a comment of one line, and leaves every byte
/// of the workflow in place. Empty unless the result parses and differs by those variables alone, as it
/// does not where `env:` is an expression or an alias, or has an anchor that is used.
std::optional<std::string> add_variables(const std::string& workflow, const EnvOwner& owner,
                                         Variables variables, const std::string& comment);

/// The same for the `variables:` of a pipeline's root or of one of its jobs. Where that block is shared,
/// through an anchor or a `!reference`, all who share it get the variables.
std::optional<std::string> add_variables(const PipelineFile& pipeline, const YamlTree& owner,
                                         const Variables& variables, const std::string& comment);

}  // namespace redherring
