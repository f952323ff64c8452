#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "read/format_reader.hpp"
#include "read/gitlab/line_joiner.hpp"
#include "read/gitlab/trace_reader.hpp"
#include "read/page_numbers.hpp"

namespace redherring {

/// Finds the jobs in a trace of GitLab's runner, and takes off what copying it from a browser has added.
class GitlabLog final : public FormatReader {
 public:
  /// `splitter` is the one whose lines it will read.
  GitlabLog(TranscriptListener& listener, JobCount count, const LineSplitter& splitter);

  static FormatSign sign_in(std::string_view text, std::string_view uncleaned);

  void read(std::int64_t number, std::string_view text) override { joiner_.add(number, text); }
  void end_job() override;
  [[nodiscard]] bool is_bare_text() const override { return job_ && !job_->has_structure(); }

 private:
  void read_joined(TraceLine line);
  /// Returns false for a line that is only the page's.
  bool drop_page_number(std::string& text);

  TranscriptListener& listener_;
  JobCount count_;
  LineJoiner joiner_;
  std::optional<TraceReader> job_;
  PageNumbers page_numbers_;
  std::int64_t leading_number_ = 0;  ///< The latest, where the page's numbers stand in front of its lines.
  bool has_bare_colours_ = false;
};

}  // namespace redherring
