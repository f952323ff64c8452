#pragma once

#include "model/transcript.hpp"

namespace redherring {

/// What the catalog knows of a line that is no cause.
enum class Familiarity : std::uint8_t { other, closing_words, harmless };

/// One of the last lines of a test or a step.
struct OutputLine {
  LogLine line;  ///< Cleaned, not redacted.
  LineKind kind = LineKind::output;
  Familiarity familiarity = Familiarity::other;
  bool is_usual = false;  ///< A passing run of the job printed it too.

  [[nodiscard]] bool is_programs() const { return redherring::is_programs(kind); }
};

}  // namespace redherring
