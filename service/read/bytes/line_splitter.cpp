#include "read/bytes/line_splitter.hpp"

#include <algorithm>

#include "needles/byte_search.hpp"
#include "read/bytes/clean.hpp"

namespace redherring {
namespace {

/// The control characters that terminals have no use for.
std::size_t count_rare_in_text(std::string_view bytes) {
  const auto is_rare = [](Bytes byte) {
    return ((byte > '\0') & (byte < '\a')) | ((byte > '\r') & (byte < ' ') & (byte != '\x1b'));
  };
  std::size_t count = 0;
  for (std::size_t end = 0; (end = find_byte(bytes, is_rare)) < bytes.size(); bytes.remove_prefix(end + 1))
    ++count;
  return count;
}

}  // namespace

[[gnu::flatten]] void LineSplitter::feed(std::string_view bytes) {
  while (true) {
    // Nearly every line is plain to its end, and is passed on after this one look at it.
    const std::size_t plain = plain_length(bytes);
    std::size_t end = plain;
    if (end < bytes.size() && bytes[end] != '\n')
      end += find_byte(bytes.substr(end), [](Bytes byte) { return (byte == '\n') | (byte == '\r'); });
    if (end == bytes.size()) return keep(bytes);

    const std::string_view line = bytes.substr(0, end);
    if (end == plain && end <= max_line_bytes && unfinished_.empty()) {
      bytes_ += line.size();
      pass_on(line, bytes[end]);
    } else {
      keep(line);
      pass_on_unfinished(bytes[end]);
    }
    bytes.remove_prefix(end + 1);
  }
}

void LineSplitter::finish() {
  if (!clean(unfinished_).empty()) pass_on_unfinished('\n');
}

void LineSplitter::keep(std::string_view bytes) {
  is_line_cut_ = is_line_cut_ || unfinished_.size() + bytes.size() > max_line_bytes;
  unfinished_ += bytes.substr(0, max_line_bytes - unfinished_.size());
}

void LineSplitter::pass_on_unfinished(char terminator) {
  bytes_ += unfinished_.size();
  control_bytes_ += count_rare_in_text(unfinished_);
  clean_into(cleaned_, unfinished_);
  pass_on(cleaned_, terminator);
  unfinished_.clear();
  is_line_cut_ = false;
}

void LineSplitter::pass_on(std::string_view text, char terminator) {
  const bool continues_terminator = after_return_ && text.empty() && (terminator == '\n' || seen_line_feed_);
  after_return_ = terminator == '\r';
  if (!continues_terminator) {
    if (starts_new_number_) ++number_;
    sink_(number_, text);
  }
  seen_line_feed_ = seen_line_feed_ || terminator == '\n';
  starts_new_number_ = terminator == '\n' || !seen_line_feed_;
}

}  // namespace redherring
