#include "read/log_reader.hpp"

#include <utility>

#include "read/github/github_log.hpp"
#include "read/gitlab/gitlab_log.hpp"
#include "read/input_error.hpp"

namespace redherring {

LogReader::LogReader(TranscriptListener& listener, JobCount count, std::optional<CiSystem> format)
    : listener_(listener), count_(count), splitter_(nullptr) {
  if (format) start_reading(*format);
}

void LogReader::feed(std::string_view bytes) {
  constexpr std::size_t bytes_that_tell = std::size_t{1} << 20;
  // Most logs show their format in their first line.
  constexpr std::size_t piece_bytes = 1024;
  while (!reader_ && !bytes.empty()) {
    const std::string_view piece = bytes.substr(0, piece_bytes - start_.size() % piece_bytes);
    bytes.remove_prefix(piece.size());
    start_ += piece;
    finder_.feed(piece);
    if (finder_.is_sure() || start_.size() >= bytes_that_tell) start_reading(finder_.finish());
  }
  if (!reader_) return;
  splitter_.feed(bytes);
  if (splitter_.bytes() > bytes_that_tell) refuse_noise();
}

void LogReader::finish() {
  if (!reader_) start_reading(finder_.finish());
  splitter_.finish();
  refuse_noise();
  reader_->end_job();
}

void LogReader::start_reading(CiSystem format) {
  // With the reader's own type, a line costs no virtual call.
  const auto use = [&](auto reader) {
    splitter_ = LineSplitter(
        [&own = *reader](std::int64_t number, std::string_view text) { own.read(number, text); });
    reader_ = std::move(reader);
  };
  if (format == CiSystem::gitlab) {
    use(std::make_unique<GitlabLog>(listener_, count_, splitter_));
  } else {
    use(std::make_unique<GithubLog>(listener_, count_, splitter_));
  }
  splitter_.feed(std::exchange(start_, {}));
}

void LogReader::refuse_noise() const {
  if (reader_->is_bare_text() && splitter_.looks_binary()) throw InputError("it is not text");
}

}  // namespace redherring
