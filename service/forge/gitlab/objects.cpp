#include "forge/gitlab/objects.hpp"

#include <re2/re2.h>

#include "util/text.hpp"

namespace redherring {
namespace {

/// With its milliseconds, which tell whether a job was retried before or after another one ended.
std::optional<Time> exact_time_at(const Json& object, const char* key) {
  static const RE2 fraction(R"(\.(\d{3}))");
  const std::optional<Time> time = time_at(object, key);
  int milliseconds = 0;
  RE2::PartialMatch(text_at(object, key), fraction, &milliseconds);
  return time ? std::optional(*time + Duration(milliseconds)) : std::nullopt;
}

std::optional<Conclusion> conclusion_of_status(std::string_view status) {
  if (status == "success") return Conclusion::success;
  if (status == "failed") return Conclusion::failure;
  return status == "canceled" ? std::optional(Conclusion::cancelled) : std::nullopt;
}

std::string name_of_runner(const Json& runner) {
  const std::string description(trim(text_at(runner, "description")));
  const auto id = integer_at(runner, "id");
  return description.empty() && id ? "runner " + std::to_string(*id) : description;
}

}  // namespace

bool Pipeline::has_ended() const {
  // One that waits for a manual job may do so for ever.
  return conclusion_of_status(status) || status == "skipped" || status == "manual";
}

GitLabProject read_project(const Json& object) {
  const std::string path = text_at(object, "path_with_namespace");
  if (!is_project_path(path)) throw PayloadError("\"path_with_namespace\" is missing, or is not GROUP/NAME");
  GitLabProject project{.id = required_integer(object, "id"),
                        .upstream_id = integer_at(member(object, "forked_from_project"), "id")};
  const std::string visibility = text_at(object, "visibility");
  if (visibility == "internal") project.audience = Audience::signed_in;
  if (visibility == "public") project.audience = Audience::anyone;
  if (member(object, "public_jobs") != false && member(object, "builds_access_level") != "private")
    project.audience_of_logs = project.audience;
  project.repository = {.forge_id = project.id,
                        .name = path,
                        .is_private = project.audience_of_logs != Audience::anyone,
                        .default_branch = text_at(object, "default_branch"),
                        .forge = ForgeKind::gitlab};
  return project;
}

Pipeline read_pipeline(const Json& object, std::int64_t project_id) {
  const Time created_at = exact_time_at(object, "created_at").value_or(Time());
  return {.id = required_integer(object, "id"),
          .project_id = integer_at(object, "project_id").value_or(project_id),
          .sha = text_at(object, "sha"),
          .ref = text_at(object, "ref"),
          .status = text_at(object, "status"),
          .source = text_at(object, "source"),
          .created_at = created_at,
          .updated_at = exact_time_at(object, "updated_at").value_or(created_at)};
}

MergeRequest read_merge_request(const Json& object) {
  const std::string state = text_at(object, "state");
  return {{.number = required_integer(object, "iid"),
           .branch = text_at(object, "source_branch"),
           .head_sha = text_at(object, "sha"),
           .head_repository_id = integer_at(object, "source_project_id"),
           .base_branch = text_at(object, "target_branch"),
           // It is "locked" for the moment of its merge.
           .is_open = state != "closed" && state != "merged",
           .is_locked = flag_at(object, "discussion_locked"),
           .author = {text_at(member(object, "author"), "username")},
           .text = text_at(object, "title") + "\n\n" + text_at(object, "description"),
           .merged_at = time_at(object, "merged_at"),
           .merge_sha = text_at(object, "merge_commit_sha")},
          time_at(object, "updated_at").value_or(Time())};
}

Build read_build(const Json& object) {
  const Json& pipeline = member(object, "pipeline");
  Build build{.id = required_integer(object, "id"), .finished_at = exact_time_at(object, "finished_at")};
  Job& job = build.job = {.id = std::to_string(build.id),
                          .name = text_at(object, "name"),
                          .conclusion = conclusion_of_status(text_at(object, "status")),
                          .run_id = integer_at(pipeline, "id"),
                          .sha = text_at(pipeline, "sha"),
                          .branch = text_at(object, "ref"),
                          .runner_name = name_of_runner(member(object, "runner")),
                          .url = text_at(object, "web_url"),
                          .created_at = exact_time_at(object, "created_at"),
                          .started_at = exact_time_at(object, "started_at"),
                          .may_fail = flag_at(object, "allow_failure")};
  job.finished_at = build.finished_at.value_or(job.started_at.value_or(job.created_at.value_or(Time())));
  build.is_under_way =
      !job.conclusion && member(object, "status") != "skipped" && member(object, "status") != "manual";
  for (const Json& tag : member(object, "tag_list")) job.labels.push_back(tag.get<std::string>());
  if (job.conclusion == Conclusion::failure) job.failure_reason = text_at(object, "failure_reason");
  // An older GitLab has one word for a job that no runner took, and for one that fell silent.
  if (job.failure_reason == "stuck_or_timeout_failure" && !job.started_at)
    job.failure_reason = "stuck_pending";
  return build;
}

Comment read_note(const Json& object) {
  return {.id = required_integer(object, "id"),
          .number = integer_at(object, "noteable_iid").value_or(0),
          .is_on_pull_request = true,
          .author = {text_at(member(object, "author"), "username")},
          .created_at = time_at(object, "created_at").value_or(Time()),
          .body = text_at(object, "body")};
}

Run partial_run(const Pipeline& pipeline) {
  const bool is_on_branch = !pipeline.ref.starts_with("refs/merge-requests/");
  return {.id = pipeline.id,
          .is_completed = pipeline.has_ended(),
          .has_failed = pipeline.status == "failed",
          .has_passed = pipeline.status == "success" || pipeline.status == "skipped",
          .created_at = pipeline.created_at,
          .updated_at = pipeline.updated_at,
          .started_at = pipeline.created_at,
          .branch = pipeline.ref,
          .sha = pipeline.sha,
          .trigger = {.workflow_file = ".gitlab-ci.yml",
                      .head_repository_id = is_on_branch ? std::optional(pipeline.project_id) : std::nullopt},
          .revision = std::max<std::int64_t>(1, pipeline.updated_at.time_since_epoch().count()),
          .is_partial = true};
}

}  // namespace redherring
