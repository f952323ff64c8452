#include "match/rank_folder.hpp"

#include <algorithm>

#include "read/output/ranks.hpp"

namespace redherring {

bool RankFolder::fold(std::string_view text, LineKind kind, LineWindow& window) {
  constexpr std::size_t max_size_difference = 12;
  const RankLine line = split_rank_line(text);
  has_numbered_tests_ = has_numbered_tests_ || shows_numbered_tests(line);
  const bool is_tagged = !line.tag.empty() || (!line.label.empty() && !has_numbered_tests_);
  const Position reach = is_tagged ? std::clamp<Position>(tagged_lines_, 1, max_lines_apart) : 1;

  const std::string_view body = line.body.empty() ? " " : line.body;
  const Outline outline{line.body.size(), body.front(), is_hex_digit(body.back()) ? '0' : body.back()};
  const Position last = window.end() - 1;
  for (Position position = last; position > last - reach && position >= window.begin(); --position) {
    const Outline& known = outline_at(position);
    if (known.first != outline.first || known.last != outline.last ||
        known.size + max_size_difference < outline.size || outline.size + max_size_difference < known.size)
      continue;
    const RankLine earlier = split_rank_line(window.text(position));
    if (!say_the_same(earlier, line)) continue;
    // One process that prints a line again, after others, has got further.
    const bool is_straggler = !is_same_process(earlier, line) && window.copies(position) != nullptr;
    if ((position < last && !is_straggler) || (has_numbered_tests_ && earlier.label != line.label) ||
        window.kind(position) != kind)
      break;
    window.add_copy(position, line.tag, line.host);
    return true;
  }
  outline_at(window.end()) = outline;
  tagged_lines_ = is_tagged ? tagged_lines_ + 1 : 0;
  return false;
}

}  // namespace redherring
