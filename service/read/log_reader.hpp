#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "read/bytes/line_splitter.hpp"
#include "read/format_finder.hpp"
#include "read/format_reader.hpp"
#include "read/transcript_listener.hpp"

namespace redherring {

/// Reads a stream of bytes as job logs, in constant memory, and tells a listener what it finds. It does what
/// every format needs: it chooses the format's reader, splits lines for it, and refuses what is no text.
class LogReader {
 public:
  /// Without a `format`, the first MiB tells.
  LogReader(TranscriptListener& listener, JobCount count, std::optional<CiSystem> format);
  LogReader(const LogReader&) = delete;
  LogReader& operator=(const LogReader&) = delete;
  ~LogReader() = default;

  /// Throws InputError for what is no text, as does `finish`.
  void feed(std::string_view bytes);

  /// Ends the last job. The listener hears of no job if there was only white space.
  void finish();

 private:
  void start_reading(CiSystem format);
  void refuse_noise() const;

  TranscriptListener& listener_;
  JobCount count_;
  FormatFinder finder_;
  std::string start_;  ///< Held until its format is known.
  LineSplitter splitter_;
  std::unique_ptr<FormatReader> reader_;
};

}  // namespace redherring
