/// The signals that are sent to us, and meant for the command.
///
/// The command stays in our process group, so that a terminal treats it as it would without us: it can read
/// from it, and gets Ctrl-C and Ctrl-Z from it directly. Only what is sent to us has to be passed on.
#pragma once

#include <csignal>
#include <optional>
#include <thread>

#include "supervise/descriptor.hpp"
#include "supervise/exit_status.hpp"
#include "util/time.hpp"

namespace redherring {

struct CaughtSignal {
  int number = 0;
  bool is_from_keyboard = false;  ///< The terminal has sent it to the whole process group.
};

/// Whether it asks a job to end, as a CI system's or a scheduler's does. Job control and a resize do not.
bool is_request_to_end(int signal);

/// Blocks the signals for good, and queues them instead. Make it before any thread. A signal that was
/// ignored when we started, as under `nohup`, stays ignored.
class SignalQueue {
 public:
  SignalQueue();

  /// Readable while a signal waits. A child's end is one, SIGCHLD.
  [[nodiscard]] int descriptor() const { return queue_.get(); }
  /// Does not wait.
  std::optional<CaughtSignal> take();
  /// Between `fork` and `exec`: puts the signals back as we found them.
  void restore_in_child() const;

 private:
  sigset_t original_mask_{};
  bool was_sigchld_ignored_ = false;
  Descriptor queue_;
};

/// Does what the signal does by default, to us.
void raise_unblocked(int signal);

/// Ends this process at once, by the same signal if there was one, and without a core file of its own.
[[noreturn]] void exit_like(ExitStatus status);

/// For the times when no command runs: while it lives, a request to end ends us, whatever we wait for.
class ExitOnSignal {
 public:
  /// With `at_the_latest`, we also exit with `status` after so long. `clean_up` is stopped before a
  /// signal ends us.
  explicit ExitOnSignal(SignalQueue& signals, std::optional<Duration> at_the_latest = {},
                        ExitStatus status = {}, const std::stop_source& clean_up = std::stop_source());
  ExitOnSignal(const ExitOnSignal&) = delete;
  ExitOnSignal& operator=(const ExitOnSignal&) = delete;
  ~ExitOnSignal() { stop_.writer.close(); }

 private:
  Pipe stop_ = make_pipe();
  std::jthread thread_;
};

}  // namespace redherring
