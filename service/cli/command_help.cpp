#include "cli/command_help.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <re2/re2.h>

namespace redherring {
namespace {

bool is_named(const OptionHelp& option) {
  return option.name.starts_with('-');
}

std::vector<std::string> choices_of(const OptionHelp& option) {
  static const RE2 choice("[{,]([^,}]+)");
  std::vector<std::string> choices;
  re2::StringPiece rest(option.value);
  for (std::string word; RE2::FindAndConsume(&rest, choice, &word);) choices.push_back(word);
  return choices;
}

std::string roff(std::string text) {
  RE2::GlobalReplace(&text, R"(\\)", R"(\\e)");
  RE2::GlobalReplace(&text, "-", R"(\\-)");
  RE2::GlobalReplace(&text, "(?m)^[.']", R"(\\&\0)");
  return text;
}

std::string usage_of(const OptionHelp& option) {
  if (!is_named(option))
    return fmt::format(R"(\fI{}\fR{})", roff(option.name), option.takes_many ? "..." : "");
  const std::vector<std::string> choices = choices_of(option);
  static const RE2 range(R"(:\w+ in .*)");
  std::string value = choices.empty() ? option.value : fmt::to_string(fmt::join(choices, "|"));
  RE2::Replace(&value, range, "");
  return fmt::format(R"(\fB{}\fI {}\fR)", roff(option.name), roff(value));
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the commands nest
std::string manual_sections(const CommandHelp& parent, const std::string& prefix) {
  std::string text;
  for (const CommandHelp& command : parent.commands) {
    const std::string name = prefix + ' ' + roff(command.name);
    std::string arguments;
    std::string options;
    for (const OptionHelp& option : command.options) {
      const std::string usage = usage_of(option);
      if (!is_named(option)) arguments += option.is_required ? ' ' + usage : " [" + usage + ']';
      if (option.name != "--help" && !option.description.empty())
        options += fmt::format(".TP\n{}\n{}\n", usage, roff(option.description));
    }
    text += fmt::format(".SS \"{}{}\"\n{}.\n{}", name, arguments, roff(command.description), options);
    if (!command.footer.empty()) text += ".PP\n" + roff(command.footer) + '\n';
    text += manual_sections(command, name);
  }
  return text;
}

}  // namespace

std::string manual_page(const CommandHelp& program) {
  return fmt::format(R"(.TH REDHERRING 1 "" "redherring {}"
.nh
.ad l
.SH NAME
redherring \- diagnose failed CI jobs of MPI codes
.SH SYNOPSIS
\fBredherring\fR \fIcommand\fR [\fIoption\fR...] [\fIargument\fR...]
.br
\fBredherring\fR [\fIcommand\fR] \fB\-\-help\fR
.br
\fBredherring \-\-version\fR
.SH DESCRIPTION
{}
.SH COMMANDS
{}.SH SEE ALSO
The full manual is installed in \fIshare/doc/redherring/\fR.
)",
                     REDHERRING_VERSION, roff(program.description), manual_sections(program, program.name));
}

std::string completions(const CommandHelp& program, std::span<const std::string> words) {
  if (words.empty()) return {};
  const CommandHelp* command = &program;
  const OptionHelp* awaits_value = nullptr;
  for (const std::string& word : words.first(words.size() - 1)) {
    const auto option = std::ranges::find(command->options, word, &OptionHelp::name);
    const auto inner = std::ranges::find(command->commands, word, &CommandHelp::name);
    if (awaits_value != nullptr) {
      awaits_value = nullptr;
    } else if (option != command->options.end() && is_named(*option) && !option->value.empty()) {
      awaits_value = &*option;
    } else if (inner != command->commands.end()) {
      command = &*inner;
    }
  }

  std::string lines;
  const auto offer = [&](const std::string& word, const std::string& description) {
    if (word.starts_with(words.back())) lines += word + '\t' + description + '\n';
  };
  if (awaits_value != nullptr) {
    for (const std::string& choice : choices_of(*awaits_value)) offer(choice, "");
  } else if (words.back().starts_with('-')) {
    for (const OptionHelp& option : command->options) offer(option.name, option.description);
  } else {
    for (const CommandHelp& inner : command->commands) offer(inner.name, inner.description);
  }
  return lines;
}

}  // namespace redherring
