/// What a forge, or whoever uploads a log, says about a job.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/forge_kind.hpp"
#include "util/names.hpp"
#include "util/time.hpp"

namespace redherring {

enum class Conclusion { success, failure, cancelled };

template <>
struct Names<Conclusion> {
  static constexpr std::array words{"success", "failure", "cancelled"};
};

/// Stands before the name of a GitLab project whose path is also a GitHub repository's.
inline constexpr std::string_view gitlab_name_prefix = "gitlab:";

struct Repository {
  std::int64_t id = 0;                   ///< The database's own; 0 until it is stored.
  std::optional<std::int64_t> forge_id;  ///< Empty while only uploads have named it.
  std::string name;                      ///< "owner/name", or "group/subgroup/name". Unique in a database.
  bool is_private = true;
  std::optional<Time> described_at;  ///< When the forge last changed it, which orders late deliveries.
  std::optional<std::int64_t> installation_id;
  std::string default_branch;  ///< Empty where nobody has named it.
  ForgeKind forge = ForgeKind::github;

  /// What its forge calls it.
  [[nodiscard]] std::string path() const {
    return name.substr(name.starts_with(gitlab_name_prefix) ? gitlab_name_prefix.size() : 0);
  }

  /// Where none is named, `main` and `master` are taken for it. So is an upload's that is not given.
  [[nodiscard]] bool is_default_branch(std::string_view branch) const {
    return branch.empty() ||
           (default_branch.empty() ? branch == "main" || branch == "master" : branch == default_branch);
  }
};

/// Whether it is "owner/name", and so safe in a URL's path.
bool is_repository_name(std::string_view name);

/// Whether it is that, or has subgroups in between.
bool is_project_path(std::string_view path);

/// `name` itself. Throws std::runtime_error unless it is a repository's name.
std::string require_repository_name(const std::string& name);

/// "owner" for "owner/name".
std::string owner_of(std::string_view repository_name);

/// The pull request that a branch of the merge queue stands for.
std::optional<std::int64_t> merge_queue_number(std::string_view branch);

/// A step that ran, as the payload lists it.
struct ReportedStep {
  std::string name;
  bool failed = false;
  std::optional<Time> started_at;
  std::optional<Time> completed_at;
};

/// What only the workflow run knows about its jobs.
struct Trigger {
  std::string workflow_file;
  std::string event;
  std::optional<std::int64_t> head_repository_id;
  bool from_fork = false;
  std::string base_branch;
};

/// One execution of a job. An empty string stands for "not known".
struct Job {
  std::string id;  ///< The forge's job id in decimal, or the uploader's own.
  std::string name;
  std::optional<Conclusion> conclusion;
  std::optional<std::int64_t> run_id;
  std::int64_t attempt = 1;
  std::string workflow;
  std::string sha;
  std::string branch;
  std::vector<std::string> labels;
  std::string runner_name;
  std::string url;
  std::optional<Time> created_at;
  std::optional<Time> started_at;
  Time finished_at;
  Trigger trigger;
  std::vector<ReportedStep> steps;  ///< Used to diagnose; not stored.
  std::string check_run_id;         ///< Likewise.
  std::string failure_reason;       ///< Likewise. The forge's own word for why it failed.
  bool may_fail = false;            ///< Its failure does not fail its run, and shows no red X.
};

}  // namespace redherring
