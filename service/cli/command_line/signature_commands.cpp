#include "cli/command_line/arguments.hpp"

namespace redherring {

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

}  // namespace redherring
