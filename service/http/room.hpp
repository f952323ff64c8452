/// Limits on how many clients may use something at once, which clients that stall cannot use up.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <set>

namespace redherring {

struct Client {
  /// Since when the server has waited for it to send or to read. Empty while it waits for the server.
  std::optional<std::chrono::steady_clock::time_point> awaited_since;
  std::function<void()> disconnect;
};

/// For one thread.
class Room {
 public:
  /// A client has stalled once it has been awaited for `tolerance`.
  Room(std::size_t size, std::chrono::milliseconds tolerance) : size_(size), tolerance_(tolerance) {}

  /// Whether one more may enter. If it is full, the client that has stalled the longest is disconnected.
  bool make_room();

  /// The client stays for as long as the result lives, which must be no longer than either.
  [[nodiscard]] std::shared_ptr<void> enter(Client& client);

 private:
  std::size_t size_;
  std::chrono::milliseconds tolerance_;
  std::set<Client*> clients_;
};

}  // namespace redherring
