#include "daemon/recording/run_time.hpp"

#include <string>

#include <unistd.h>

#include "read/bytes/container.hpp"
#include "read/bytes/line_splitter.hpp"
#include "read/github/envelope.hpp"
#include "read/input_error.hpp"

namespace redherring {
namespace {

/// GitHub ends a run after this long. Timestamps that lie further apart are not those of one job.
constexpr std::chrono::days longest_job(35);
/// Without a timestamp among this many lines, the rest need not be read.
constexpr std::int64_t max_lines_before_stamp = 1000;

struct LacksStamps : std::exception {};

class StampSpan {
 public:
  void add(std::string_view line) {
    if (line.empty()) return;
    std::string_view stamp = split_stamp(line).stamp;
    if (stamp.empty()) stamp = split_stamp(split_columns(line).value_or(Columns{}).rest).stamp;
    ++lines_;
    if (stamp.empty()) {
      if (stamped_ == 0 && lines_ > max_lines_before_stamp) throw LacksStamps();
      return;
    }
    // They are all in UTC, so they sort as text.
    if (stamped_++ == 0 || stamp < earliest_) earliest_ = stamp;
    if (stamp > latest_) latest_ = stamp;
  }

  [[nodiscard]] std::optional<Duration> length() const {
    const auto start = parse_time(earliest_);
    const auto end = parse_time(latest_);
    if (stamped_ * 2 <= lines_ || !start || !end || *end <= *start || *end - *start > longest_job) return {};
    return *end - *start;
  }

 private:
  std::int64_t lines_ = 0;
  std::int64_t stamped_ = 0;
  std::string earliest_;
  std::string latest_;
};

}  // namespace

std::optional<Duration> find_run_time(int descriptor, const Diagnosis& diagnosis) {
  if (const auto seconds = diagnosis.batch.value_or(BatchJob{}).seconds)
    return std::chrono::seconds(*seconds);
  if (lseek(descriptor, 0, SEEK_SET) != 0) return {};
  StampSpan span;
  try {
    Container container(descriptor);
    for (std::size_t member = 0; member < container.members().size(); ++member) {
      LineSplitter splitter([&](std::int64_t /*number*/, std::string_view text) { span.add(text); });
      container.read(member, [&](std::string_view bytes) { splitter.feed(bytes); });
      splitter.finish();
    }
  } catch (const LacksStamps&) {
    return {};
  } catch (const InputError&) {
    // The diagnosis did not need the member that is damaged.
    return {};
  }
  return span.length();
}

}  // namespace redherring
