/// A log's line as people copy it: from a job's page, a raw log, a terminal, a comment or the dashboard.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace redherring {

/// One guess at what the program printed.
struct LineReading {
  enum class Dropped {
    nothing,  ///< Or only what no kept line holds, such as a timestamp.
    number,   ///< A line's number or a time of day, which may as well be the program's own words.
    label,    ///< "Error:", which is how GitHub shows "##[error]", but which programs print too.
  };

  std::string text;
  Dropped dropped = Dropped::nothing;  ///< What stood right in front of it.
};

/// One or more, of a line that is cleaned. The first is the most literal, and the last has lost the most.
std::vector<LineReading> readings_of_line(std::string_view line);

}  // namespace redherring
