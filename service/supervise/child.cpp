#include "supervise/child.hpp"

#include <cerrno>
#include <filesystem>
#include <system_error>

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "util/text.hpp"
#include "util/words.hpp"

namespace redherring {
namespace {

StartError explain_start_error(const std::string& program, int error) {
  if (error != ENOENT) return {program + ": " + std::generic_category().message(error), 126};
  if (std::error_code ignored; contains(program, "/") && std::filesystem::exists(program, ignored))
    return {program + ": its interpreter was not found; check its first line and its line endings", 127};
  const bool is_script = contains(program, " ") || contains(program, "=");
  return {
      program + ": command not found" +
          (is_script ? ". No shell reads it: write `redherring run -- sh -c '...'` for a command line" : ""),
      127};
}

}  // namespace

pid_t start_child(std::vector<std::string> command, const Variables& environment, StandardStreams streams,
                  const SignalQueue& signals) {
  std::vector<std::string> assignments;
  for (const auto& [name, value] : environment) assignments.push_back(name + '=' + value);
  const std::vector<char*> arguments = null_terminated(command);
  const std::vector<char*> variables = null_terminated(assignments);
  Pipe errors = make_pipe();
  const pid_t parent = getpid();

  const pid_t child = fork();
  if (child < 0) throw std::system_error(errno, std::generic_category(), "fork");
  if (child == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent) _exit(1);
    for (std::size_t number = 0; number < streams.size(); ++number) {
      if (streams[number] >= 0) dup2(streams[number], static_cast<int>(number));
    }
    signals.restore_in_child();
    execvpe(arguments.front(), arguments.data(), variables.data());
    const auto error = static_cast<char>(errno);
    write_all(errors.writer.get(), {&error, 1});
    _exit(1);
  }
  errors.writer.close();
  unsigned char error = 0;
  if (read(errors.reader.get(), &error, 1) != 1) return child;
  waitpid(child, nullptr, 0);
  throw explain_start_error(command.front(), error);
}

std::optional<ExitStatus> reap_children(pid_t child) {
  std::optional<ExitStatus> result;
  int status = 0;
  // A thread that is stopped for its stack to be read is reported here too.
  for (pid_t ended = 0; (ended = waitpid(-1, &status, WNOHANG)) > 0;) {
    if (ended != child || WIFSTOPPED(status)) continue;
    result = WIFSIGNALED(status) ? ExitStatus::of_signal(WTERMSIG(status)) : ExitStatus{WEXITSTATUS(status)};
  }
  return result;
}

}  // namespace redherring
