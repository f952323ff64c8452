#pragma once

#include <memory>
#include <string>
#include <vector>

#include "catalog/clues.hpp"

namespace re2 {
class RE2;
}  // namespace re2

namespace redherring {

/// An RE2 pattern of a signature. Cheap to copy, and safe to share between threads.
///
/// It is matched against messages joined by line feeds. Only a literal space or `\s` crosses
/// from one to the next, which is how a wrapped message is found; `^` and `$` hold at each.
class Pattern {
 public:
  /// All that is needed of a pattern until it is tried.
  struct Analysis {
    std::string source;
    std::string translated;           ///< What RE2 is given.
    int max_breaks = 0;               ///< A match covers at most this many lines after its first.
    bool is_anchored = false;         ///< If set, a match starts where a line does.
    std::vector<FlatNeedle> needles;  ///< One of them stands at each match.
    std::vector<Clue> clues;
    std::vector<Joint> joints;        ///< One of them stands at each line feed in a match.
    std::vector<std::string> groups;  ///< Their names.
  };

  /// Throws std::invalid_argument with RE2's reason.
  explicit Pattern(std::string source);
  /// Of a pattern that is known to be valid.
  explicit Pattern(Analysis analysis);

  [[nodiscard]] const Analysis& analysis() const { return *analysis_; }
  [[nodiscard]] const std::string& source() const { return analysis_->source; }
  [[nodiscard]] bool may_wrap() const { return analysis_->max_breaks > 0; }
  /// Compiled at the first call, since a log seldom needs more than a few patterns.
  [[nodiscard]] const re2::RE2& regex() const;

 private:
  struct Shared;

  std::shared_ptr<const Analysis> analysis_;  ///< Always a Shared.
};

}  // namespace redherring
