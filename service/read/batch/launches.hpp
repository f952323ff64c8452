#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "read/transcript_listener.hpp"

namespace redherring {

/// Marks where a script carried on after a launch had failed, so that each launch is judged by itself.
///
/// A launcher's closing words are not the boundary: ranks' last lines arrive before, among and after them. So
/// the lines that follow are held back, until a task ends a second time, a launcher closes a second time, or
/// too many have come for them to be late. A launch that only repeats the one before it stays with that one,
/// and with whatever fault of the set-up had been reported above them both.
class LaunchSplitter {
 public:
  explicit LaunchSplitter(TranscriptListener& listener) : listener_(listener) {}

  /// `is_slurms` saves looking at most lines.
  void add(std::int64_t number, std::string_view text, const LineMarks& marks, bool is_slurms);
  /// Passes on what is held, as a part of the last launch.
  void flush() { release(false); }

 private:
  void pass_on(std::int64_t number, std::string_view text, const LineMarks& marks);
  void release(bool is_new_launch);
  [[nodiscard]] bool holds_new_line() const;

  TranscriptListener& listener_;
  std::vector<std::string> latest_;  ///< The last lines that were passed on, as a ring.
  std::size_t passed_ = 0;
  std::vector<KeptLine> held_;
  std::vector<std::pair<std::int64_t, std::int64_t>> ended_tasks_;  ///< Ranges, of the current launch.
  bool has_banner_ = false;                                         ///< Likewise.
  int banner_lines_left_ = 0;
};

}  // namespace redherring
