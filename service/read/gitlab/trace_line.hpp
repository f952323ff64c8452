#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace redherring {

/// A line of a trace, without what the runner or the web page puts around it.
struct TraceLine {
  std::int64_t number = 0;
  std::string text;
  std::string stamp;          ///< RFC 3339; empty in a trace without timestamps.
  std::optional<int> stream;  ///< The runner writes on 0, and scripts on others. Only with timestamps.
  bool is_green = false;      ///< It starts with "$ " in the colour in which the runner echoes a command.
  bool is_cut = false;
};

}  // namespace redherring
