#include "match/new_line_finder.hpp"

#include <algorithm>

#include "read/output/alarm.hpp"
#include "read/output/line_hash.hpp"

namespace redherring {
namespace {

constexpr std::size_t max_first_errors = 20;
constexpr std::size_t max_last_new_lines = 200;
/// Weighing a line takes several regular expressions.
constexpr std::int64_t max_new_lines_weighed = 50'000;
/// Far more than is quoted, so that no token is cut before it is redacted.
constexpr std::size_t max_new_line_bytes = 8192;

OutputLine bounded_line(Position position, const LineWindow& window) {
  return {{window.number(position), std::string(window.text(position).substr(0, max_new_line_bytes))},
          window.kind(position),
          window.familiarity(position)};
}

}  // namespace

void mark_usual_lines(const Baseline& baseline, LineRange lines, LineWindow& window) {
  for (Position position = lines.first; position <= lines.last; ++position) {
    if (window.kind(position) != LineKind::ending && baseline.has(hash_of_line(window.text(position))))
      window.note_usual(position);
  }
}

bool NewLineFinder::is_another_error(const OutputLine& line) {
  ++lines_weighed_;
  return likeliest_line({&line, 1}).value_or(Guess{}).reads_as_error &&
         error_hashes_.insert(hash_of_line(line.line.text)).second;
}

void NewLineFinder::follow(LineRange lines, const LineWindow& window, LineKeeper& keeper) {
  std::vector<Position> found;
  for (Position position = lines.first; position <= lines.last; ++position) {
    has_usual_line_ = has_usual_line_ || window.is_usual(position);
    const LineKind kind = window.kind(position);
    if (window.is_usual(position) || (!is_programs(kind) && kind != LineKind::ending)) continue;
    found.push_back(position);
    if (first_errors_.size() == max_first_errors || lines_weighed_ == max_new_lines_weighed) continue;
    if (OutputLine line = bounded_line(position, window); is_another_error(line)) {
      first_errors_.push_back(std::move(line));
      keeper.note_line(position);
    }
  }
  for (std::size_t index = found.size() - std::min(found.size(), max_last_new_lines); index < found.size();
       ++index) {
    if (last_.size() == max_last_new_lines) last_.pop_front();
    last_.push_back(bounded_line(found[index], window));
  }
}

std::optional<std::vector<OutputLine>> NewLineFinder::take(std::int64_t last_line) {
  if (!has_usual_line_) return std::nullopt;
  std::vector<OutputLine> lines = std::move(first_errors_);
  std::erase_if(lines, [&](const OutputLine& each) { return each.line.number >= last_.front().line.number; });
  lines.insert(lines.end(), last_.begin(), last_.end());
  std::erase_if(lines, [&](const OutputLine& each) { return each.line.number > last_line; });
  return lines;
}

}  // namespace redherring
