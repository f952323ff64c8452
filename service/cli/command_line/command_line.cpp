#include "cli/command_line/command_line.hpp"

#include "cli/command_help.hpp"
#include "cli/command_line/arguments.hpp"
#include "cli/console.hpp"
#include "cli/load_catalog.hpp"

namespace redherring {
namespace {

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

std::string version_text() {
  const Catalog catalog = load_catalog({});
  return "redherring " REDHERRING_VERSION " (catalog " + catalog.version() + ", " +
         std::to_string(catalog.signatures().size()) + " signatures)";
}

}  // namespace

int run_command_line(int argc, char** argv) {
  CLI::App app("Tells whether a failed CI or batch job is your fault, and how to stop it for good.",
               "redherring");
  app.set_version_flag("--version", version_text, "Print the release and the catalog's version");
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

}  // namespace redherring
