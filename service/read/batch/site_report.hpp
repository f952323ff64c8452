#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "read/batch/statement.hpp"

namespace redherring {

/// Reads a report that a site's prologue or epilogue, or the script itself, adds to a job's output: that of
/// `scontrol show job`, `seff`, `sacct` or `qstat -f`, or one of the site's own making.
///
/// Every site has its own, so none is known by its layout. A report is a run of `name: value` or `name=value`
/// lines, or a table, from the job's id on; its names are looked up in one vocabulary.
class SiteReport {
 public:
  enum class Line {
    known,    ///< It is the report's.
    unknown,  ///< It has a report's form, but may as well be the program's, as "Error: no input" has.
    other,    ///< The report was over before it.
  };

  static bool starts_at(std::string_view text);

  /// Takes each line from that one on.
  Line read(std::int64_t number, std::string_view text);

  /// It has no state and no exit code where the job was still running, or where they may be the script's own
  /// words.
  [[nodiscard]] Statement statement() const;

 private:
  bool read_row(const LogLine& line);
  bool read_pair(std::string_view name, std::string_view value, const LogLine& line);
  void read_resources(std::string_view list);
  void read_state(std::string_view value, const LogLine& line);
  void read_exit(std::string_view value, const LogLine& line);
  bool read_nodes(std::string_view list);

  Statement statement_;
  std::vector<std::string> columns_;  ///< Of a table.
  std::vector<std::size_t> widths_;   ///< Empty where bars divide its cells.
  bool awaits_nodes_ = false;
  bool is_running_ = false;
};

}  // namespace redherring
