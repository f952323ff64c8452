#pragma once

#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "read/github/echo.hpp"
#include "read/github/envelope.hpp"
#include "read/github/job_header.hpp"
#include "read/output/commands.hpp"
#include "read/transcript_listener.hpp"

namespace redherring {

/// Finds the steps of one job, in a raw log, in `gh`'s columns or in text from the web page.
class JobReader {
 public:
  JobReader(TranscriptListener& listener, std::string name) : listener_(listener), name_(std::move(name)) {}

  /// Takes the step's name from `gh`'s column, ahead of each line.
  void enter_named_step(std::string_view name);
  void read(std::int64_t number, const StampedText& line, bool is_cut) {
    if (!is_plain_output(line)) return read_unusual(number, line, is_cut);
    std::memcpy(last_stamp_.data(), line.stamp.data(), usual_stamp_bytes);
    listener_.line(number, line.text, {.is_cut = is_cut});
  }
  void finish();

  [[nodiscard]] const std::string& name() const { return name_; }
  /// Whether the runner has written its closing line.
  [[nodiscard]] bool is_complete() const { return is_complete_; }
  /// Whether the text has shown a runner's header or a step.
  [[nodiscard]] bool has_structure() const { return has_steps_ || header_.has_started() || !held_.empty(); }

 private:
  struct HeldLine {
    std::int64_t number;
    std::string stamp;
    std::string text;
  };

  /// Nearly every line is, and is known for that by its first bytes.
  [[nodiscard]] bool is_plain_output(const StampedText& line) const {
    if (!has_groups_ || echo_ || !held_.empty() || line.stamp.size() != usual_stamp_bytes ||
        last_stamp_.size() != usual_stamp_bytes || commands_.may_matter(line.text))
      return false;
    const std::string_view text = line.text;
    const auto starts = [&](char first, char second) { return text[0] == first && text[1] == second; };
    return text.size() < 2 || !(starts('#', '#') || starts('[', 'c') || starts('P', 'o') || starts('C', 'l'));
  }
  [[gnu::noinline]] void read_unusual(std::int64_t number, StampedText line, bool is_cut);
  [[nodiscard]] bool may_be_header(std::string_view text) const;
  /// Holds the line too, or else releases the held ones and returns false.
  bool hold(std::int64_t number, StampedText line);
  void release_held(bool is_echo);
  void read_in_step(std::int64_t number, StampedText line, bool is_cut);
  LineMarks mark_line(std::string_view text);
  void read_ending(std::int64_t number, StampedText line, LineKind kind);
  void begin_step(LogLine header);
  void end_step();

  TranscriptListener& listener_;
  std::string name_;
  JobHeader header_;
  Step step_;
  std::string step_name_;
  std::optional<EchoReader> echo_;
  CommandFinder commands_;
  std::vector<HeldLine> held_;  ///< A "Run ..." line and what follows, until it is clear what it is.
  std::string last_stamp_;
  bool has_text_ = false;
  bool has_steps_ = false;
  bool has_groups_ = false;  ///< If so, only the runner's markers give structure.
  bool is_cleaning_up_ = false;
  bool is_complete_ = false;
};

}  // namespace redherring
