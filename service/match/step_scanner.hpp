/// A step's lines and a catalog, to observations. All the tuned code is in this folder.
///
/// Lines gather in a LineWindow, where a RankFolder has already made one line of all ranks' copies. The
/// window is scanned when it holds 1 MiB or the step ends; a step that passed is only searched for signs of
/// a second try. The Matcher finds the few lines that may match, and a LineMatcher lets RE2 decide. A
/// SpanTracker tells which command and test each match stands in. A property test holds all this to RE2
/// trying every pattern on every line.
#pragma once

#include <map>
#include <span>
#include <vector>

#include "match/line_keeper.hpp"
#include "match/new_line_finder.hpp"
#include "match/observation_set.hpp"
#include "match/rank_folder.hpp"
#include "match/span_tracker.hpp"

namespace redherring {

/// Matches one step after another, in bounded memory.
class StepScanner {
 public:
  /// A step's text is scanned whenever this much has gathered.
  static constexpr std::size_t default_batch_bytes = std::size_t{1} << 20;

  /// `baseline` may be null, and must otherwise outlive it.
  explicit StepScanner(const Matcher& matcher, TextKind text = TextKind::log,
                       std::size_t batch_bytes = default_batch_bytes, const Baseline* baseline = nullptr);
  StepScanner(const StepScanner&) = delete;
  StepScanner& operator=(const StepScanner&) = delete;
  ~StepScanner() = default;

  void add(std::int64_t number, std::string_view text, const LineMarks& marks = {});
  /// Lines that were far apart must stay so, or a warning that the run survived becomes its cause.
  void add_gap(std::int64_t number, std::int64_t lines, bool has_command);
  /// That of the latest line that was neither blank nor another rank's copy.
  [[nodiscard]] Position position() const { return window_.end() - 1; }
  /// Whether a step that passed is worth finishing, since it may show a try that failed.
  bool may_hold_failed_try();
  /// Scans what is left of a step. Call `reset` before the next step.
  StepObservations finish(const Step& step);
  /// Once, after `finish`.
  KeptStep take_kept_lines() { return step_.keeper.take(step_.end, window_); }
  void reset();

 private:
  using Candidates = std::span<const Matcher::Candidate>;  ///< Those of one line.

  struct StepState {
    SpanTracker spans;
    std::size_t unscanned_bytes = 0;
    Position scanned = 0;
    Position end = 0;
    RankFolder ranks;
    ObservationSet observations;
    LineKeeper keeper;
    NewLineFinder new_lines;
    bool came_with_usual_lines = false;
    LostEvidence lost;
    std::map<const Signature*, Repetition> seen_markers;
    /// The latest lines, which can only tell which test runs. The first that does ends the test before
    /// them, and the last starts the next, so those between are never matched.
    std::vector<Candidates> progress;
  };

  [[gnu::noinline]] void scan_batch();
  void scan_until(Position end);
  void scan_line(Candidates candidates, LineMatcher& lines);
  void record_progress(LineMatcher& lines);
  void record(Position position, const std::vector<SignatureMatch>& matches);

  const Matcher& matcher_;
  TextKind text_;
  std::size_t batch_bytes_;
  const Baseline* baseline_;
  LineWindow window_;
  Messages messages_{window_};
  StepState step_{SpanTracker(window_)};
  std::vector<Matcher::Candidate> weighty_;  ///< Kept for its memory.
};

}  // namespace redherring
