#include "forge/gitlab/gitlab.hpp"

#include "forge/gitlab/webhook.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

GitLabHook read_hook(const Json& object) {
  // Its query may hold a secret.
  const std::string url = text_at(object, "url");
  GitLabHook hook{url.substr(0, url.find('?')), flag_at(object, "job_events"),
                  flag_at(object, "pipeline_events")};
  const std::string status = text_at(object, "alert_status");
  if (status != "disabled" && status != "temporarily_disabled") return hook;
  const std::optional<Time> until = time_at(object, "disabled_until");
  hook.trouble = "GitLab has disabled the webhook" +
                 (status != "disabled" && until ? " until " + format_time(*until) : "") +
                 ", since its deliveries failed; check its secret and its address, and then send a test from "
                 "Settings > Webhooks";
  return hook;
}

}  // namespace

std::shared_ptr<Forge> GitLabAccount::connect(const std::stop_token& stop) {
  return std::make_shared<GitLab>(*this, stop);
}

std::vector<Quota> GitLabAccount::quotas() {
  return has_credentials() ? std::vector{limiter.quota()} : std::vector<Quota>();
}

std::string GitLab::own_login() {
  GitLabAccount& account = session_.account();
  if (auto known = account.logins.find(account.access.token)) return std::move(*known);
  return account.logins.keep(account.access.token, session_.get("/user", [](const Json& user) {
    return user.at("username").get<std::string>();
  }));
}

std::optional<GitLabToken> GitLab::describe_token() {
  return unless_refused([&] {
    return session_.get("/personal_access_tokens/self", [](const Json& object) {
      return std::optional(GitLabToken{object.at("scopes").get<std::vector<std::string>>(),
                                       parse_time(text_at(object, "expires_at") + "T00:00:00Z")});
    });
  });
}

std::vector<GitLabHook> GitLab::list_own_hooks(const Repository& repository) {
  std::vector<GitLabHook> hooks = session_.list(project_path(repository) + "/hooks?per_page=100", read_hook);
  std::erase_if(hooks, [](const GitLabHook& hook) { return !contains(hook.url, "/webhook/gitlab"); });
  return hooks;
}

std::string GitLab::find_webhook_trouble(const Repository& repository) {
  for (const GitLabHook& hook : unless_refused([&] { return list_own_hooks(repository); })) {
    if (!hook.trouble.empty()) return hook.trouble;
  }
  return {};
}

std::optional<Delivery> GitLab::parse_delivery(std::string_view /*event*/, std::string_view payload) const {
  return parse_gitlab_delivery(payload);
}

}  // namespace redherring
