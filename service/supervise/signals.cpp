#include "supervise/signals.hpp"

#include <array>
#include <cstdlib>

#include <poll.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <unistd.h>

namespace redherring {
namespace {

bool is_ignored(int signal) {
  struct sigaction action {};
  return sigaction(signal, nullptr, &action) == 0 && action.sa_handler == SIG_IGN;
}

}  // namespace

bool is_request_to_end(int signal) {
  return signal != SIGCHLD && signal != SIGWINCH && signal != SIGTSTP && signal != SIGCONT;
}

SignalQueue::SignalQueue() : was_sigchld_ignored_(is_ignored(SIGCHLD)) {
  // Otherwise the kernel would throw the command's exit status away.
  static_cast<void>(std::signal(SIGCHLD, SIG_DFL));
  sigset_t set;
  sigemptyset(&set);
  for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM, SIGXCPU, SIGABRT,
                           SIGWINCH, SIGTSTP, SIGCONT, SIGCHLD}) {
    if (!is_ignored(signal)) sigaddset(&set, signal);
  }
  queue_ = {signalfd(-1, &set, SFD_CLOEXEC | SFD_NONBLOCK), "signalfd"};
  // A write that fails says so by its result.
  sigaddset(&set, SIGPIPE);
  sigaddset(&set, SIGXFSZ);
  pthread_sigmask(SIG_BLOCK, &set, &original_mask_);
}

std::optional<CaughtSignal> SignalQueue::take() {
  signalfd_siginfo info{};
  if (read(queue_.get(), &info, sizeof info) != sizeof info) return std::nullopt;
  const auto number = static_cast<int>(info.ssi_signo);
  const bool has_key = number == SIGINT || number == SIGQUIT || number == SIGTSTP;
  return CaughtSignal{number, has_key && info.ssi_code == SI_KERNEL};
}

void SignalQueue::restore_in_child() const {
  if (was_sigchld_ignored_) static_cast<void>(std::signal(SIGCHLD, SIG_IGN));
  pthread_sigmask(SIG_SETMASK, &original_mask_, nullptr);
}

void raise_unblocked(int signal) {
  sigset_t only;
  sigset_t before;
  sigemptyset(&only);
  sigaddset(&only, signal);
  pthread_sigmask(SIG_UNBLOCK, &only, &before);
  static_cast<void>(std::raise(signal));
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
}

void exit_like(ExitStatus status) {
  if (status.signal != 0) {
    prctl(PR_SET_DUMPABLE, 0);
    static_cast<void>(std::signal(status.signal, SIG_DFL));
    raise_unblocked(status.signal);
  }
  // A container's first process survives that.
  std::_Exit(status.code);
}

ExitOnSignal::ExitOnSignal(SignalQueue& signals, std::optional<Duration> at_the_latest, ExitStatus status,
                           const std::stop_source& clean_up)
    : thread_([&signals, at_the_latest, status, clean_up = clean_up, stop = stop_.reader.get()]() mutable {
        const int timeout = at_the_latest ? static_cast<int>(at_the_latest->count()) : -1;
        std::array waits{pollfd{signals.descriptor(), POLLIN, 0}, pollfd{stop, POLLIN, 0}};
        while (waits[1].revents == 0) {
          if (poll(waits.data(), waits.size(), timeout) == 0) exit_like(status);
          while (const std::optional<CaughtSignal> caught = signals.take()) {
            if (caught->number == SIGTSTP) raise_unblocked(SIGTSTP);
            if (!is_request_to_end(caught->number)) continue;
            clean_up.request_stop();
            // Where the command has had its signal already, its status stands.
            exit_like(at_the_latest ? status : ExitStatus::of_signal(caught->number));
          }
        }
      }) {}

}  // namespace redherring
