#include "slurm/output_files.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include "read/batch/node_list.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

/// The command line without the text of `--wrap`, whose options are another program's.
std::string_view sbatch_options(const SlurmAttempt& attempt) {
  return std::string_view(attempt.submit_line).substr(0, attempt.submit_line.find(" --wrap"));
}

/// The `#SBATCH` lines that stand before the script's first command, as one.
std::string directives_in(std::string_view script) {
  static const RE2 comment(R"(\s#.*)");
  std::string options;
  for (const std::string_view line : split(script, '\n')) {
    if (!trim(line).empty() && !trim(line).starts_with('#')) break;
    if (!line.starts_with("#SBATCH")) continue;
    std::string directive(line);
    RE2::Replace(&directive, comment, "");
    options += ' ' + directive;
  }
  return options;
}

/// The value that an option was last given. `name` is "output" or "error".
std::string last_value(std::string_view options, std::string_view name) {
  const RE2 option(fmt::format(R"re(\s(?:-{}\s*|--{}\w*[=\s]\s*)(?:"([^"]*)"|'([^']*)'|(\S+)))re",
                               name.front(), name.substr(0, 3)));
  std::string value;
  re2::StringPiece rest(options);
  for (std::string quoted, single, bare; RE2::FindAndConsume(&rest, option, &quoted, &single, &bare);)
    value = quoted + single + bare;
  return value;
}

std::string meaning_of(char letter, const SlurmAttempt& attempt) {
  const std::size_t divider = attempt.id.find('_');
  const bool is_task = divider != std::string::npos;
  switch (letter) {
    case 'A':
      return is_task ? attempt.id.substr(0, divider) : attempt.raw_id;
    case 'a':
      return is_task ? attempt.id.substr(divider + 1) : "4294967294";
    case 'j':
    case 'J':
      return attempt.raw_id;
    case 'N':
      return expand_node_list(attempt.nodes).empty() ? "" : expand_node_list(attempt.nodes).front();
    case 'n':
    case 't':
      return "0";
    case 's':
      return "batch";
    case 'u':
      return attempt.user;
    case 'x':
      return attempt.name;
    default:
      return {letter};
  }
}

std::filesystem::path expand_file_pattern(std::string_view pattern, const SlurmAttempt& attempt) {
  static const RE2 field(R"((?s)(.*?)%(\d?)([AajJNntsux%]))");
  std::string path;
  re2::StringPiece rest(pattern);
  for (std::string before, width, letter; RE2::Consume(&rest, field, &before, &width, &letter);) {
    const std::string value = meaning_of(letter.front(), attempt);
    path +=
        fmt::format("{}{:0>{}}", before, value, parse_integer(value) ? parse_integer(width).value_or(0) : 0);
  }
  return (std::filesystem::path(attempt.work_folder) / (path + std::string(rest))).lexically_normal();
}

}  // namespace

std::vector<std::filesystem::path> possible_scripts(const SlurmAttempt& attempt) {
  std::vector<std::filesystem::path> paths;
  if (!attempt.output_file.empty()) return paths;
  // Where the command line is not kept, a job is named after its script.
  const std::string words = std::string(sbatch_options(attempt)) + ' ' + attempt.name;
  for (const std::string_view word : split(words, ' ')) {
    if (!word.empty() && !word.starts_with('-'))
      paths.push_back(std::filesystem::path(attempt.work_folder) / word);
  }
  return paths;
}

std::vector<std::filesystem::path> output_files_of(const SlurmAttempt& attempt, std::string_view script) {
  static const RE2 interactive(R"(^\S*(?:srun|salloc)(?: |$))");
  std::string output = attempt.output_file;
  std::string errors = attempt.error_file;
  if (output.empty()) {
    if (RE2::PartialMatch(attempt.submit_line, interactive)) return {};
    const std::string options = directives_in(script) + ' ' + std::string(sbatch_options(attempt));
    output = last_value(options, "output");
    if (errors.empty()) errors = last_value(options, "error");
  }
  if (output.empty()) output = contains(attempt.id, "_") ? "slurm-%A_%a.out" : "slurm-%j.out";
  std::vector paths{expand_file_pattern(output, attempt)};
  if (!errors.empty() && expand_file_pattern(errors, attempt) != paths.front())
    paths.push_back(expand_file_pattern(errors, attempt));
  return paths;
}

}  // namespace redherring
