/// The manual page and the shells' completions, both made from the command line's own definition.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace redherring {

struct OptionHelp {
  std::string name;   ///< "--db", or "log" for a positional argument.
  std::string value;  ///< "PATH", or "TEXT:{a,b}" for a choice. Empty for a flag.
  std::string description;
  bool is_required = false;
  bool takes_many = false;
};

struct CommandHelp {
  std::string name;
  std::string description;
  std::string footer;
  std::vector<OptionHelp> options;
  std::vector<CommandHelp> commands;
};

/// In roff.
std::string manual_page(const CommandHelp& program);

/// What the last of `words` could become, as lines of "word<TAB>description". Empty where the shell
/// should offer files. `words` leaves out the program's name.
std::string completions(const CommandHelp& program, std::span<const std::string> words);

}  // namespace redherring
