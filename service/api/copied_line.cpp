#include "api/copied_line.hpp"

#include <re2/re2.h>

#include "read/bytes/redact.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

/// As `cat -n`, `grep -n`, a job's page and redherring's own reports write it.
const std::string copied_number = R"((?:> *)?(?:[Ll]ine )?\d{1,9}(?: *[|:]\s*|\s+))";

/// Takes it off, unless nothing would be left.
bool drop_part(std::string& text, const RE2& part) {
  std::string rest = text;
  if (!RE2::Replace(&rest, part, "") || trim(rest).empty()) return false;
  text = trim(rest);
  return true;
}

/// Copying often loses or respells the ESC that starts a colour.
std::string without_copied_colours(std::string text) {
  static const RE2 colour(R"((?:\\(?i:e|033|x1b|u001b)|ESC|[␛←\x{FFFD}])\[[\d;]*[mK]|\[\d[\d;]*m)");
  static const RE2 duration(R"(\[\d+m(?:s|in|[\d.]+s)?\])");
  if (!RE2::PartialMatch(text, duration)) RE2::GlobalReplace(&text, colour, "");
  return std::string(trim(text));
}

void add_line_readings(std::vector<LineReading>& readings, std::string text) {
  static const RE2 cut_start("^…");
  static const RE2 cut_end("…$");
  // `gh run view --log` puts two columns before it, and GitLab's runner a stream's number after it.
  static const RE2 stamp(
      R"(^(?:[^\t]*\t[^\t]*\t|)" + copied_number +
      R"()?(?:\d{4}-\d\d-\d\dT[\d:.]+Z(?: \d\d[OE][ +])?|\w{3}, \d\d \w{3} \d{4} [\d:]+ GMT))");
  static const RE2 number(R"(^(?:\[?(?:\d{4}-\d\d-\d\d[ T])?\d\d:\d\d:\d\d[\d.,:+Z-]*\]?\s|)" +
                          copied_number + ")");
  static const RE2 label(R"(^(?:(?:Error|Warning|Notice):\s|##\[[a-z]+\]))");
  for (const RE2* part : {&stamp, &cut_start, &cut_end}) drop_part(text, *part);
  readings.push_back({text});
  // A page that shows the time has the line's number before that.
  for (int count = 0; count < 2 && drop_part(text, number); ++count)
    readings.push_back({text, LineReading::Dropped::number});
  if (drop_part(text, label)) readings.push_back({text, LineReading::Dropped::label});
}

}  // namespace

std::vector<LineReading> readings_of_line(std::string_view line) {
  const std::string text(trim(line));
  std::vector<LineReading> readings;
  add_line_readings(readings, text);
  if (const std::string as_kept = redact(without_copied_colours(text)); as_kept != text && !as_kept.empty())
    add_line_readings(readings, as_kept);
  return readings;
}

}  // namespace redherring
