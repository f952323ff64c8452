#pragma once

#include "http/message.hpp"

namespace redherring {

/// A webhook's handler counts the deliveries that it takes. This adds those that the route refuses.
Route counting_refused_deliveries(Route route);

}  // namespace redherring
