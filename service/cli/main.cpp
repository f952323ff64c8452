#include <clocale>
#include <exception>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "cli/command_help.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/load_catalog.hpp"

namespace redherring {
namespace {

/// What the command line is parsed into. The chosen command's callback sets `status`.
struct Arguments {
  ClassifyOptions classify;
  SlurmOptions slurm;
  FixOptions fix;
  RunOptions run;
  Flags flags;
  SetupOptions setup;
  ReportOptions report;
  std::string repository;
  std::vector<std::string> repositories;
  int days = 30;
  bool is_demo = false;
  Paths signature_folders;
  Paths tested_folders;
  Format format = Format::terminal;
  std::string target;
  std::string id;
  std::string log;
  std::string verdict = "code";
  std::vector<std::string> typed_words;
  int status = exit_ok;
};

CLI::Option* add_format(CLI::App& command, const std::string& flag, Format format, Arguments& arguments,
                        const std::string& description) {
  return command.add_flag_callback(
      flag, [&arguments, format] { arguments.format = format; }, description);
}

void add_signatures_option(CLI::App& command, Paths& folders) {
  command.add_option("--signatures", folders, "Also use the signatures in this folder")
      ->type_name("DIR")
      ->allow_extra_args(false);
}

void add_classify(CLI::App& app, Arguments& arguments) {
  CLI::App& command = *app.add_subcommand("classify", "Diagnose job logs and test reports");
  command
      .add_option(
          "input", arguments.classify.inputs,
          "Files, folders, archives, - for standard input, or the address of a job, run or pull request")
      ->required();
  CLI::Option* json = add_format(command, "--json", Format::json, arguments, "Print one JSON object per job");
  add_format(command, "--markdown", Format::markdown, arguments, "Print Markdown")
      ->excludes(json)
      ->excludes(command.add_flag("--explain", arguments.classify.explain,
                                  "Show which lines matched, and which rule gave each verdict"));
  command.add_flag("--tests", arguments.classify.list_tests, "Also list every test that the input names");
  command
      .add_option("--baseline", arguments.classify.baselines,
                  "A passing log of the same job, to find the new lines; may be repeated")
      ->type_name("FILE")
      ->allow_extra_args(false);
  command
      .add_option("--exit-code", arguments.classify.exit_code,
                  "The job's exit status, for a file that lacks it, such as a batch job's output")
      ->type_name("N")
      ->check(CLI::Range(-999, 999).description(""));
  add_signatures_option(command, arguments.signature_folders);
  command
      .add_option("--threads", arguments.classify.threads, "Files to read at once (default: one per core)")
      ->check(CLI::Range(1, 1024));
  command.callback([&] {
    arguments.classify.signature_folders = arguments.signature_folders;
    arguments.classify.format = arguments.format;
    arguments.status = classify(arguments.classify);
  });
}

void add_fix(CLI::App& app, Arguments& arguments) {
  CLI::App& command = *app.add_subcommand("fix", "Print the diff that applies a log's fix to a workflow");
  FixOptions& options = arguments.fix;
  command.add_option("workflow", options.workflow, "The workflow file that ran")->required();
  command.add_option("log", options.log, "The failed job's log, in any form that classify takes")->required();
  command.add_flag("--write", options.write, "Change the files instead of printing the diff");
  command.add_option("--job", options.jobs, "The failed job's name or id (default: the log's)")
      ->type_name("NAME")
      ->allow_extra_args(false);
  add_signatures_option(command, options.signature_folders);
  command.footer("Exit status: 0 if the fix applies or is already applied, 1 if declined, 2 for bad input");
  command.callback([&] { arguments.status = fix_workflow(arguments.fix); });
}

CLI::Option* add_duration(CLI::App& command, const std::string& flag,
                          const std::function<void(Duration)>& set, const std::string& description) {
  const auto read = [flag, set](const std::string& text) {
    const std::optional<Duration> duration = parse_duration(text);
    if (!duration) throw CLI::ValidationError(flag, "expected a time such as 90s, 5m or 1h");
    set(*duration);
  };
  return command.add_option_function<std::string>(flag, read, description)->type_name("TIME");
}

void add_run(CLI::App& app, Arguments& arguments) {
  CLI::App& command =
      *app.add_subcommand("run", "Run a command, try it again after a flake, and show where it hangs");
  RunOptions& options = arguments.run;
  command.add_option("command", "The command and its arguments, after --")->expected(1, -1)->required();
  command
      .add_option("--retries", options.policy.retries, "How often to try again (default: 2); 0 only watches")
      ->type_name("N")
      ->check(CLI::Range(0, 100).description(""));
  add_duration(
      command, "--retry-wait", [&](Duration wait) { options.policy.first_wait = wait; },
      "The first wait after a network fault (default: 5s)");
  add_duration(
      command, "--hang-after",
      [&](Duration silence) {
        if (silence == Duration(0)) throw CLI::ValidationError("--hang-after", "expected a time above 0");
        options.hang_after = silence;
      },
      "After so much silence, show where the ranks stand, and end them if stuck");
  command.add_flag_callback(
      "--no-fixes", [&] { options.policy.applies_fixes = false; }, "Set no variables for the next try");
  // One value at a time, since CLI11 would split a name such as "[a,b]" for a list.
  command
      .add_option_function<std::string>(
          "--flaky-test", [&](const std::string& name) { options.policy.flaky_tests.push_back(name); },
          "Try again if this test fails, too; may be repeated")
      ->type_name("NAME")
      ->trigger_on_parse();
  add_signatures_option(command, options.signature_folders);
  command.footer("Exit status: that of the command's last try, or 127 if the command is not found");
  command.callback([&] { arguments.status = run_command(arguments.run); });
}

/// Takes what `run` is to run out of the words, and leaves a stand-in. CLI11 would split "[a,b]" in two.
std::vector<std::string> take_command_to_run(const CLI::App& app, std::vector<std::string>& words) {
  if (words.empty() || words.front() != "run") return {};
  auto end = words.begin() + 1;
  while (end != words.end() && end->starts_with('-') && *end != "--") {
    const CLI::Option* option = app.get_subcommand("run")->get_option_no_throw(*end++);
    if (option != nullptr && option->get_items_expected_max() > 0 && end != words.end()) ++end;
  }
  std::vector<std::string> command(end != words.end() && *end == "--" ? end + 1 : end, words.end());
  words.erase(end, words.end());
  if (!command.empty()) words.insert(words.begin() + 1, "command");
  return command;
}

/// A command that uses the daemon's settings and database.
CLI::App& add_database_command(CLI::App& app, Arguments& arguments, const std::string& name,
                               const std::string& description) {
  CLI::App& command = *app.add_subcommand(name, description);
  command
      .add_option("--db", arguments.flags.database,
                  "A SQLite file or postgresql://... (default: ~/.local/share/redherring/redherring.db)")
      ->type_name("PATH|URL");
  command
      .add_option("--config", arguments.flags.config, "Settings (default: ~/.config/redherring/config.yml)")
      ->type_name("FILE");
  return command;
}

void add_passing_logs_option(CLI::App& command, Flags& flags) {
  command
      .add_option("--passing-logs", flags.passing_logs,
                  "How much of the API's quota passing jobs' logs may cost (default: 25%)")
      ->type_name("N%|none|all");
}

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

void add_slurm(CLI::App& app, Arguments& arguments) {
  CLI::App& command = add_database_command(app, arguments, "slurm", "Diagnose Slurm jobs, or record them");
  SlurmOptions& options = arguments.slurm;
  CLI::Option* ids = command.add_option("jobid", options.ids, "The jobs to diagnose, such as 4117 or 4117_3");
  CLI::Option* json = add_format(command, "--json", Format::json, arguments, "Print one JSON object per job");
  CLI::Option* markdown =
      add_format(command, "--markdown", Format::markdown, arguments, "Print Markdown")->excludes(json);
  CLI::Option* since =
      command.add_option("--since", options.since, "Record the jobs since then: 2026-12-01, or now-7days")
          ->type_name("DATE")
          ->excludes(ids, json, markdown);
  const auto add_recording_option = [&](const std::string& flag, std::string& value,
                                        const std::string& description) {
    return command.add_option(flag, value, description)->type_name("NAME")->needs(since);
  };
  since->needs(
      add_recording_option("--repo", options.repository, "The name to record them under, such as lab/ocean"));
  add_recording_option("--user", options.user,
                       "Whose jobs (default: yours, or with --partition everybody's)");
  add_recording_option("--partition", options.partition, "Only this partition's jobs");
  add_recording_option("--url", options.daemon_url,
                       "Send them to the daemon at this address, and to no database")
      ->type_name("URL")
      ->excludes("--db");
  add_signatures_option(command, arguments.flags.signatures);
  command.footer("Exit status: 0 if every job was read, whatever its verdict, and 2 otherwise");
  command.callback([&] {
    if (options.ids.empty() && options.since.empty()) throw CLI::RequiredError("A job's id or --since");
    options.format = arguments.format;
    arguments.status =
        (options.ids.empty() ? record_slurm_jobs : diagnose_slurm_jobs)(arguments.flags, options);
  });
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

void add_signatures(CLI::App& app, Arguments& arguments) {
  CLI::App& group =
      *app.add_subcommand("signatures", "List, test and draft signatures, which describe known failures")
           ->require_subcommand(1);

  CLI::App& list = *group.add_subcommand("list", "List every signature");
  add_format(list, "--json", Format::json, arguments, "Print a JSON array");
  list.callback([&] { arguments.status = list_signatures(arguments.signature_folders, arguments.format); });

  CLI::App& show = *group.add_subcommand("show", "Show a signature's patterns, fixes and examples");
  show.add_option("id", arguments.id, "The signature's id")->required();
  add_format(show, "--json", Format::json, arguments, "Print a JSON object");
  show.callback([&] {
    arguments.status = show_signature(arguments.signature_folders, arguments.id, arguments.format);
  });

  CLI::App& test = *group.add_subcommand("test", "Run the signatures' examples and near misses");
  test.add_option("dir", arguments.tested_folders, "Your signatures (default: the built-in ones)");
  test.callback([&] {
    Paths folders = arguments.signature_folders;
    folders.insert(folders.end(), arguments.tested_folders.begin(), arguments.tested_folders.end());
    arguments.status = test_signatures(folders);
  });

  CLI::App& draft = *group.add_subcommand("draft", "Print a signature for a log's unknown failure");
  draft.add_option("log", arguments.log, "A file, folder or archive, or - for standard input")->required();
  draft.add_option("--verdict", arguments.verdict, "Whose fault it is (default: code)")
      ->transform(CLI::IsMember({"flake", "environment", "code", "unknown"}, CLI::ignore_case));
  draft.callback([&] {
    arguments.status = draft_signature_from(arguments.signature_folders, arguments.log, arguments.verdict);
  });

  for (CLI::App* command : {&group, &list, &show, &test, &draft})
    add_signatures_option(*command, arguments.signature_folders);
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the commands nest
CommandHelp help_of(const CLI::App& app) {
  CommandHelp help{app.get_name(), app.get_description(), app.get_footer()};
  for (const CLI::Option* option : app.get_options()) {
    help.options.push_back({.name = option->get_name(),
                            .value = option->get_items_expected_max() > 0 ? option->get_type_name() : "",
                            .description = option->get_description(),
                            .is_required = option->get_required(),
                            .takes_many = option->get_items_expected_max() > 1});
  }
  for (const CLI::App* command : app.get_subcommands({})) {
    if (!command->get_group().empty()) help.commands.push_back(help_of(*command));
  }
  return help;
}

/// For `cmake --install` and deploy/completions/. An empty group hides them.
void add_self_description(CLI::App& app, Arguments& arguments) {
  app.add_subcommand("manual")->group("")->callback([&] { print(manual_page(help_of(app))); });
  CLI::App& complete = *app.add_subcommand("complete")->group("");
  complete.add_option("word", arguments.typed_words)->required();
  complete.callback([&] { print(completions(help_of(app), arguments.typed_words)); });
}

std::string version() {
  const Catalog catalog = load_catalog({});
  return "redherring " REDHERRING_VERSION " (catalog " + catalog.version() + ", " +
         std::to_string(catalog.signatures().size()) + " signatures)";
}

int run(int argc, char** argv) {
  CLI::App app("Tells whether a failed CI or batch job is your fault, and how to stop it for good.",
               "redherring");
  app.set_version_flag("--version", version, "Print the release and the catalog's version");
  app.require_subcommand(1);
  Arguments arguments;
  add_classify(app, arguments);
  add_slurm(app, arguments);
  add_run(app, arguments);
  add_fix(app, arguments);
  add_serve(app, arguments);
  add_report(app, arguments);
  add_setup(app, arguments);
  add_maintenance(app, arguments);
  add_signatures(app, arguments);
  add_self_description(app, arguments);
  // Set last, or every command would inherit it.
  app.footer(
      "To begin, give it a failed job's log: redherring classify job.log\n"
      "It reads those of GitHub Actions, GitLab CI, Slurm, PBS and LSF.");
  std::vector<std::string> words(argv + std::min(argc, 1), argv + argc);
  arguments.run.command = take_command_to_run(app, words);
  try {
    app.parse(std::vector(words.rbegin(), words.rend()));
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? exit_ok : exit_bad_input;
  }
  return arguments.status;
}

}  // namespace
}  // namespace redherring

int main(int argc, char** argv) {
  // libarchive converts the names in a zip to the locale's character set.
  static_cast<void>(std::setlocale(LC_CTYPE, "C.UTF-8"));  // NOLINT(concurrency-mt-unsafe): no threads yet
  try {
    return redherring::run(argc, argv);
  } catch (const std::exception& error) {
    redherring::print_error(error.what());
    return redherring::exit_bad_input;
  }
}
