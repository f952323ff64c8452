#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "read/bytes/line_splitter.hpp"
#include "read/format_reader.hpp"
#include "read/github/job_reader.hpp"
#include "read/page_numbers.hpp"

namespace redherring {

/// Finds the jobs in a log of GitHub Actions. Text that no CI system wrote is read as an excerpt of one.
class GithubLog final : public FormatReader {
 public:
  /// `splitter` is the one whose lines it will read.
  GithubLog(TranscriptListener& listener, JobCount count, const LineSplitter& splitter)
      : listener_(listener), count_(count), splitter_(splitter) {}

  static FormatSign sign_in(std::string_view text);

  void read(std::int64_t number, std::string_view text) override;
  void end_job() override;
  [[nodiscard]] bool is_bare_text() const override { return job_ && !job_->has_structure(); }

 private:
  /// A line that may have columns, lack a timestamp or start a job.
  [[gnu::noinline]] void read_unusual(std::int64_t number, std::string_view text, StampedText line);

  TranscriptListener& listener_;
  JobCount count_;
  const LineSplitter& splitter_;
  std::optional<JobReader> job_;
  PageNumbers page_numbers_;
  bool has_columns_ = false;
  bool has_bare_stamps_ = false;
};

}  // namespace redherring
