#include "daemon/intake/backfill.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>
#include <unistd.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/credentials.hpp"
#include "cli/daemon_catalog.hpp"
#include "cli/upgraded_database.hpp"
#include "daemon/report/costly_tests.hpp"
#include "history/counts/totals.hpp"
#include "render/wording.hpp"
#include "store/tables/hits.hpp"
#include "store/tables/issues.hpp"
#include "store/tables/passing_logs.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

constexpr std::size_t listed_problems = 10;

void show_progress(std::size_t done, std::size_t all, std::string_view things) {
  if (isatty(STDERR_FILENO) == 1) {
    fmt::print(stderr, "{} of {} {}{}", done, all, things, done == all ? '\n' : '\r');
  } else if (done == all || done % 50 == 0) {
    fmt::print(stderr, "{} of {} {}\n", done, all, things);
  }
}

std::string describe(const ProblemCost& problem, const Failure& latest, const std::optional<Issue>& issue) {
  const Cause cause = latest.cause.value_or(Cause{});
  const std::string name = cause.signature.empty() ? "" : " [" + cause.signature + ']';
  std::string text = fmt::format(
      "\n{}: {}{}\n  {}, {} of runner time, last on {}{}\n", name_of(latest.verdict),
      cause.title.empty() ? latest.explanation : cause.title, name, counted(std::ssize(problem.hits), "hit"),
      in_minutes(problem.time_lost), format_date(problem.latest->finished_at),
      issue ? fmt::format("; issue #{}", issue->number) : "");
  if (latest.cause) text += "  | " + shorten(latest.cause->line.text, 200) + '\n';
  if (latest.fixes.empty()) return text;
  const Fix& fix = latest.fixes.front();
  text += "  fix: " + fix.summary + '\n';
  const std::string lines = (fix.env.empty() ? "" : env_block(fix) + '\n') + fix.command;
  for (const std::string_view line : split(lines, '\n')) {
    if (!line.empty()) text += fmt::format("    {}\n", line);
  }
  return text;
}

std::string costs_report(Connection& db, const Repository& repository, Time since, int days) {
  const Census census = CensusCache().read(db);
  const Selection selection = select(census, {.repository_id = repository.id, .since = since});
  std::vector<ProblemCost> problems = rank_problems(selection, ProblemOrder::cost);
  const PeriodTotals totals = add_up(selection);
  std::string text = fmt::format("{}, in the last {}: {} of {} failed", repository.name, counted(days, "day"),
                                 totals.failed, counted(totals.jobs, "job"));
  if (const std::int64_t recovered = totals.count(Verdict::passed); recovered > 0)
    text += fmt::format(" and {} needed a retry", recovered);
  text += problems.empty()
              ? ".\n"
              : fmt::format(", on {}. The costliest first:\n", counted(std::ssize(problems), "problem"));
  problems.resize(std::min(problems.size(), listed_problems));
  for (const ProblemCost& problem : problems) {
    const Failure latest = load_hit(db, problem.latest->diagnosis->key, problem.id).failure;
    text += describe(problem, latest, find_issue(db, repository.id, latest.fingerprint));
  }
  return text + flaky_tests_text(find_flaky_tests(db, census, repository, since));
}

std::string describe_sample(const PassingLogCounts& logs, QuotaShare share, ForgeKind forge) {
  const std::int64_t all = logs.read + logs.missing + logs.left_out;
  if (all == 0) return {};
  std::string text = fmt::format("\nRead the logs of {} of {}.", logs.read, counted(all, "passing job"));
  if (logs.missing > 0) text += fmt::format(" {} has none for {}.", traits_of(forge).name, logs.missing);
  if (logs.left_out > 0) {
    text += share.is_none() ? " To find the retries in them, use --passing-logs 25%."
                            : " To read more, run this again in an hour, or with --passing-logs all.";
  }
  return text + '\n';
}

}  // namespace

int backfill(const Flags& flags, const std::string& repository, int days) {
  spdlog::set_level(spdlog::level::off);
  Settings settings = read_settings(flags, environment_variable);
  if (is_repository_name(repository)) borrow_login(settings.github);
  const Repository named = settings.locate(repository);
  require_credentials(settings, named.forge);
  if (settings.find_mirror(named) != nullptr) require_credentials(settings.github);
  Accounts accounts(settings);
  UpgradedDatabase database(settings.database, Opener::command);
  ConfigCache configs(database, load_daemon_catalog(database, settings, IfUnreadable::warn), system_time);

  const Time since = system_time() - std::chrono::days(days);
  const Services services{.database = database,
                          .configs = configs,
                          .clock = system_time,
                          .passing_logs = settings.passing_logs,
                          .settings = settings};
  const BackfillResult result =
      import_history(services, accounts.all(), named, since, {show_progress, print_error});
  print(defuse_commands(database.read([&](Connection& db) {
    return costs_report(db, result.repository, since, days) +
           describe_sample(count_passing_logs(db, result.repository, since), settings.passing_logs,
                           named.forge);
  })));
  if (result.unread_runs == 0) return exit_ok;
  print_error(fmt::format("{} could not be read; run this again",
                          counted(static_cast<std::int64_t>(result.unread_runs), "run")));
  return exit_failed;
}

}  // namespace redherring
