#include "slurm/program.hpp"

#include <algorithm>
#include <system_error>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "util/file.hpp"
#include "util/words.hpp"

namespace redherring {
namespace {

std::string contents_of(const File& file) {
  std::string text(static_cast<std::size_t>(lseek(fileno(file.get()), 0, SEEK_END)), '\0');
  std::rewind(file.get());
  text.resize(std::fread(text.data(), 1, text.size(), file.get()));
  return text;
}

}  // namespace

ProgramResult run_program(std::vector<std::string> command, std::vector<std::string> settings) {
  // `getenv` finds the first of two.
  for (char** variable = environ; *variable != nullptr; ++variable) settings.emplace_back(*variable);
  const File output = temporary_file();
  const File errors = temporary_file();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  const Handle<posix_spawn_file_actions_t, posix_spawn_file_actions_destroy> owner(&actions);
  posix_spawn_file_actions_adddup2(&actions, fileno(output.get()), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fileno(errors.get()), STDERR_FILENO);

  pid_t child = 0;
  if (const int error = posix_spawnp(&child, command.front().c_str(), &actions, nullptr,
                                     null_terminated(command).data(), null_terminated(settings).data()))
    throw std::system_error(error, std::generic_category());
  int status = 0;
  waitpid(child, &status, 0);
  return {status == 0, contents_of(output), contents_of(errors)};
}

}  // namespace redherring
