#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "read/bytes/text_buffer.hpp"
#include "read/transcript_listener.hpp"

namespace redherring {

/// Marks where a script carried on after a launch had failed, so that each launch is judged by itself.
///
/// A launcher's closing words are not the boundary: ranks' last lines arrive before, among and after them. So
/// the lines that follow are held back, until closing words come that cannot be the same launch's, or too
/// many lines have come for them to be late. A launch that only repeats the one before it stays with that
/// one, and with whatever fault of the set-up had been reported above them both.
class LaunchSplitter : public TranscriptListener {
 public:
  explicit LaunchSplitter(TranscriptListener& listener) : listener_(listener) {}

  void line(std::int64_t number, std::string_view text, const LineMarks& marks) override;
  void step_ended(const Step& step) override;
  void job_ended(const JobOutline& job) override;

  /// What closing words say. Those of one launch are added up.
  struct Closing {
    std::vector<std::pair<std::int64_t, std::int64_t>> tasks;  ///< Ranges of those that have ended.
    std::optional<std::int64_t> exit_code;                     ///< With which the last of them ended itself.
    bool has_banner = false;                                   ///< Of `mpirun`.
    bool stops_job = false;

    [[nodiscard]] bool empty() const { return tasks.empty() && !has_banner && !stops_job; }
  };

 private:
  [[gnu::noinline]] void read(std::int64_t number, std::string_view text, const LineMarks& marks);
  void hold(std::int64_t number, std::string_view text, const LineMarks& marks);
  void close_launch(const Closing& closing);
  /// For when no more closing words will come.
  void end_launch();
  void release(bool is_new_launch);
  [[gnu::noinline]] void forget_early_lines();
  void pass_on(std::int64_t number, std::string_view text, const LineMarks& marks);
  [[nodiscard]] bool holds_new_line() const;

  TranscriptListener& listener_;
  TextBuffer latest_;  ///< The last lines that were passed on, and some before them.
  std::size_t max_latest_bytes_ = 0;
  std::vector<KeptLine> held_;
  std::size_t held_bytes_ = 0;
  Closing closed_;  ///< Of the current launch.
  int banner_lines_left_ = 0;
};

}  // namespace redherring
