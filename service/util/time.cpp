#include "util/time.hpp"

#include <condition_variable>
#include <ctime>
#include <mutex>

#include <fmt/chrono.h>
#include <re2/re2.h>

#include "util/forward_clock.hpp"

namespace redherring {

Time system_time() {
  static std::mutex mutex;
  static ForwardClock clock;
  const std::scoped_lock lock(mutex);
  return std::chrono::floor<Duration>(
      clock.read(std::chrono::system_clock::now(), std::chrono::steady_clock::now()));
}

bool sleep_unless_stopped(const std::stop_token& stop, Duration duration) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait_for(lock, stop, duration, [] { return false; });
  return !stop.stop_requested();
}

std::optional<Time> parse_time(std::string_view text) {
  std::string whole_seconds(text);
  if (const auto dot = whole_seconds.find('.'); dot != std::string::npos) {
    whole_seconds.erase(dot, whole_seconds.find_first_not_of("0123456789", dot + 1) - dot);
  }
  std::tm fields{};
  const char* rest = strptime(whole_seconds.c_str(), "%Y-%m-%dT%H:%M:%S%z", &fields);
  if (rest == nullptr || *rest != '\0') return std::nullopt;

  const std::chrono::seconds offset(fields.tm_gmtoff);
  const int day = fields.tm_mday;
  const std::chrono::seconds local(timegm(&fields));
  // timegm turns 30 February into a day of March.
  if (fields.tm_mday != day) return std::nullopt;
  return Time(local - offset);
}

std::optional<Duration> parse_duration(std::string_view text) {
  static const RE2 form(R"((\d{1,7}(?:\.\d{1,3})?)(ms|s|m|h|))");
  double amount = 0;
  std::string unit;
  if (!RE2::FullMatch(text, form, &amount, &unit)) return std::nullopt;
  const double milliseconds = unit == "ms" ? 1 : unit == "m" ? 60'000 : unit == "h" ? 3'600'000 : 1000;
  return std::chrono::round<Duration>(std::chrono::duration<double, std::milli>(amount * milliseconds));
}

std::string format_seconds(Duration duration) {
  return fmt::format("{:g} s", std::chrono::duration<double>(duration).count());
}

std::string format_time(Time time) {
  const std::time_t seconds = std::chrono::floor<std::chrono::seconds>(time).time_since_epoch().count();
  return fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(seconds));
}

std::string format_date(Time time) {
  const std::string text = format_time(time);
  return text.substr(0, text.find('T'));
}

}  // namespace redherring
