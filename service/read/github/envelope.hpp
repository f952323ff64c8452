/// What GitHub and `gh` put in front of each line.
#pragma once

#include <optional>
#include <string_view>

namespace redherring {

struct StampedText {
  std::string_view stamp;  ///< RFC 3339; empty if the line has none.
  std::string_view text;
};

/// Whether the line starts as "2026-08-07T05:36:09" does. By hand, since every line has that.
inline bool starts_with_time(std::string_view line) {
  return line.size() > 19 && line[4] == '-' && line[7] == '-' && line[10] == 'T' && line[13] == ':' &&
         line[16] == ':';
}

[[gnu::noinline]] StampedText split_any_stamp(std::string_view line);

/// That of "2026-08-07T05:36:09.7713619Z".
inline constexpr std::size_t usual_stamp_bytes = 28;

/// Splits off the runner's timestamp. The one that the web page can show is dropped.
inline StampedText split_stamp(std::string_view line) {
  const bool is_usual = line.size() > usual_stamp_bytes && line[0] != ' ' && starts_with_time(line) &&
                        line[19] == '.' && line[usual_stamp_bytes - 1] == 'Z' &&
                        line[usual_stamp_bytes] == ' ';
  return is_usual ? StampedText{line.substr(0, usual_stamp_bytes), line.substr(usual_stamp_bytes + 1)}
                  : split_any_stamp(line);
}

/// The columns of `gh run view --log`.
struct Columns {
  std::string_view job;
  std::string_view step;
  std::string_view rest;
};

std::optional<Columns> split_columns(std::string_view line);

}  // namespace redherring
