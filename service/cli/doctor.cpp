#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "cli/checkup.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/credentials.hpp"
#include "cli/load_catalog.hpp"
#include "daemon/config/repository_files.hpp"
#include "forge/github/github.hpp"
#include "forge/github/manifest.hpp"
#include "store/engine/database.hpp"
#include "store/engine/migrations.hpp"
#include "store/queue/queue.hpp"
#include "store/tables/repositories.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

void check_database(const std::string& location) {
  if (!is_postgres(location) && !std::filesystem::exists(location)) {
    refuse_network_file_system(location);
    Checkup::ok("the database will be created at " + location);
    return;
  }
  Database database(location, Opener::command);
  database.read([&](Connection& db) {
    if (const std::string damage = find_damage(db); !damage.empty())
      throw StoreError("it is damaged (" + damage + "); restore a copy");
    Checkup::ok("the database " + describe_location(location) + " is sound");
    const QueueStatus queue = queue_status(db);
    if (const auto parked = std::ranges::find(queue.troubled, true, &Task::is_parked);
        parked != queue.troubled.end()) {
      Checkup::warn(fmt::format("{}, the latest for this reason: {}; remove it, and run `redherring retry`",
                                counted(queue.parked, "parked task"), parked->last_error));
    }
    for (const RepositoryStatus& status : repository_statuses(db)) {
      for (const std::string& error : {status.poll_error, status.settings_error, status.webhook_error}) {
        if (!error.empty())
          Checkup::warn(fmt::format("{}, when it was last read: {}; correct that", status.name, error));
      }
    }
  });
}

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

void check_app_webhook(Checkup& checkup, Session& session, const App& app) {
  for (const std::string& event : needed_events()) {
    if (std::ranges::count(app.events, event) > 0) continue;
    const std::string text = "the App gets no " + event + " events; subscribe to them in its settings";
    event == "workflow_job" ? checkup.problem(text) : Checkup::warn(text);
  }
  const std::optional<Webhook> found = get_app_webhook(session);
  if (!found)
    return Checkup::warn("the App's webhook is off; poll with --watch, or turn it on in the App's settings");
  const Webhook& webhook = *found;
  const std::int64_t status = webhook.last_status.value_or(0);
  if (!webhook.url.ends_with("/webhook")) {
    Checkup::warn("the webhook goes to \"" + webhook.url +
                  "\"; make sure that this leads to the daemon's /webhook");
  }
  if (!webhook.has_secret) {
    checkup.problem("the App's webhook has no secret; give it the daemon's, in the App's settings");
  } else if (!webhook.last_status) {
    Checkup::warn("GitHub has delivered nothing to " + webhook.url + " yet; run a workflow, and check again");
  } else if (status == 401) {
    checkup.problem("the latest delivery got 401; make the App's webhook secret equal to the daemon's");
  } else if (status / 100 != 2) {
    checkup.problem(fmt::format("the latest delivery to {} got {}; start the daemon, and let GitHub reach it",
                                webhook.url, status == 0 ? "no answer" : std::to_string(status)));
  } else {
    Checkup::ok("the latest delivery to " + webhook.url + " arrived");
  }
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
  for (const std::string& name : names) check_repository(checkup, github, catalog, name);
}

void check_secrets(Checkup& checkup, const Settings& settings, bool names_repositories) {
  if (settings.takes_deliveries()) {
    Checkup::ok("the webhook's secret is set");
    if (settings.api_token.empty()) Checkup::warn("the API is closed; set REDHERRING_API_TOKEN to open it");
  } else if (settings.watched().empty()) {
    const bool is_only_gitlab = settings.gitlab.has_credentials() && !settings.github.has_credentials();
    const std::string text =
        fmt::format("deliveries will be refused; set {}, or poll with --watch",
                    is_only_gitlab ? "REDHERRING_GITLAB_SECRET" : "REDHERRING_WEBHOOK_SECRET");
    names_repositories ? Checkup::warn(text) : checkup.problem(text);
  }
}

}  // namespace

std::optional<Repository> check_repository(Checkup& checkup, Forge& forge, const Catalog& catalog,
                                           const std::string& name) {
  Repository repository;
  if (!checkup.attempt(name, "check the name, and give the token or the App access to it",
                       [&] { repository = forge.get_repository(name); })) {
    return std::nullopt;
  }
  const auto reads = [&](const std::string& what, const std::function<void()>& read) {
    if (checkup.attempt(name, "grant read access to its " + what, read))
      Checkup::ok(fmt::format("{}: its {} can be read", name, what));
  };
  const bool is_on_github = repository.forge == ForgeKind::github;
  reads(is_on_github ? "actions" : "pipelines", [&] { forge.get_run_page(repository, "", ""); });
  if (traits_of(repository.forge).has_tracker)
    reads("issues", [&] { forge.tracker().first_feed_page(repository, Feed::issues, system_time()); });
  reads(is_on_github ? "pull requests" : "merge requests", [&] {
    forge.list_pull_requests(repository, {.head_owner = owner_of(name), .branch = "redherring"});
  });
  checkup.attempt(name, "correct that on the default branch, or grant read access to its contents", [&] {
    FileCache cache;
    const RepositoryFiles files = fetch_repository_files(forge, repository, catalog, cache);
    if (!files.error.empty()) throw std::runtime_error(files.error);
    Checkup::ok(name + ": its settings and signatures, if any, are good");
  });
  return repository;
}

int doctor(const Flags& flags, const std::vector<std::string>& repositories) {
  for (const std::string& name : repositories) require_locatable(name);
  Checkup checkup;
  Settings settings;
  std::optional<Catalog> catalog;
  std::map<ForgeKind, std::set<std::string>> names;
  checkup.attempt("the settings", "", [&] {
    settings = read_settings(flags, environment_variable);
    for (const Repository& named : settings.watched()) names[named.forge].insert(named.name);
    for (const Mirror& mirror : settings.mirrors) {
      names[ForgeKind::gitlab].insert(mirror.project);
      names[ForgeKind::github].insert(mirror.repository);
    }
    Settings with_login = settings;
    if (settings.gitlab.has_credentials()) borrow_login(with_login.github);
    for (const std::string& name : repositories) {
      const Repository named = with_login.locate(name);
      names[named.forge].insert(named.name);
    }
    catalog = load_catalog(settings.signatures);
  });
  if (!catalog) return exit_failed;

  checkup.attempt("the database", "", [&] { check_database(settings.database); });
  check_secrets(checkup, settings, !repositories.empty());
  const bool uses_gitlab = !names[ForgeKind::gitlab].empty() || !settings.gitlab_secret.empty();
  const bool uses_github = !names[ForgeKind::github].empty() || !settings.webhook_secret.empty() ||
                           settings.github.has_credentials() ||
                           !(uses_gitlab || settings.gitlab.has_credentials());
  if (uses_github)
    checkup.attempt("the credentials", "",
                    [&] { check_github(checkup, settings, *catalog, names[ForgeKind::github]); });
  if (uses_gitlab || !uses_github) {
    checkup.attempt("GitLab", "", [&] {
      require_credentials(settings, ForgeKind::gitlab);
      check_gitlab(checkup, settings, *catalog, names[ForgeKind::gitlab]);
    });
  }
  return checkup.has_problem() ? exit_failed : exit_ok;
}

}  // namespace redherring
