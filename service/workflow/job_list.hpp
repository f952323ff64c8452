/// The jobs that a workflow runs, its called workflows' included.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include "config/yaml.hpp"
#include "workflow/read_workflow.hpp"

namespace redherring {

struct WorkflowFile {
  TextFile source;
  YamlTree root;
};

/// A job, as one chain of calls reaches it.
struct WorkflowJob {
  const WorkflowFile* file = nullptr;
  const YamlTree* node = nullptr;  ///< Its key is the job's id.
  const WorkflowJob* caller = nullptr;
  std::string obstacle;  ///< For a call that cannot be followed: a sentence that says why.
};

class JobList {
 public:
  /// Throws FileError where `workflow` is no workflow. A called one that is none is an obstacle.
  JobList(const TextFile& workflow, const ReadWorkflow& read);
  JobList(const JobList&) = delete;
  JobList& operator=(const JobList&) = delete;

  /// Those that have steps, or an obstacle. Never empty.
  [[nodiscard]] const std::vector<const WorkflowJob*>& jobs() const { return leaves_; }

 private:
  void add_jobs(const WorkflowFile& file, const WorkflowJob* caller, const ReadWorkflow& read);
  /// Returns what stands in the way, if anything does.
  std::string follow(const WorkflowJob& call, const ReadWorkflow& read);

  std::deque<WorkflowFile> files_;
  std::deque<WorkflowJob> all_;
  std::vector<const WorkflowJob*> leaves_;
};

/// Text from a workflow or a log, made short enough for a message, in quotes.
std::string in_quotes(std::string_view text);

}  // namespace redherring
