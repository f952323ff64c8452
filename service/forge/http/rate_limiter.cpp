#include "forge/http/rate_limiter.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace redherring {
namespace {

using namespace std::chrono_literals;

/// The wait doubles from a minute to about an hour.
constexpr int max_strikes = 7;

}  // namespace

RestReply RateLimiter::send(RestClient& rest, const HttpCall& call, const std::string& token) {
  if (const Duration wait = quota().blocked_until - clock_(); wait > 0s) throw held_back(wait);
  try {
    RestReply reply = rest.send(call, token);
    const std::scoped_lock lock(mutex_);
    strikes_ = 0;
    note_quota(rest);
    return reply;
  } catch (const RestError& error) {
    const std::scoped_lock lock(mutex_);
    note_quota(rest);
    if (!error.wait()) throw;
    Duration wait = error.wait().value_or(0s);
    if (wait <= 0s) {
      // Requests that were under way together are one strike.
      if (quota_.blocked_until <= clock_()) strikes_ = std::min(strikes_ + 1, max_strikes);
      wait = 30s * (1 << std::max(strikes_, 1));
    }
    quota_.blocked_until = std::max(quota_.blocked_until, clock_() + wait);
    throw RestError(error.what(), error.status(), wait);
  }
}

void RateLimiter::await_turn_to_write(const std::stop_token& stop) {
  const Time now = clock_();
  std::unique_lock lock(mutex_);
  // Only the next in line waits, so that one set of credentials cannot occupy every worker.
  if (next_write_ > now + write_interval_) throw held_back(next_write_ - now);
  const Time turn = std::max(next_write_, now);
  next_write_ = turn + write_interval_;
  lock.unlock();
  if (!sleep_unless_stopped(stop, turn - now)) throw held_back(0s);
}

void RateLimiter::require_turn_to_write() {
  const std::scoped_lock lock(mutex_);
  if (const Duration wait = next_write_ - clock_(); wait > 0s) throw held_back(wait);
}

void RateLimiter::reserve_half_of_quota() {
  const std::scoped_lock lock(mutex_);
  reserve_ = quota_.allowance.value_or(Allowance{}).remaining / 2;
}

void RateLimiter::require_spare_quota() {
  const std::scoped_lock lock(mutex_);
  if (quota_.allowance && quota_.allowance->remaining < reserve_) throw held_back(10min);
}

Quota RateLimiter::quota() {
  const std::scoped_lock lock(mutex_);
  return quota_;
}

HeldBack RateLimiter::held_back(Duration wait) const {
  return {fmt::format("{}'s rate limit is reached", traits_of(forge_).name), wait};
}

void RateLimiter::note_quota(const RestClient& rest) {
  if (rest.allowance()) quota_.allowance = rest.allowance();
  quota_.blocked_until = std::max(quota_.blocked_until, rest.exhausted_until().value_or(Time()));
}

}  // namespace redherring
