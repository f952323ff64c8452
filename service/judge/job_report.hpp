/// Combines the failed steps of a job, and what its forge says of it, into its diagnosis.
#pragma once

#include <optional>
#include <vector>

#include "judge/step_report.hpp"
#include "model/job.hpp"

namespace redherring {

/// What is known of a job besides its log.
struct JobFacts {
  std::optional<Conclusion> conclusion;
  std::vector<ReportedStep> steps;
  std::string runner_name;
};

/// One of a diagnosis's notices.
inline constexpr std::string_view log_ends_early =
    "The log ends before the job did, so its last part was not read.";

/// What a text lacks that should be a job's whole log.
struct MissingParts {
  bool start = false;
  bool end = false;

  [[nodiscard]] bool any() const { return start || end; }
};

struct JobReport {
  Diagnosis diagnosis;
  std::vector<KeptStep> steps;       ///< Those that the log shows, and that really failed or hold a recovery.
  std::vector<std::string> winners;  ///< Of the step that has the gravest failure.
  std::set<std::string> matched;     ///< Likewise.
};

/// The steps of one job in which something failed, in bounded memory.
class FailedSteps {
 public:
  /// Takes the time at which each step ended, failed or not.
  void note_time(std::optional<Time> time) { log_end_ = std::max(log_end_, time); }
  /// Whether it is graver than all so far.
  [[nodiscard]] bool would_decide(const StepReport& report) const { return report.verdict() > gravest_; }
  void add(StepReport report);
  /// How many steps that failed, or that passed, are held.
  [[nodiscard]] std::size_t count_like(const StepReport& report) const;
  /// Whether a test has failed that a later step may run again. Then every step must be added.
  [[nodiscard]] bool awaits_rerun() const;

  /// The log does not show which failed steps were tolerated, nor a failure in a part of it that is
  /// missing, so `facts` decide. Where evidence is missing, no failure stays excused.
  JobReport finish(const JobOutline& job, const JobFacts& facts, MissingParts missing) &&;

 private:
  void find_reruns(StepReport& later);

  std::vector<StepReport> reports_;
  std::size_t failures_ = 0;
  std::size_t recovered_ = 0;
  std::size_t failures_left_out_ = 0;
  Verdict gravest_ = Verdict::passed;
  std::optional<Time> log_end_;
};

/// For one whose log need not be read.
Diagnosis diagnose_passed_job(const JobFacts& facts);

/// For a failed job whose log cannot be had.
Diagnosis diagnose_without_log(const JobFacts& facts, const std::string& reason);

}  // namespace redherring
