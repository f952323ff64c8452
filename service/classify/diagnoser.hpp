/// Joins a reader, the matcher and the judge: bytes or a stored transcript, to a diagnosis.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "classify/baseline_learner.hpp"
#include "classify/completeness.hpp"
#include "judge/job_report.hpp"
#include "match/step_scanner.hpp"
#include "read/batch/batch_reader.hpp"
#include "read/batch/launches.hpp"
#include "read/github/gate.hpp"
#include "read/log_reader.hpp"
#include "read/reports/report_reader.hpp"
#include "read/tests/console_tests.hpp"

namespace redherring {

struct DiagnoseOptions {
  JobCount jobs = JobCount::any;
  std::optional<CiSystem> format;  ///< Where it is not known, the log's start tells.
  JobFacts facts;
  std::optional<std::int64_t> exit_code;  ///< For a log that does not show how it ended.
  TextKind text = TextKind::log;
  bool expects_whole_log = false;  ///< It is no excerpt, so without its start or its end it excuses nothing.
  bool keep_log = false;
  bool list_tests = false;
  bool may_be_report = false;  ///< XML is then read as a test report. A program may print XML too.
  bool joins_reports = false;  ///< An archive that holds only reports is one job, as of many ranks.
  std::size_t batch_bytes = StepScanner::default_batch_bytes;
  std::shared_ptr<const Baseline> baseline;  ///< Null for none.
  bool learns_baseline = false;
};

struct DiagnosedJob {
  Diagnosis diagnosis;
  Transcript transcript;  ///< Has lines only with `keep_log`. They are redacted.
  TestResults tests;      ///< Of a log, only with `list_tests`.
  Gate gate = Gate::no;
  std::vector<std::string> winners;  ///< Of the step that has the gravest failure; see StepReport.
  std::set<std::string> matched;     ///< Likewise.
  Baseline baseline;                 ///< Of a log, only with `learns_baseline`.
  MissingParts missing;              ///< Only with `expects_whole_log`.

  /// The signature that won the gravest failure, or an empty string.
  [[nodiscard]] std::string winner() const { return winners.empty() ? "" : winners.front(); }
};

/// Diagnoses the jobs of a transcript as it arrives, in bounded memory. Pure: no I/O and no clock.
class TranscriptDiagnoser : public TranscriptListener {
 public:
  using Sink = std::function<void(DiagnosedJob)>;

  /// `sink` gets each job as it ends.
  TranscriptDiagnoser(const Matcher& matcher, DiagnoseOptions options, Sink sink);

  void line(std::int64_t number, std::string_view text, const LineMarks& marks) override;
  /// Stands for lines that a stored transcript lacks.
  void gap(std::int64_t number, std::int64_t lines, bool has_command) {
    scanner_.add_gap(number, lines, has_command);
  }
  void step_ended(const Step& step) override;
  void job_ended(const JobOutline& job) override;

  /// The lines that follow are made from reports, which name their tests themselves.
  void expect_reports() {
    console_tests_.reset();
    learner_.reset();
  }
  /// In place of `job_ended`, for those.
  void end_job(const JobOutline& job, TestResults tests);

  [[nodiscard]] const DiagnoseOptions& options() const { return options_; }
  [[nodiscard]] bool has_jobs() const { return has_jobs_; }

 private:
  void keep_only_what_is_stored(Transcript& transcript) const;

  const Matcher& matcher_;
  DiagnoseOptions options_;
  Sink sink_;
  StepScanner scanner_;
  std::optional<ConsoleTests> console_tests_;
  std::optional<BaselineLearner> learner_;
  FailedSteps failed_steps_;
  GateDetector gate_;
  CompletenessCheck completeness_;
  bool has_jobs_ = false;
};

/// The same for a stream of bytes, which holds logs or test reports.
class Diagnoser {
 public:
  Diagnoser(const Matcher& matcher, DiagnoseOptions options, TranscriptDiagnoser::Sink sink);

  /// Each of these throws InputError.
  void feed(std::string_view bytes);
  /// The next bytes are another file's, of the same job.
  void end_file();
  void finish();

 private:
  void choose_reader();

  TranscriptDiagnoser diagnoser_;
  std::string start_;  ///< Held until it shows which reader is needed.
  LaunchSplitter launches_{diagnoser_};
  std::optional<BatchReader> batch_;  ///< Unless the log is known to be a CI system's.
  std::optional<LogReader> log_;
  std::optional<ReportReader> reports_;
  char last_byte_ = '\n';
};

/// Whether a baseline might show more of one of its failures: the blame is unknown, or the cause is a line
/// that was picked from a test's output.
bool may_gain_from_baseline(const Diagnosis& diagnosis);

/// Diagnoses a text that is in memory as one job. Throws InputError.
DiagnosedJob diagnose_text(const Matcher& matcher, std::string_view text, DiagnoseOptions options = {});

}  // namespace redherring
