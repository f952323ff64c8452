#pragma once

#include <cstdint>
#include <string_view>

#include "read/batch/statement.hpp"

namespace redherring {

/// Reads the report that LSF writes above or below a job's output. It repeats the job's script, which must
/// not be taken for something that the job printed.
class LsfReport {
 public:
  static bool starts_at(std::string_view text);

  /// Takes each line from that one on. False for the first that is no part of it.
  bool read(std::int64_t number, std::string_view text);

  [[nodiscard]] const Statement& statement() const { return statement_; }
  /// Whether it said that the job's output follows it.
  [[nodiscard]] bool is_above_output() const { return is_above_output_; }

 private:
  enum class Section { heading, before_script, script, outcome, over };

  bool read_heading(std::string_view text);
  bool read_outcome(std::int64_t number, std::string_view text);

  Statement statement_{Scheduler::lsf};
  Section section_ = Section::heading;
  int script_lines_ = 0;
  bool is_above_output_ = false;
};

}  // namespace redherring
