#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string_view>

#include "read/bytes/line_splitter.hpp"
#include "read/gitlab/trace_line.hpp"

namespace redherring {

/// What the runner puts before each line where timestamps are on: "2026-01-02T03:04:05.123456Z 01O ".
struct TracePrefix {
  std::string_view stamp;
  int stream = 0;
  bool is_error_output = false;
  bool continues = false;  ///< A "+" stands for the last space: it continues that output's previous line.
  std::string_view rest;
};

std::optional<TracePrefix> split_trace_prefix(std::string_view text);

/// Whether a line, with its colours, starts as the runner's echo of a command does.
bool is_green_echo(std::string_view uncleaned);

/// Takes the timestamps off a trace's lines, and joins the lines that the runner split.
class LineJoiner {
 public:
  using Sink = std::function<void(TraceLine&&)>;

  LineJoiner(const LineSplitter& splitter, Sink sink) : splitter_(splitter), sink_(std::move(sink)) {}

  /// Takes the splitter's current line.
  void add(std::int64_t number, std::string_view text);
  void flush();

 private:
  struct Waiting {
    TraceLine line;
    bool is_error_output = false;
    bool is_redrawn = false;  ///< It ended with a carriage return, so what continues it is a new line.
  };

  bool continue_line(const TracePrefix& prefix);

  const LineSplitter& splitter_;
  Sink sink_;
  std::deque<Waiting> waiting_;  ///< Other outputs' lines can stand between a line's parts.
  std::int64_t last_number_ = 0;
};

}  // namespace redherring
