/// What a search looks for in each line.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <re2/filtered_re2.h>

#include "util/gram_filter.hpp"

namespace redherring {

struct SoughtLine {
  std::string text;
  bool is_pattern = false;
  bool matches_case = false;
};

/// A pattern is taken as it is. A text is taken for a copied line (api/copied_line.hpp), in which any run of
/// spaces stands for any other. Without a prefix that may be the program's own, the rest must start a line:
/// so "Error: timeout" finds "##[error]timeout", and not every line that has that word. For one thread at a
/// time.
class LineSearch {
 public:
  /// Throws std::invalid_argument with RE2's reason.
  explicit LineSearch(const SoughtLine& sought);

  [[nodiscard]] bool is_in(std::string_view line) const;
  /// The part of a line that matches. The line must have one.
  [[nodiscard]] std::string_view match_in(std::string_view line) const;
  /// False only where no line of the log that has this filter matches.
  bool may_be_in(std::string_view filter);

  /// The same for searches that find the same.
  [[nodiscard]] std::string key() const;
  /// The text without the prefixes that only let it start a line. Empty where it has none.
  [[nodiscard]] const std::string& without_prefix() const { return without_prefix_; }

 private:
  [[nodiscard]] const RE2& regex() const { return regex_.GetRE2(0); }

  bool is_pattern_;
  std::string without_prefix_;
  re2::FilteredRE2 regex_;
  /// Of each reading of a text; or of each piece of a pattern, of which RE2 knows which it needs together.
  std::vector<std::vector<Gram>> pieces_;
  std::map<std::vector<int>, bool> suffices_;  ///< By the pieces that a log may hold.
};

}  // namespace redherring
