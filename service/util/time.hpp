#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

namespace redherring {

using Duration = std::chrono::milliseconds;
using Time = std::chrono::sys_time<Duration>;
using Clock = std::function<Time()>;

Time system_time();  ///< Never steps back: see forward_clock.hpp.

/// False where it was cut short.
bool sleep_unless_stopped(const std::stop_token& stop, Duration duration);

/// Reads RFC 3339, dropping any fraction of a second. Empty for anything else.
std::optional<Time> parse_time(std::string_view text);

/// Reads "90s", "1.5m", "2h" and "500ms". A bare number is seconds. Empty for anything else.
std::optional<Duration> parse_duration(std::string_view text);

/// "90 s", "0.5 s"
std::string format_seconds(Duration duration);

/// "2026-08-07T05:36:09Z"
std::string format_time(Time time);

/// "2026-08-07"
std::string format_date(Time time);

}  // namespace redherring
