#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "cli/checkup.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/credentials.hpp"
#include "cli/load_catalog.hpp"
#include "daemon/config/repository_files.hpp"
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

std::optional<CheckedRepository> check_repository(Checkup& checkup, Forge& forge, const Catalog& catalog,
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
  CheckedRepository checked{repository};
  checkup.attempt(name, "", [&] {
    FileCache cache;
    const auto compile = [&](const std::vector<TextFile>& signatures) {
      static_cast<void>(catalog.with(signatures));
    };
    const RepositoryFiles files = fetch_repository_files(forge, repository, compile, cache);
    if (!files.settings)
      throw std::runtime_error(files.error +
                               "; nothing is written to a repository whose settings were never good");
    for (const TextFile& file : *files.settings) checked.settings = parse_repository_settings(file);
    if (!files.error.empty()) throw std::runtime_error(files.error + "; correct that on the default branch");
    Checkup::ok(name + ": its settings and signatures, if any, are good");
  });
  return checked;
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
