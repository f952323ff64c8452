#include "read/github/envelope.hpp"

#include <algorithm>

#include <re2/re2.h>

namespace redherring {
namespace {

/// The length of a leading timestamp with any number of decimals, or 0.
std::size_t stamp_length(std::string_view line) {
  if (!starts_with_time(line)) return 0;
  constexpr std::size_t seconds_end = 19;
  std::size_t end = seconds_end;
  if (line[end] == '.') ++end;
  while (end < line.size() && line[end] >= '0' && line[end] <= '9') ++end;
  if (end == line.size() || line[end] != 'Z') return 0;
  ++end;
  return end == line.size() || line[end] == ' ' ? end : 0;
}

}  // namespace

StampedText split_any_stamp(std::string_view line) {
  // A log that was pasted as code is often indented.
  const std::string_view stamped = line.substr(std::min(line.find_first_not_of(' '), line.size()));
  if (const std::size_t length = stamp_length(stamped); length > 0) {
    return {stamped.substr(0, length), stamped.substr(std::min(length + 1, stamped.size()))};
  }
  if (line.size() > 3 && line[3] == ',') {
    static const RE2 web_stamp(R"(\w{3}, \d\d \w{3} \d{4} \d\d:\d\d:\d\d GMT ?)");
    re2::StringPiece rest(line);
    if (RE2::Consume(&rest, web_stamp)) return {{}, {rest.data(), rest.size()}};
  }
  return {{}, line};
}

std::optional<Columns> split_columns(std::string_view line) {
  const auto first = line.find('\t');
  if (first == 0 || first == std::string_view::npos) return std::nullopt;
  const auto second = line.find('\t', first + 1);
  if (second == std::string_view::npos) return std::nullopt;
  return Columns{line.substr(0, first), line.substr(first + 1, second - first - 1), line.substr(second + 1)};
}

}  // namespace redherring
