#pragma once

#include <cstdint>
#include <string_view>

namespace redherring {

enum class JobCount {
  one,  ///< The text is known to be one job's, so nothing in it can start another.
  any,  ///< `gh` and `cat` put several jobs in one file.
};

/// Reads the cleaned lines of one CI system's logs, and tells a TranscriptListener what it finds.
class FormatReader {
 public:
  FormatReader() = default;
  FormatReader(const FormatReader&) = delete;
  FormatReader& operator=(const FormatReader&) = delete;
  virtual ~FormatReader() = default;

  virtual void read(std::int64_t number, std::string_view text) = 0;
  /// Ends the current job, if there is one.
  virtual void end_job() = 0;
  /// Whether the current job has shown text, and none of it is the CI system's own.
  [[nodiscard]] virtual bool is_bare_text() const = 0;
};

/// How much one line tells of the format of the log that it stands in.
enum class FormatSign {
  none,
  marker,  ///< The CI system writes such lines, but a program that shows another job's log does too.
  stamp,   ///< The CI system's timestamp.
  start,   ///< The CI system starts its logs with it.
};

}  // namespace redherring
