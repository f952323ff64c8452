#include <algorithm>

#include <fmt/format.h>

#include "cli/checkup.hpp"
#include "cli/credentials.hpp"
#include "forge/github/github.hpp"
#include "forge/github/manifest.hpp"
#include "forge/github/token_access.hpp"
#include "read/bytes/redact.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

void check_installations(Checkup& checkup, Session& session, const Settings& settings, const App& app) {
  const std::vector<AppInstallation> installations = list_installations(session);
  if (installations.empty())
    checkup.problem("the App is installed nowhere; install it at " + app.page + "/installations/new");
  for (const AppInstallation& installation : installations) {
    const std::string subject = "the installation on " + installation.owner;
    const std::vector<std::string> missing = missing_permissions(installation.permissions);
    if (!settings.allows_owner(installation.owner)) {
      Checkup::warn(subject + " is ignored; to serve it, add it to `owners`");
    } else if (installation.is_suspended) {
      checkup.problem(subject + " is suspended; its owner can lift that in its settings");
    } else if (!missing.empty()) {
      checkup.problem(fmt::format("{} lacks {}; its owner must accept the App's permissions", subject,
                                  fmt::join(missing, ", ")));
    } else {
      Checkup::ok(subject + " has every permission");
    }
  }
}

/// `subject` is what gets them, such as "the App".
void check_events(Checkup& checkup, const std::string& subject, const std::vector<std::string>& events) {
  if (std::ranges::count(events, "*") > 0) return;
  for (const std::string& event : needed_events()) {
    if (std::ranges::count(events, event) > 0) continue;
    const std::string text =
        fmt::format("{} gets no {} events; subscribe to them in its settings", subject, event);
    event == "workflow_job" ? checkup.problem(text) : Checkup::warn(text);
  }
}

bool leads_to_daemon(const Webhook& webhook) {
  return webhook.url.substr(0, webhook.url.find('?')).ends_with("/webhook");
}

/// `subject` is the webhook's name, such as "the App's webhook".
void check_deliveries(Checkup& checkup, const std::string& subject, const Webhook& webhook) {
  const std::int64_t status = webhook.last_status.value_or(0);
  const std::string url = redact(webhook.url);
  if (!webhook.has_secret) {
    checkup.problem(subject + " has no secret; give it the daemon's, in its settings");
  } else if (!webhook.last_status) {
    Checkup::warn(subject + " has delivered nothing to " + url + " yet; run a workflow, and check again");
  } else if (status == 401) {
    checkup.problem("the latest delivery of " + subject + " got 401; make its secret equal to the daemon's");
  } else if (status / 100 != 2) {
    checkup.problem(
        fmt::format("the latest delivery of {} to {} got {}; start the daemon, and let GitHub reach it",
                    subject, url, status == 0 ? "no answer" : std::to_string(status)));
  } else {
    Checkup::ok("the latest delivery of " + subject + " to " + url + " arrived");
  }
}

void check_app_webhook(Checkup& checkup, Session& session, const App& app) {
  check_events(checkup, "the App", app.events);
  const std::optional<Webhook> webhook = get_app_webhook(session);
  if (!webhook)
    return Checkup::warn("the App's webhook is off; poll with --watch, or turn it on in the App's settings");
  if (!leads_to_daemon(*webhook)) {
    Checkup::warn("the webhook goes to \"" + redact(webhook->url) +
                  "\"; make sure that this leads to the daemon's /webhook");
  }
  check_deliveries(checkup, "the App's webhook", *webhook);
}

void check_repository_webhook(Checkup& checkup, Session& session, const Repository& repository) {
  const std::string& name = repository.name;
  std::optional<std::vector<RepositoryWebhook>> hooks = list_webhooks(session, repository);
  if (!hooks) {
    return Checkup::warn(name +
                         ": the token may not list its webhooks; look under Settings > Webhooks, or "
                         "use an administrator's token with read access to webhooks");
  }
  std::erase_if(*hooks, [](const RepositoryWebhook& hook) { return !leads_to_daemon(hook.webhook); });
  // Other services have a route of that name too.
  const auto own = std::ranges::max_element(*hooks, {}, [](const RepositoryWebhook& hook) {
    return std::tuple(std::ranges::count(hook.events, "workflow_job"), std::ranges::count(hook.events, "*"),
                      hook.is_active);
  });
  if (own == hooks->end()) {
    return Checkup::warn(name +
                         ": none of its own webhooks leads to /webhook; add one, unless its organisation "
                         "has one, or poll with --watch");
  }
  const std::string subject = name + "'s webhook";
  if (!own->is_active) return checkup.problem(subject + " is not active; turn it on in its settings");
  check_events(checkup, subject, own->events);
  check_deliveries(checkup, subject, own->webhook);
}

/// Only what the repository's settings ask for.
void check_write_access(Checkup& checkup, Session& session, const CheckedRepository& checked) {
  const RepositorySettings& settings = checked.settings;
  const auto check = [&](WriteAccess access, std::string_view deed, std::string_view grant) {
    if (has_write_access(session, checked.repository, access))
      return Checkup::ok(fmt::format("{}: the token may {}", checked.repository.name, deed));
    checkup.problem(fmt::format("{}: the token may not {}; {}", checked.repository.name, deed, grant));
  };
  if (settings.comment)
    check(WriteAccess::pull_requests, "write comments", "grant it write access to pull requests");
  if (settings.track || settings.answer_duplicates || settings.commands)
    check(WriteAccess::issues, "write issues", "turn issues on, and grant it write access to them");
  if (settings.rerun)
    check(WriteAccess::actions, "re-run jobs",
          "grant it write access to actions, and its user the role Write");
}

void check_with_token(Checkup& checkup, Session& session, const Settings& settings,
                      const CheckedRepository& checked) {
  const std::string& name = checked.repository.name;
  const bool is_polled = std::ranges::any_of(settings.watched(), [&](const Repository& watched) {
    return watched.forge == ForgeKind::github && to_lower(watched.name) == to_lower(name);
  });
  if (is_polled) {
    Checkup::ok(name + ": it is polled, and needs no webhook");
  } else if (!settings.webhook_secret.empty()) {
    checkup.attempt(name, "", [&] { check_repository_webhook(checkup, session, checked.repository); });
  }
  if (!settings.dry_run) checkup.attempt(name, "", [&] { check_write_access(checkup, session, checked); });
}

void check_app(Checkup& checkup, Session& session, const Settings& settings) {
  const App app = get_app(session);
  Checkup::ok("GitHub knows the App as " + app.slug);
  for (const std::string& missing : missing_permissions(app.permissions)) {
    checkup.problem("the App lacks the permission " + missing + "; add it in the App's settings");
  }
  if (const auto missing = missing_permissions(app.permissions, acting_permissions()); !missing.empty()) {
    Checkup::warn(
        fmt::format("the App can only comment; to let repositories turn on more, add {} in its settings",
                    fmt::join(missing, " and ")));
  }
  checkup.attempt("the installations", "", [&] { check_installations(checkup, session, settings, app); });
  if (settings.watch.empty())
    checkup.attempt("the webhook", "", [&] { check_app_webhook(checkup, session, app); });
}

void check_token(Session& session) {
  const std::string login = own_login(session);
  Checkup::ok(login.empty() ? "GitHub accepts the token"
                            : "GitHub accepts the token, and comments will be by " + login);
}

}  // namespace

void check_github(Checkup& checkup, Settings& settings, const Catalog& catalog,
                  const std::set<std::string>& names) {
  const bool is_borrowed = !settings.github.has_credentials();
  require_credentials(settings.github);
  if (is_borrowed)
    Checkup::warn("this uses the login of gh, which `serve` does not; set GITHUB_TOKEN for that");
  GitHubAccount account(settings.github, system_time);
  GitHub github(account);
  Session& session = github.session();
  settings.github.is_app() ? check_app(checkup, session, settings) : check_token(session);
  if (names.empty() && !settings.github.is_app())
    Checkup::warn(
        "no webhook and no right to write was checked; for that, run `redherring doctor OWNER/REPO`");
  for (const std::string& name : names) {
    const std::optional<CheckedRepository> checked = check_repository(checkup, github, catalog, name);
    if (checked && !settings.github.is_app()) check_with_token(checkup, session, settings, *checked);
  }
}

}  // namespace redherring
