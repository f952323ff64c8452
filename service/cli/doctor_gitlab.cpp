#include "cli/checkup.hpp"
#include "forge/gitlab/gitlab.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

void check_gitlab_token(GitLab& gitlab) {
  Checkup::ok("GitLab accepts the token, and notes will be by " + gitlab.own_login());
  const std::optional<GitLabToken> token = gitlab.describe_token();
  if (!token) return;
  if (std::ranges::count(token->scopes, "api") == 0)
    Checkup::warn("GITLAB_TOKEN can only read; for notes and retries, it needs the scope api");
  if (token->expires_at && *token->expires_at < system_time() + std::chrono::days(30))
    Checkup::warn("GITLAB_TOKEN expires on " + format_date(*token->expires_at) + "; rotate it before then");
}

void check_gitlab_hooks(Checkup& checkup, GitLab& gitlab, const Repository& project) {
  const std::string& name = project.name;
  const auto hooks = unless_refused([&] { return std::optional(gitlab.list_own_hooks(project)); });
  if (!hooks) {
    return Checkup::warn(name +
                         ": only a Maintainer's token can see whether GitLab has disabled its webhook; "
                         "look under Settings > Webhooks");
  }
  if (hooks->empty()) {
    Checkup::warn(name +
                  ": none of its own webhooks leads to /webhook/gitlab; add one, unless its group has one");
  }
  for (const GitLabHook& hook : *hooks) {
    if (!hook.trouble.empty()) {
      checkup.problem(name + ": " + hook.trouble);
    } else if (!hook.has_job_events && !hook.has_pipeline_events) {
      checkup.problem(name + ": its webhook gets neither job events nor pipeline events; turn both on");
    } else {
      Checkup::ok(name + ": its webhook to " + hook.url + " is on");
    }
  }
}

void check_mirror(Checkup& checkup, const Mirror& mirror, const Repository& project) {
  if (to_lower(project.name) != to_lower(mirror.project))
    return checkup.problem(mirror.project + " has moved to " + project.name + "; write that in `mirrors`");
  Checkup::ok(fmt::format("{} mirrors {}, and its logs {} quoted in public", project.name, mirror.repository,
                          project.is_private && !mirror.has_public_logs ? "are not" : "may be"));
}

}  // namespace

void check_gitlab(Checkup& checkup, const Settings& settings, const Catalog& catalog,
                  const std::set<std::string>& projects) {
  GitLabAccount account(settings.gitlab, system_time);
  GitLab gitlab(account);
  check_gitlab_token(gitlab);
  if (projects.empty() && !settings.gitlab_secret.empty())
    Checkup::warn("no webhook on GitLab was checked; for that, run `redherring doctor PROJECT_URL`");
  for (const std::string& name : projects) {
    const std::optional<CheckedRepository> project = check_repository(checkup, gitlab, catalog, name);
    if (!project) continue;
    if (const Mirror* mirror = settings.find_mirror({.name = name, .forge = ForgeKind::gitlab}))
      check_mirror(checkup, *mirror, project->repository);
    if (!settings.gitlab_secret.empty())
      checkup.attempt(name, "", [&] { check_gitlab_hooks(checkup, gitlab, project->repository); });
  }
}

}  // namespace redherring
