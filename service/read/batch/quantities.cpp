#include "read/batch/quantities.hpp"

#include <cmath>
#include <string>

#include <re2/re2.h>

#include "util/text.hpp"

namespace redherring {

std::optional<std::int64_t> seconds_in(std::string_view text) {
  static const RE2 clock(R"(^(?:(?:(\d{1,4})-)?(\d{1,6}):)?(\d{1,4}):(\d\d)\b)");
  static const RE2 amount(R"(^(\d{1,9})(?:\.\d+)? ?(sec|min))");
  std::string days;
  std::string hours;
  std::int64_t minutes = 0;
  std::int64_t number = 0;
  if (RE2::PartialMatch(text, clock, &days, &hours, &minutes, &number)) {
    return ((parse_integer(days).value_or(0) * 24 + parse_integer(hours).value_or(0)) * 60 + minutes) * 60 +
           number;
  }
  if (std::string unit; RE2::PartialMatch(text, amount, &number, &unit))
    return unit == "min" ? number * 60 : number;
  return std::nullopt;
}

std::optional<std::int64_t> bytes_in(std::string_view text) {
  static const RE2 size(R"((?i)^(\d{1,15}(?:\.\d+)?) ?(?:([kmgt])i?b?n?|b)\b)");
  constexpr double most = 1e18;
  double number = 0;
  std::string unit;
  if (!RE2::PartialMatch(text, size, &number, &unit)) return std::nullopt;
  const int power = unit.empty() ? 0 : static_cast<int>(std::string_view("kmgt").find(to_lower(unit))) + 1;
  const double bytes = std::ldexp(number, 10 * power);
  return bytes < most ? std::optional<std::int64_t>(std::llround(bytes)) : std::nullopt;
}

}  // namespace redherring
