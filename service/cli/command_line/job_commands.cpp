/// The commands that diagnose, run or fix a job.
#include "cli/command_line/arguments.hpp"

namespace redherring {
namespace {

CLI::Option* add_duration(CLI::App& command, const std::string& flag,
                          const std::function<void(Duration)>& set, const std::string& description) {
  const auto read = [flag, set](const std::string& text) {
    const std::optional<Duration> duration = parse_duration(text);
    if (!duration) throw CLI::ValidationError(flag, "expected a time such as 90s, 5m or 1h");
    set(*duration);
  };
  return command.add_option_function<std::string>(flag, read, description)->type_name("TIME");
}

}  // namespace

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

}  // namespace redherring
