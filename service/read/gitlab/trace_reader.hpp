#pragma once

#include <optional>
#include <string>
#include <vector>

#include "read/gitlab/trace_header.hpp"
#include "read/gitlab/trace_steps.hpp"

namespace redherring {

/// Follows one job through its stages, in a raw trace or in text from the web page.
///
/// The runner says how a job ended only on its last line, below `after_script`, the uploads and the clean-up.
/// So everything after the script is held until the trace ends, and the ending is then given to the step that
/// failed. That also unmasks a program that prints the end of another trace: the real end follows, out of
/// order, and what was held becomes the program's output.
class TraceReader {
 public:
  explicit TraceReader(TranscriptListener& listener) : listener_(listener), steps_(listener) {}

  void read(TraceLine line);
  void finish();

  /// Whether the runner has written its last line, so that another job's first may follow.
  [[nodiscard]] bool is_complete() const { return ending_ && !ending_->may_be_others; }
  [[nodiscard]] bool has_structure() const {
    return has_start_ || has_script_ || has_sections_ || is_closing();
  }

 private:
  /// How far the runner has come after the script: a TraceStage, or one past them for its last line.
  using Progress = int;

  struct HeldLine {
    TraceLine line;
    std::optional<TraceStage> stage;  ///< That it stands in.
  };

  [[nodiscard]] bool may_be_runners(const TraceLine& line) const;
  [[nodiscard]] bool is_closing() const { return progress_.has_value(); }
  void read_marker(const TraceLine& line, const SectionMarker& marker);
  void read_text(TraceLine line);
  void read_in_script(const TraceLine& line, std::string_view text);
  void enter(TraceStage stage, const TraceLine& line);
  void advance(Progress progress, const TraceLine& line);
  void hold(TraceLine line);
  void release_held();
  [[nodiscard]] bool is_ending_believed() const;
  void blame_upload();

  TranscriptListener& listener_;
  TraceSteps steps_;
  TraceHeader header_;
  std::vector<LogLine> first_lines_;
  bool has_start_ = false;
  bool has_stage_ = false;
  bool has_sections_ = false;
  bool has_script_ = false;
  bool is_in_long_command_ = false;   ///< In the section in which the runner echoes several lines.
  bool shows_other_trace_ = false;    ///< The script has printed the first line of one.
  int other_traces_ = 0;              ///< Of those, how many have not ended.
  std::optional<int> script_stream_;  ///< The one on which the script's section began.

  std::optional<Progress> progress_;  ///< Empty until the script is over.
  std::optional<TraceStage> held_stage_;
  std::vector<HeldLine> held_;
  std::size_t held_bytes_ = 0;
  bool has_dropped_lines_ = false;  ///< There were too many to hold.
  bool has_lost_output_ = false;    ///< And they proved to be the script's.

  struct Ending {
    TraceEnding how;
    TraceLine line;
    bool follows_script = false;  ///< Something before it has shown that no script was running.
    bool may_be_others = false;   ///< A trace that the script printed had yet to end.
    std::vector<TraceLine> lines_after;
  };
  std::optional<Ending> ending_;
};

}  // namespace redherring
