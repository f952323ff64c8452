#pragma once

#include <string_view>

#include "judge/job_report.hpp"

namespace redherring {

/// Tells whether a log has a job's first and last lines, as every log does that a forge has finished storing.
class CompletenessCheck {
 public:
  /// Takes each line of the kind `ending`.
  void see_ending(std::string_view text);
  void see(const Step& step);

  /// A trace that GitLab cut at its size limit lacks nothing that another download would bring.
  [[nodiscard]] MissingParts result(const JobOutline& job) const;

 private:
  /// What was seen in one step.
  struct Signs {
    bool has_ending = false;
    bool has_shutdown = false;
  };

  Signs present_;
  Signs last_;
  StepEnding last_ending_ = StepEnding::cut_short;
  bool ends_in_teardown_ = false;
  std::int64_t steps_ = 0;
};

}  // namespace redherring
