#pragma once

#include <string>

#include "read/gitlab/trace_line.hpp"
#include "read/gitlab/trace_wording.hpp"
#include "read/output/commands.hpp"
#include "read/transcript_listener.hpp"

namespace redherring {

/// Makes steps of a trace's stages and commands, and tells a listener.
///
/// The runner ends a script at the first command that fails. So a command that another follows has passed,
/// and is a step of its own. They stay in one step where the later one may only report the earlier one's
/// failure: after `ctest || rc=$?` or `set +e`, and where it only prints or tests, as `cat` and `grep` do.
/// A step's header is always its latest command.
class TraceSteps {
 public:
  explicit TraceSteps(TranscriptListener& listener) : listener_(listener) {}

  /// The step so far has passed.
  void begin_stage();
  /// Names the stage, if this is its first line.
  void heading(const TraceLine& line);
  /// A "$ command". Unless it `is_runners`, a program may have printed it, and nothing is taken to have
  /// passed.
  void command(const TraceLine& line, bool is_runners);
  /// A further line of that command's text.
  void more_of_command(const TraceLine& line);
  void output(const TraceLine& line);
  void remark(const TraceLine& line);
  /// The time at which the runner went on to something else.
  void note_stop(const TraceLine& line);
  void ending(const TraceLine& line, const TraceEnding& ending);
  void finish(StepEnding ending);

 private:
  void end_step();

  TranscriptListener& listener_;
  Step step_;
  CommandFinder commands_;
  std::string output_stamp_;  ///< Of the latest output.
  std::string stop_stamp_;
  bool has_lines_ = false;
  bool has_command_ = false;
  bool had_allocation_ = false;      ///< In any step so far.
  std::int64_t untimed_output_ = 0;  ///< The lines without a timestamp that commands have printed.
  bool may_hide_failure_ = false;    ///< A command of this step can fail without ending the script.
};

}  // namespace redherring
