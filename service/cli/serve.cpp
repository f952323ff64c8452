#include <csignal>
#include <list>
#include <thread>

#include <malloc.h>
#include <spdlog/spdlog.h>

#include "api/routes.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/credentials.hpp"
#include "cli/daemon_catalog.hpp"
#include "cli/load_catalog.hpp"
#include "cli/upgraded_database.hpp"
#include "daemon/keep_census.hpp"
#include "daemon/polling/poller.hpp"
#include "daemon/queue/sweep.hpp"
#include "daemon/queue/workers.hpp"
#include "demo/demo.hpp"
#include "forge/github/addresses.hpp"
#include "http/server.hpp"
#include "util/scratch_folder.hpp"

namespace redherring {
namespace {

void describe(const Settings& settings) {
  if (!settings.config_file.empty()) spdlog::info("the settings are from {}", settings.config_file.string());
  spdlog::info("the database is {}", describe_location(settings.database));
  if (settings.dry_run) spdlog::info("this is a dry run: comments are printed, not posted");
  if (settings.workers == 0) spdlog::warn("there are no workers, so this daemon only queues what arrives");
  for (const Repository& named : settings.watched()) spdlog::info("watching {}", named.name);
  for (const Mirror& mirror : settings.mirrors)
    spdlog::info("{} mirrors {}", mirror.project, mirror.repository);
  if (!settings.takes_deliveries()) {
    const bool is_only_gitlab = settings.gitlab.has_credentials() && !settings.github.has_credentials();
    spdlog::warn("{} is not set, so webhook deliveries are refused: they cannot be verified",
                 is_only_gitlab ? "REDHERRING_GITLAB_SECRET" : "REDHERRING_WEBHOOK_SECRET");
    return;
  }
  if (!settings.webhook_secret.empty() && !settings.github.has_credentials())
    spdlog::warn("GITHUB_TOKEN is not set, so GitHub will refuse logs and comments");
  if (!settings.gitlab_secret.empty() && !settings.gitlab.has_credentials())
    spdlog::warn("GITLAB_TOKEN is not set, so GitLab's deliveries are only queued");
  if (settings.api_token.empty()) spdlog::warn("REDHERRING_API_TOKEN is not set, so the API is closed");
}

void require_tokens_to_watch(const Settings& settings) {
  if (!settings.mirrors.empty() && !(settings.github.has_credentials() && settings.gitlab.has_credentials()))
    throw std::runtime_error("mirrors needs GITLAB_TOKEN, and GITHUB_TOKEN or an App");
  for (const Repository& named : settings.watched()) {
    if (named.forge == ForgeKind::github && !settings.github.has_credentials())
      throw std::runtime_error(
          "--watch needs GITHUB_TOKEN or an App, or GITLAB_TOKEN for a project on GitLab");
    if (named.forge == ForgeKind::gitlab && !settings.gitlab.has_credentials())
      throw std::runtime_error("--watch needs GITLAB_TOKEN for the project " + named.name +
                               "; one on GitHub is OWNER/REPO");
  }
}

void start_daemon() {
  // Neither a reader of the output that goes away, nor a limit on files' size, may end the daemon.
  for (const int signal : {SIGPIPE, SIGXFSZ}) static_cast<void>(std::signal(signal, SIG_IGN));
#ifdef M_ARENA_MAX
  // glibc allows eight arenas for each core, and each slowly grows to the most that it ever held.
  // NOLINTNEXTLINE(concurrency-mt-unsafe): no threads yet
  mallopt(M_ARENA_MAX, static_cast<int>(std::thread::hardware_concurrency()));
  // It would also raise this to the largest buffer ever freed, and keep such buffers in the arenas.
  // NOLINTNEXTLINE(concurrency-mt-unsafe): no threads yet
  mallopt(M_MMAP_THRESHOLD, 512 << 10);
#endif
  start_logging();
}

}  // namespace

int serve_demo(Flags flags) {
  start_daemon();
  if (!flags.database.empty() || !flags.watch.empty()) spdlog::warn("the demo ignores --db and --watch");
  const ScratchFolder folder("redherring-demo-");
  flags.database = folder.path / "demo.db";
  const Settings given = read_settings(flags, environment_variable);
  // It has no credentials, no secret for deliveries and no workers, so it cannot reach a forge.
  const Settings settings{.listen = given.listen, .api_token = given.api_token};
  Database database(given.database, Opener::daemon);
  ConfigCache configs(database, load_catalog(given.signatures), system_time);
  const Services services{database, configs, system_time, nullptr, demo_web_url, true};

  // From here on, a signal ends the server and not the process.
  Server server(settings.listen.host, settings.listen.port, make_routes(settings, services, {}, [] {}));
  fill_demo(services);
  spdlog::info("this is a demo: its data is made up, and is removed when it stops");
  spdlog::info("listening on http://{}", server.address());
  server.run();
  spdlog::info("stopped");
  return exit_ok;
}

int serve(const Flags& flags) {
  start_daemon();
  const Settings settings = read_settings(flags, environment_variable);
  start_logging(settings.log_format);
  require_tokens_to_watch(settings);
  Accounts accounts(settings);
  Catalog catalog = load_catalog(settings.signatures);
  UpgradedDatabase database(settings.database, Opener::daemon);
  ConfigCache configs(database, std::move(catalog), system_time);
  const Services services{.database = database,
                          .configs = configs,
                          .clock = system_time,
                          .print_dry_run = settings.dry_run ? print : nullptr,
                          .web_url = web_url(settings.github.api_url),
                          .passing_logs = std::ranges::any_of(accounts.all(), &ForgeAccount::has_credentials)
                                              ? settings.passing_logs
                                              : QuotaShare{0},
                          .settings = settings};

  std::optional<Workers> workers;
  const auto wake = [&] {
    if (workers) workers->wake();
  };
  Server server(settings.listen.host, settings.listen.port,
                make_routes(settings, services, accounts.all(), wake));
  // Only now: a second daemon that cannot have the port must change nothing.
  note_daemon_signatures(database, flags, settings);
  forget_errors_of_unpolled(services);
  workers.emplace(services, accounts.all(), settings.workers, settings.lease);
  // Each forge has a thread, so that one which is down does not hold up the other.
  std::list<Poller> pollers;
  for (const ForgeAccount* account : accounts.all()) {
    if (account->has_credentials()) pollers.emplace_back(services, accounts.all(), account->kind(), wake);
  }
  const std::jthread counter(keep_census, std::cref(services));
  const std::jthread sweeper(sweep_hourly, std::cref(services), std::chrono::days(settings.keep_logs_days));
  describe(settings);
  spdlog::info("listening on http://{}", server.address());
  server.run();
  pollers.clear();
  workers.reset();
  spdlog::info("stopped");
  return exit_ok;
}

}  // namespace redherring
