/// What a job did, in a form that no CI system owns: steps, their lines, and how each ended.
///
/// Readers produce it from a log's bytes, as a stream. The parts around a failure are stored, and are
/// diagnosed again without a reader when the catalog changes.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/diagnosis.hpp"
#include "util/names.hpp"
#include "util/time.hpp"

namespace redherring {

enum class LineKind : std::uint8_t {
  output,    ///< A program printed it.
  error,     ///< A program printed it, and had the CI system mark it as an error.
  command,   ///< The shell's echo of a command that starts here.
  clean_up,  ///< The same, for one that scripts run on their way out, whether or not something has failed.
  remark,    ///< The CI system's own, such as a section's heading.
  ending,    ///< The CI system's word on how the step ended.
  first_output,  ///< A program printed it, as the first line of a launch that no shell has echoed.
};

template <>
struct Names<LineKind> {
  static constexpr std::array words{"output", "error",  "command",     "clean-up",
                                    "remark", "ending", "first-output"};
};

constexpr bool starts_command(LineKind kind) {
  return kind == LineKind::command || kind == LineKind::clean_up || kind == LineKind::first_output;
}

constexpr bool is_programs(LineKind kind) {
  return kind == LineKind::output || kind == LineKind::error || kind == LineKind::first_output;
}

/// What a reader knows of a line besides its text.
struct LineMarks {
  LineKind kind = LineKind::output;
  bool is_cut = false;                    ///< It was too long, and its end is lost.
  std::optional<std::int32_t> exit_code;  ///< Of an ending. Windows' codes wrap around to negative ones.
  bool is_usual = false;  ///< A passing run printed it too. Only a stored transcript knows that.
  std::optional<BatchState> batch_state;  ///< By this line, a batch scheduler says that the job ended so.

  bool operator==(const LineMarks&) const = default;
};

/// How a step ended, as far as the log alone shows. Ordered: a later value is the firmer sign.
enum class StepEnding {
  quiet,        ///< No sign of failure.
  cut_short,    ///< The text ends inside the step, as a bare excerpt does.
  error,        ///< An exit code, or an action's error.
  interrupted,  ///< Cancelled or timed out.
};

template <>
struct Names<StepEnding> {
  static constexpr std::array words{"quiet", "cut-short", "error", "interrupted"};
};

/// A tool that starts its program without the job's environment variables.
struct Sandbox {
  enum class Kind { container, cibuildwheel, tox };

  Kind kind = Kind::container;
  std::string command;  ///< For a container: "docker run", say.
};

template <>
struct Names<Sandbox::Kind> {
  static constexpr std::array words{"container", "cibuildwheel", "tox"};
};

/// A longer script is cut at about this size.
inline constexpr std::size_t max_script_bytes = 8192;

/// A stretch of a log between two step headers. The text before the first header is one too.
struct Step {
  LogLine header;      ///< The line that names it, or empty.
  std::string name;    ///< The display name, where the log has it.
  std::string script;  ///< The start of its script, where the log repeats it. Not stored.
  Variables env;
  std::optional<Sandbox> sandbox;
  bool is_hosted = false;    ///< It ran on one of the CI system's own machines. Not stored.
  bool is_teardown = false;  ///< The CI system's own last lines.
  StepEnding ending = StepEnding::quiet;
  std::optional<std::int64_t>
      exit_code;                 ///< 0 only in a job's last step, which then says that the job passed.
  std::int64_t ending_line = 0;  ///< The last line that shows `ending`; 0 if none does.
  std::optional<Time> ended_at;  ///< The time of that line, or else of the last one. Not stored.
  std::optional<std::int64_t> silent_seconds;  ///< How long nothing was printed before an interruption.
  /// The job's programs may have run for long by its end: they had a cluster's nodes or, in a log without
  /// timestamps, printed much.
  bool follows_work = false;
};

/// What a log tells of its job as a whole.
struct JobOutline {
  std::string name;
  Runner runner;
  std::optional<BatchJob> batch;
  std::vector<LogLine> header;  ///< The first lines, in which the runner describes itself.
  bool is_excerpt = true;       ///< It lacks a job's start, so nobody expects it to have a job's end.
  bool is_queue_trace = false;  ///< Only a scheduler's notes, which old archives hold beside the logs.
};

struct KeptLine {
  LogLine line;  ///< Redacted.
  LineMarks marks;
  std::int64_t copies = 0;          ///< That other ranks printed.
  std::int64_t lines_left_out = 0;  ///< Just before it. Blank ones are not counted.
  bool follows_command = false;     ///< A command started among those.
};

struct KeptStep {
  Step step;
  std::vector<KeptLine> lines;
  bool has_all_matches = true;  ///< Every line that a signature knew is among them.
};

/// The part of a job's transcript that is stored: its failed steps, with the lines around each match
/// and those at the end.
struct Transcript {
  JobOutline job;
  std::vector<KeptStep> steps;
};

/// All its lines in order, headers included, for people to read.
inline std::vector<LogLine> lines_of(const Transcript& transcript) {
  std::vector<LogLine> lines = transcript.job.header;
  for (const KeptStep& kept : transcript.steps) {
    if (!kept.step.header.text.empty()) lines.push_back(kept.step.header);
    for (const KeptLine& each : kept.lines) lines.push_back(each.line);
  }
  return lines;
}

}  // namespace redherring
