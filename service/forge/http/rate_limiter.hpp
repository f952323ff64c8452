#pragma once

#include <mutex>

#include "forge/http/rest.hpp"

namespace redherring {

/// Keeps the requests of one set of credentials within the forge's rate limits, and spaces their writes.
/// Safe to share between threads. Every call throws HeldBack while a request must wait.
class RateLimiter {
 public:
  RateLimiter(ForgeKind forge, std::string holder, Duration write_interval, Clock clock)
      : forge_(forge), write_interval_(write_interval), clock_(std::move(clock)), quota_{std::move(holder)} {}

  /// As `rest` sends it.
  RestReply send(RestClient& rest, const HttpCall& call, const std::string& token);
  /// Takes the next turn, and sleeps until it has come.
  void await_turn_to_write(const std::stop_token& stop);

  // As in Forge.
  void require_turn_to_write();
  void reserve_half_of_quota();
  void require_spare_quota();
  Quota quota();

 private:
  [[nodiscard]] HeldBack held_back(Duration wait) const;
  /// The mutex must be held.
  void note_quota(const RestClient& rest);

  ForgeKind forge_;
  Duration write_interval_;
  Clock clock_;
  std::mutex mutex_;
  Quota quota_;
  int strikes_ = 0;  ///< Rate limits in a row that named no wait.
  Time next_write_;
  std::int64_t reserve_ = 0;  ///< Kept from work that can wait.
};

}  // namespace redherring
