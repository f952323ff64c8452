/// The output of a batch job: Slurm's, PBS's or LSF's.
///
/// Such a file has no header and no steps, and most often no word on how the job ended. What the scheduler
/// says is scattered: messages among the program's lines, and perhaps a report above or below them. So this
/// is no reader of bytes. It stands between one and its listener, and looks at text that no CI system has
/// given a structure. It gathers the scheduler's facts, keeps reports apart from the program's output, and
/// puts the job's ending where it happened: last.
#pragma once

#include <optional>

#include "read/batch/lsf_report.hpp"
#include "read/batch/site_report.hpp"
#include "read/transcript_listener.hpp"

namespace redherring {

class BatchReader : public TranscriptListener {
 public:
  /// `exit_code` is for a job that does not show its own. It cannot undo the scheduler's word.
  BatchReader(TranscriptListener& listener, std::optional<std::int64_t> exit_code);

  void line(std::int64_t number, std::string_view text, const LineMarks& marks) override;
  void step_ended(const Step& step) override;
  void job_ended(const JobOutline& job) override;

 private:
  struct JobState {
    Statement facts;  ///< Of all statements so far. Its state and its ending are the last report's.
    Statement stop;   ///< The gravest message with a state.
    std::int64_t lines_since_stop = 0;  ///< Of programs.
    bool has_job_stop = false;          ///< Slurm stopped the job, and not just a step.
    std::optional<LsfReport> lsf_report;
    std::optional<SiteReport> site_report;
    bool follows_lsf_report = false;  ///< Its output does.
    bool has_lines = false;
    bool has_steps = false;
    std::int64_t last_number = 0;
    std::optional<Step> last_step;  ///< If the text just ends in it.
  };

  /// Whether the line is a report's, and no more.
  bool read_report(std::int64_t number, std::string_view text);
  void end_report();
  void read_output(std::int64_t number, std::string_view text, LineMarks marks);
  void note_stop(const Statement& message);
  /// Whether the job went on after the message that stopped a part or an attempt of it.
  [[nodiscard]] bool has_outlived_stop() const;
  void pass_over_earlier_job();
  void end_last_step(JobOutline& job);

  TranscriptListener& listener_;
  std::optional<std::int64_t> exit_code_;
  JobState job_;
};

}  // namespace redherring
