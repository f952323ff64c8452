/// The commands that set up, run and look after the daemon.
#include "cli/command_line/arguments.hpp"

namespace redherring {
namespace {

void add_passing_logs_option(CLI::App& command, Flags& flags) {
  command
      .add_option("--passing-logs", flags.passing_logs,
                  "How much of the API's quota passing jobs' logs may cost (default: 25%)")
      ->type_name("N%|none|all");
}

}  // namespace

void add_serve(CLI::App& app, Arguments& arguments) {
  CLI::App& command = add_database_command(
      app, arguments, "serve", "Run the daemon, which comments on pull requests and serves the dashboard");
  command.add_option("--listen", arguments.flags.listen, "Where to listen (default: 127.0.0.1:8080)")
      ->type_name("HOST:PORT");
  command.add_option("--watch", arguments.flags.watch, "Poll this repository, or GitLab project")
      ->type_name("OWNER/REPO|URL");
  command.add_flag("--demo", arguments.is_demo, "Show made-up data from a temporary database");
  command.add_flag("--dry-run", arguments.flags.dry_run, "Print what it would write, and write nothing");
  add_signatures_option(command, arguments.flags.signatures);
  add_passing_logs_option(command, arguments.flags);
  command.footer(
      "Environment: GITHUB_TOKEN, GITHUB_API_URL, REDHERRING_WEBHOOK_SECRET, "
      "REDHERRING_API_TOKEN,\nREDHERRING_APP_ID, REDHERRING_APP_KEY_FILE, GITLAB_URL, GITLAB_TOKEN, "
      "REDHERRING_GITLAB_SECRET");
  command.callback(
      [&] { arguments.status = arguments.is_demo ? serve_demo(arguments.flags) : serve(arguments.flags); });
}

void add_report(CLI::App& app, Arguments& arguments) {
  CLI::App& command =
      add_database_command(app, arguments, "report", "Do the GitHub Action's work for one run or repository");
  ReportOptions& options = arguments.report;
  CLI::Option* subject = command.add_option("run", options.subject,
                                            "A run's address, or OWNER/REPO for the trends and the hosts");
  command.add_option("--log", options.logs, "Diagnose this log or test report instead, without GitHub")
      ->type_name("FILE")
      ->allow_extra_args(false)
      ->excludes(subject);
  command.add_option("--days", options.days, "How much history (default: 30)")->check(CLI::Range(1, 3650));
  command.add_flag("--dry-run", arguments.flags.dry_run, "Print what it would write, and write nothing");
  add_signatures_option(command, arguments.flags.signatures);
  add_passing_logs_option(command, arguments.flags);
  command.callback([&] { arguments.status = report(arguments.flags, arguments.report); });
}

void add_setup(CLI::App& app, Arguments& arguments) {
  CLI::App& command = *app.add_subcommand("setup", "Create the GitHub App");
  SetupOptions& options = arguments.setup;
  command.add_option("--url", options.webhook_url, "The webhook's public address (default: no webhook)");
  command.add_option("--org", options.organisation, "The organisation that owns the App (default: you)");
  command.add_option("--name", options.name, "The App's name");
  command.add_option("--dir", options.folder, "Where the secrets go (default: ~/.config/redherring)");
  command.add_option("--listen", options.listen, "Where the page for the browser is served")
      ->type_name("HOST:PORT");
  command.add_flag("--allow-code-writes", options.allow_code_writes,
                   "Also ask to write contents and workflows, for pull requests with fixes");
  command.add_flag("--comments-only", options.comments_only,
                   "Ask neither to re-run jobs nor to write issues");
  command.callback([&] { arguments.status = setup(arguments.setup); });
}

void add_maintenance(CLI::App& app, Arguments& arguments) {
  CLI::App& history = add_database_command(app, arguments, "backfill", "Import a repository's history");
  history.add_option("repository", arguments.repository, "On GitHub, or the address of a project on GitLab")
      ->type_name("OWNER/REPO|URL")
      ->required();
  history.add_option("--days", arguments.days, "How far back (default: 30)")->check(CLI::Range(1, 3650));
  add_signatures_option(history, arguments.flags.signatures);
  add_passing_logs_option(history, arguments.flags);
  history.callback(
      [&] { arguments.status = backfill(arguments.flags, arguments.repository, arguments.days); });

  CLI::App& again = add_database_command(app, arguments, "reclassify",
                                         "Diagnose the stored failures again, with the present signatures");
  add_signatures_option(again, arguments.flags.signatures);
  again.callback([&] { arguments.status = reclassify(arguments.flags); });

  add_database_command(app, arguments, "retry", "Have the daemon try the tasks again that it gave up on")
      .callback([&] { arguments.status = retry(arguments.flags); });

  CLI::App& saving = add_database_command(app, arguments, "backup", "Copy a live database to a SQLite file");
  saving.add_option("file", arguments.target, "The file to create")->required();
  saving.callback([&] { arguments.status = backup(arguments.flags, arguments.target); });

  CLI::App& moving = add_database_command(app, arguments, "copy", "Copy all data to an empty database");
  moving.add_option("--to", arguments.target, "postgresql://..., or a SQLite file")
      ->type_name("URL")
      ->required();
  moving.callback([&] { arguments.status = copy_to(arguments.flags, arguments.target); });

  CLI::App& check =
      add_database_command(app, arguments, "doctor", "Check an installation, and say what to change");
  check.add_option("repository", arguments.repositories, "Also check these")->type_name("OWNER/REPO|URL");
  check.callback([&] { arguments.status = doctor(arguments.flags, arguments.repositories); });
}

}  // namespace redherring
