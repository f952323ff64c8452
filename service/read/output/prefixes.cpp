#include "read/output/prefixes.hpp"

#include <algorithm>

namespace redherring {
namespace {

/// Reads a prefix piece by piece. By hand, since RE2 takes longer for each line than all the rest of
/// scanning it.
class PrefixReader {
 public:
  explicit PrefixReader(std::string_view line) : line_(line), rest_(line) {}

  [[nodiscard]] std::string_view rest() const { return rest_; }

  /// Goes back to the line's start, and reads this there.
  bool starts(std::string_view text) {
    rest_ = line_;
    return has(text);
  }
  bool has(std::string_view text) {
    if (!rest_.starts_with(text)) return false;
    rest_.remove_prefix(text.size());
    return true;
  }
  bool may_have(std::string_view text) {
    has(text);
    return true;
  }
  bool blank() { return has(" ") || has("\t"); }
  bool gap() { return rest_.empty() || blank(); }
  bool digits(std::size_t count) { return span("", '0', '9') == count && skip(count); }
  /// One or more digits, or of these marks.
  bool digits(std::string_view marks = "") { return skip(span(marks, '0', '9')); }
  /// Any number of this one, or none.
  bool may_repeat(std::string_view text) {
    while (has(text)) continue;
    return true;
  }
  bool name() {
    const std::size_t size = rest_.size();
    while (digits("_@.-") || skip(span("", 'a', 'z')) || skip(span("", 'A', 'Z'))) continue;
    return rest_.size() < size;
  }

 private:
  bool skip(std::size_t count) {
    rest_.remove_prefix(count);
    return count > 0;
  }
  [[nodiscard]] std::size_t span(std::string_view marks, char low, char high) const {
    const auto belongs = [&](char byte) {
      return (byte >= low && byte <= high) || std::ranges::find(marks, byte) != marks.end();
    };
    return static_cast<std::size_t>(std::ranges::find_if_not(rest_, belongs) - rest_.begin());
  }

  std::string_view line_;
  std::string_view rest_;
};

/// A log inside a log.
bool reads_stamp(PrefixReader& in) {
  return in.digits(4) && in.has("-") && in.digits(2) && in.has("-") && in.digits(2) && in.has("T") &&
         in.digits(":.") && in.has("Z") && in.may_have("]") && in.blank();
}

bool reads_bracket(PrefixReader& in) {
  // mpiexec -prepend-rank
  if (in.starts("[") && in.digits() && in.has("]") && in.gap()) return true;
  // torchrun
  if (in.starts("[rank") && in.digits() && in.has("]:")) return true;
  // Open Build Service
  if (in.starts("[") && in.may_repeat(" ") && in.digits() && in.has("s]") && in.blank()) return true;
  // mpirun --tag-output
  if (in.starts("[") && in.name() && in.has(",") && in.digits() && in.has("]") && in.may_have(" "))
    return in.has("<stdout>:") || in.has("<stderr>:") || in.has("<stddiag>:");
  return in.starts("[") && reads_stamp(in);
}

/// Those that `reads_prefix` knows.
bool may_start_prefix(char byte) {
  return byte == '[' || (byte <= '>' && byte >= '#') || byte == 'E' || byte == "│"[0];
}

[[gnu::noinline, gnu::flatten]] bool reads_prefix(PrefixReader& in) {
  switch (in.rest().front()) {
    case '[':
      return reads_bracket(in);
    case '#':  // Annotations, BuildKit
      return in.starts("##[error]") || in.starts("##[warning]") ||
             (in.starts("#") && in.digits() && in.has(" ") && in.digits() && in.has(".") && in.digits() &&
              in.gap());
    case 'E':  // pytest
      return in.starts("E") && (in.rest().empty() || (in.blank() && in.blank()));
    case '>':
      return in.may_repeat(">") && in.gap();
    case "│"[0]:
      return in.has("│") || in.has("┃");
    default:  // ctest -V, srun --label
      return in.digits() && ((in.has(":") && in.gap()) || (in.starts("") && reads_stamp(in)));
  }
}

}  // namespace

std::string_view without_prefixes(std::string_view line) {
  while (true) {
    while (!line.empty() && (line.front() == ' ' || line.front() == '\t')) line.remove_prefix(1);
    if (line.empty() || !may_start_prefix(line.front())) return line;
    PrefixReader reader(line);
    if (!reads_prefix(reader)) return line;
    line = reader.rest();
  }
}

}  // namespace redherring
