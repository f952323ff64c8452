#include "forge/github/objects.hpp"

#include <re2/re2.h>

#include "util/text.hpp"

namespace redherring {
namespace {

Author author_of(const Json& object, const char* key = "user") {
  const Json& user = member(object, key);
  return {text_at(user, "login"), text_at(user, "type") == "Bot"};
}

std::optional<Conclusion> conclusion_of(const Json& object) {
  const std::string word = text_at(object, "conclusion");
  return word == "timed_out" ? Conclusion::failure : from_name<Conclusion>(word);
}

}  // namespace

Repository read_repository(const Json& object) {
  const std::string name = text_at(object, "full_name");
  if (!is_repository_name(name))
    throw PayloadError("\"repository.full_name\" is missing, or is not OWNER/NAME");
  return {
      .forge_id = required_integer(object, "id"),
      .name = name,
      .is_private = member(object, "private").is_null() || flag_at(object, "private"),
      .described_at = member(object, "updated_at").is_string() ? time_at(object, "updated_at") : std::nullopt,
      .default_branch = text_at(object, "default_branch")};
}

Job read_job(const Json& object) {
  Job job{.id = std::to_string(required_integer(object, "id")),
          .name = text_at(object, "name"),
          .conclusion = conclusion_of(object),
          .run_id = required_integer(object, "run_id"),
          .attempt = integer_at(object, "run_attempt").value_or(1),
          .workflow = text_at(object, "workflow_name"),
          .sha = text_at(object, "head_sha"),
          .branch = text_at(object, "head_branch"),
          .runner_name = text_at(object, "runner_name"),
          .url = text_at(object, "html_url"),
          .created_at = time_at(object, "created_at"),
          .started_at = time_at(object, "started_at")};
  job.finished_at = time_at(object, "completed_at").value_or(job.started_at.value_or(Time()));
  static const RE2 check_run(R"(/check-runs/(\d+)$)");
  RE2::PartialMatch(text_at(object, "check_run_url"), check_run, &job.check_run_id);
  for (const Json& label : member(object, "labels")) job.labels.push_back(label.get<std::string>());
  for (const Json& step : member(object, "steps")) {
    const auto conclusion = conclusion_of(step);
    if (conclusion != Conclusion::success && conclusion != Conclusion::failure) continue;
    job.steps.push_back({text_at(step, "name"), conclusion == Conclusion::failure,
                         time_at(step, "started_at"), time_at(step, "completed_at")});
  }
  return job;
}

bool was_executed(const Job& job) {
  // A copy has a new id and time of creation, and the original's other times.
  const bool is_copy = job.attempt > 1 && job.started_at && job.started_at < job.created_at;
  return job.conclusion && !is_copy;
}

Run read_run(const Json& object, const Repository& repository) {
  const Json& head = member(object, "head_repository");
  const auto head_id = integer_at(head, "id");
  Run run{
      .id = integer_at(object, "id").value_or(0),
      .attempt = integer_at(object, "run_attempt").value_or(1),
      .is_completed = text_at(object, "status") == "completed",
      .has_failed =
          conclusion_of(object) == Conclusion::failure || text_at(object, "conclusion") == "startup_failure",
      .has_passed = text_at(object, "conclusion") == "success" || text_at(object, "conclusion") == "skipped",
      .created_at = time_at(object, "created_at").value_or(Time()),
      .updated_at = time_at(object, "updated_at").value_or(Time()),
      .started_at = time_at(object, "run_started_at").value_or(Time()),
      .started_by = author_of(object, "triggering_actor"),
      .branch = text_at(object, "head_branch"),
      .sha = text_at(object, "head_sha"),
      .trigger = {.workflow_file = text_at(object, "path"),
                  .event = text_at(object, "event"),
                  .head_repository_id = head_id,
                  .from_fork = head_id != repository.forge_id},
      .head_owner = text_at(member(head, "owner"), "login")};
  run.revision = run.attempt;
  for (const Json& listed : member(object, "pull_requests")) {
    // The list also holds other repositories' pull requests from this branch.
    const auto base_id = integer_at(member(member(listed, "base"), "repo"), "id");
    if (!listed.is_null() && (!base_id || base_id == repository.forge_id))
      run.pull_requests.push_back(read_pull_request(listed));
  }
  return run;
}

PullRequest read_pull_request(const Json& object) {
  const Json& head = member(object, "head");
  return {.number = required_integer(object, "number"),
          .branch = text_at(head, "ref"),
          .head_sha = text_at(head, "sha"),
          .head_repository_id = integer_at(member(head, "repo"), "id"),
          .base_branch = text_at(member(object, "base"), "ref"),
          .is_open = text_at(object, "state") != "closed",
          .is_locked = flag_at(object, "locked"),
          .author = author_of(object),
          .text = text_at(object, "title") + "\n\n" + text_at(object, "body"),
          .merged_at = time_at(object, "merged_at"),
          .merge_sha = text_at(object, "merge_commit_sha")};
}

bool is_pull_request(const Json& issue) {
  return !member(issue, "pull_request").is_null();
}

Issue read_issue(const Json& object) {
  const std::string reason = text_at(object, "state_reason");
  Issue issue{.number = required_integer(object, "number"),
              .is_open = text_at(object, "state") != "closed",
              .is_duplicate = reason == "duplicate",
              .updated_at = time_at(object, "updated_at").value_or(Time()),
              .created_at = time_at(object, "created_at").value_or(Time()),
              .author = author_of(object),
              .title = text_at(object, "title"),
              .body = text_at(object, "body")};
  for (const Json& label : member(object, "labels"))
    issue.is_duplicate = issue.is_duplicate || to_lower(text_at(label, "name")) == "duplicate";
  if (!issue.is_open && !issue.is_duplicate && reason == "completed")
    issue.fixed_at = time_at(object, "closed_at").value_or(issue.updated_at);
  return issue;
}

Comment read_comment(const Json& object) {
  const std::string issue_url = text_at(object, "issue_url");
  static const RE2 on_pull_request(R"(/pull/\d+#)");
  return {.id = required_integer(object, "id"),
          .number = parse_integer(issue_url.substr(issue_url.rfind('/') + 1)).value_or(0),
          .is_on_pull_request = RE2::PartialMatch(text_at(object, "html_url"), on_pull_request),
          .author = author_of(object),
          .created_at = time_at(object, "created_at").value_or(Time()),
          .body = text_at(object, "body")};
}

}  // namespace redherring
