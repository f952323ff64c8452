#include "cli/command_line/arguments.hpp"

namespace redherring {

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

}  // namespace redherring
