/// The time of day, made never to step back.
///
/// Tasks, polls, rate limits and the spacing of writes all wait for a time of day. If the machine's clock is
/// set back by an hour, each would wait an hour longer. This clock runs at half speed instead, until the
/// machine's has caught up with it. A step forward is followed at once.
#pragma once

#include <algorithm>
#include <chrono>
#include <optional>

namespace redherring {

class ForwardClock {
 public:
  using WallTime = std::chrono::system_clock::time_point;
  using SteadyTime = std::chrono::steady_clock::time_point;

  /// Given what the machine's two clocks show.
  WallTime read(WallTime wall, SteadyTime steady) {
    last_ = read_at_ ? std::max(wall, last_ + (steady - *read_at_) / 2) : wall;
    read_at_ = steady;
    return last_;
  }

 private:
  WallTime last_;
  std::optional<SteadyTime> read_at_;
};

}  // namespace redherring
