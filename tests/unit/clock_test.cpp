#include <doctest/doctest.h>

#include "util/forward_clock.hpp"

namespace redherring {
namespace {

using namespace std::chrono_literals;

TEST_CASE("the clock runs at half speed after the machine's was set back, until they meet") {
  const ForwardClock::WallTime noon(1'786'000'000s);
  const ForwardClock::SteadyTime boot;
  ForwardClock clock;
  CHECK(clock.read(noon, boot) == noon);
  CHECK(clock.read(noon + 10s, boot + 10s) == noon + 10s);
  CHECK(clock.read(noon + 12s - 1h, boot + 12s) == noon + 11s);
  CHECK(clock.read(noon + 10s, boot + 10s + 1h) == noon + 10s + 30min);
  CHECK(clock.read(noon + 10s + 2h, boot + 10s + 3h) == noon + 10s + 2h);
  CHECK(clock.read(noon + 24h, boot + 11s + 3h) == noon + 24h);
}

}  // namespace
}  // namespace redherring
