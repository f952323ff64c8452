#include "forge/github/webhook.hpp"

#include "forge/github/objects.hpp"
#include "util/digest.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

using Event = decltype(Delivery::event);

/// All that is read of a delivery, here and in objects.cpp. No other member is parsed or stored.
const Json& members_of_delivery() {
  static const Json members = [] {
    const auto object_of = [](std::string_view names, Json object = Json::object()) {
      for (const std::string_view name : split(names, ' ')) object[std::string(name)] = 0;
      return object;
    };
    const Json user = object_of("login type");
    const Json repository = object_of("id full_name private updated_at default_branch");
    const Json side = object_of("ref sha", {{"repo", object_of("id")}});
    const Json pull_request = object_of("number state locked title body merged_at merge_commit_sha",
                                        {{"user", user}, {"head", side}, {"base", side}});
    Json all = object_of("action", {{"pull_request", pull_request}});
    for (const char* name : {"repository", "repositories", "repositories_added", "repositories_removed"})
      all[name] = repository;
    all["installation"] = object_of("id", {{"account", user}});
    all["workflow_job"] = object_of(
        "id name conclusion run_id run_attempt workflow_name head_sha head_branch runner_name html_url "
        "check_run_url labels created_at started_at completed_at",
        {{"steps", object_of("name conclusion started_at completed_at")}});
    all["workflow_run"] = object_of(
        "id run_attempt status conclusion head_branch head_sha path event created_at updated_at "
        "run_started_at",
        {{"triggering_actor", user},
         {"head_repository", object_of("id", {{"owner", user}})},
         {"pull_requests", pull_request}});
    all["issue"] =
        object_of("number state state_reason title body pull_request created_at updated_at closed_at",
                  {{"user", user}, {"labels", object_of("name")}});
    all["comment"] = object_of("id issue_url html_url created_at body", {{"user", user}});
    return all;
  }();
  return members;
}

std::optional<Event> read_event(std::string_view name, const Json& payload) {
  const std::string action = member(payload, "action").is_string() ? text_at(payload, "action") : "";
  if (name == "workflow_job" || name == polled_job_event || name == imported_job_event) {
    const Job job = read_job(member(payload, "workflow_job"));
    if (action == "completed" && was_executed(job))
      return JobEnded{job, name != "workflow_job", name == imported_job_event};
    if (action == "queued") return CommitQueued{job.branch, job.sha};
  } else if (name == "workflow_run" && action == "completed") {
    const Json& run = member(payload, "workflow_run");
    return RunEnded{required_integer(run, "id"), text_at(run, "head_sha"),
                    trigger_of(read_run(run, read_repository(member(payload, "repository"))))};
  } else if (name == "pull_request") {
    if (action == "opened" || action == "synchronize" || action == "closed" || action == "reopened" ||
        action == "unlocked" || action == "edited") {
      return PullRequestChanged{read_pull_request(member(payload, "pull_request"))};
    }
  } else if (name == "issues" && !is_pull_request(member(payload, "issue"))) {
    const Issue issue = read_issue(member(payload, "issue"));
    if (action == "deleted" || action == "transferred") return IssueGone{issue.number};
    return Updates{.issues = {issue}, .is_new = action == "opened"};
  } else if (name == "issue_comment") {
    Comment comment = read_comment(member(payload, "comment"));
    comment.number = required_integer(member(payload, "issue"), "number");
    comment.is_on_pull_request = is_pull_request(member(payload, "issue"));
    if (action == "deleted") comment.body.clear();
    return Updates{.comments = {comment}, .is_new = action == "created"};
  } else if (name == "repository") {
    return RepositoryChanged{.is_deleted = action == "deleted"};
  }
  return std::nullopt;
}

Delivery read_installation_change(const Json& payload) {
  const Json& installation = member(payload, "installation");
  const std::string action = text_at(payload, "action");
  InstallationChanged change{.id = required_integer(installation, "id")};
  if (action == "deleted" || action == "suspend" || action == "unsuspend")
    change.is_usable = action == "unsuspend";
  for (const Json& object : member(payload, action == "created" ? "repositories" : "repositories_added")) {
    change.added.push_back(read_repository(object));
    change.added.back().installation_id = change.id;
  }
  for (const Json& object : member(payload, "repositories_removed"))
    change.removed.push_back(required_integer(object, "id"));
  return {.owner = text_at(member(installation, "account"), "login"), .event = change};
}

}  // namespace

bool is_authentic(std::string_view secret, std::string_view body, std::string_view header) {
  return !secret.empty() && secrets_equal(header, "sha256=" + hmac_sha256(secret, body));
}

std::string condense_github_delivery(std::string_view json) {
  Json payload = pick_members(json, members_of_delivery());
  // Two events can differ only in members that are left out, and must stay two tasks.
  payload["sha256"] = sha256(json);
  return to_text(payload);
}

std::optional<Delivery> parse_github_delivery(std::string_view event, std::string_view json) {
  return read_payload(json, members_of_delivery(), [&](const Json& payload) -> std::optional<Delivery> {
    if (event == "installation" || event == "installation_repositories")
      return read_installation_change(payload);
    auto read = read_event(event, payload);
    if (!read) return std::nullopt;
    Repository repository = read_repository(member(payload, "repository"));
    repository.installation_id = integer_at(member(payload, "installation"), "id");
    return Delivery{owner_of(repository.name), repository, std::move(*read)};
  });
}

}  // namespace redherring
