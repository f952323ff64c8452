/// What GitLab's runner itself writes in a trace.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "model/transcript.hpp"

namespace redherring {

/// The parts of a job, in the order in which the runner goes through them.
enum class TraceStage {
  set_up,  ///< The executor, the sources, caches and artifacts.
  script,
  after_script,
  cache_on_success,
  cache_on_failure,
  upload_on_success,
  upload_on_failure,
  clean_up,
};

/// "section_start:1798500000:step_script" or the same with "section_end".
struct SectionMarker {
  bool starts = false;
  std::string_view name;
  std::string_view before;  ///< Output that lacks a line's end.
  std::string_view after;   ///< Where the carriage return behind it was lost: a heading, or another marker.
};

/// The first one in a line.
std::optional<SectionMarker> find_section_marker(std::string_view text);

/// Empty for a section of the project's own.
std::optional<TraceStage> stage_of_section(std::string_view name);
/// For the line below such a section's marker, which is all that the web page shows.
std::optional<TraceStage> stage_of_heading(std::string_view text);

/// Whether this is the first line of a trace.
bool is_trace_start(std::string_view text);

/// The runner's last line.
struct TraceEnding {
  /// `quiet` for success, and `cut_short` where the trace reached its size limit.
  StepEnding ending = StepEnding::quiet;
  std::optional<std::int64_t> exit_code;
};

std::optional<TraceEnding> trace_ending(std::string_view text);

/// Whether the runner may write this line among a script's output.
bool is_runner_remark(std::string_view text);

}  // namespace redherring
