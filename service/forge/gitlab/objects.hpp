/// GitLab's JSON objects as plain structs. Each reader throws PayloadError where a member that it needs is
/// missing, and Json::exception where one has the wrong type.
#pragma once

#include "forge/forge.hpp"
#include "forge/http/payloads.hpp"

namespace redherring {

/// Who may read something.
enum class Audience { members, signed_in, anyone };

struct GitLabProject {
  std::int64_t id = 0;
  Repository repository;  ///< It is private unless anyone may read its logs.
  Audience audience = Audience::members;
  Audience audience_of_logs = Audience::members;
  std::optional<std::int64_t> upstream_id;  ///< Where it is a fork.
};

struct Pipeline {
  std::int64_t id = 0;
  std::int64_t project_id = 0;
  std::string sha;
  std::string ref;
  std::string status;
  std::string source;
  Time created_at;
  Time updated_at;

  [[nodiscard]] bool has_ended() const;
  [[nodiscard]] bool is_child() const { return source == "parent_pipeline"; }
};

struct MergeRequest {
  PullRequest pull_request;
  Time updated_at;
};

/// A job in any state. Its `job` has a conclusion once it has ended, and no attempt or workflow.
struct Build {
  std::int64_t id = 0;
  Job job;
  std::optional<Time> finished_at;
  bool is_under_way = false;  ///< It runs, or will without anyone's help.
};

GitLabProject read_project(const Json& object);
/// `project_id` is for an old GitLab, which does not name it.
Pipeline read_pipeline(const Json& object, std::int64_t project_id);
MergeRequest read_merge_request(const Json& object);
Build read_build(const Json& object);
Comment read_note(const Json& object);

/// All that a list tells of it.
Run partial_run(const Pipeline& pipeline);

}  // namespace redherring
