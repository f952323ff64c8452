#include "match/line_window.hpp"

#include <algorithm>

#include "util/text.hpp"

namespace redherring {

void LineWindow::note_marks(const LineMarks& marks) {
  if (marks.exit_code) exit_codes_[end()] = *marks.exit_code;
  if (marks.batch_state) batch_states_[end()] = *marks.batch_state;
  if (starts_command(marks.kind)) commands_.push_back(end());
}

void LineWindow::add_copy(Position position, std::string_view tag, std::string_view host) {
  constexpr std::size_t max_hosts = 64;
  Copies& copies = copies_[position];
  ++copies.count;
  if (host.empty() || copies.tags.size() == max_hosts) return;
  // With the bracket before it and the colon after it.
  const std::string_view framed(host.data() - 1, host.size() + 2);
  const auto names_host = [&](std::string_view other) { return contains(other, framed); };
  if (!names_host(text(position)) && std::ranges::none_of(copies.tags, names_host))
    copies.tags.emplace_back(tag);
}

void LineWindow::note(Position position, Familiarity familiarity) {
  Familiarity& known = lines_[index(position)].familiarity;
  known = std::max(known, familiarity);
}

void LineWindow::drop_before(Position position) {
  if (position <= begin_) return;
  const std::size_t dropped = offsets_[index(position)];
  text_.drop_front(dropped);
  lines_.erase(lines_.begin(), lines_.begin() + (position - begin_));
  offsets_.erase(offsets_.begin(), offsets_.begin() + (position - begin_));
  for (std::size_t& offset : offsets_) offset -= dropped;
  copies_.erase(copies_.begin(), copies_.lower_bound(position));
  exit_codes_.erase(exit_codes_.begin(), exit_codes_.lower_bound(position));
  batch_states_.erase(batch_states_.begin(), batch_states_.lower_bound(position));
  commands_.erase(commands_.begin(), std::ranges::lower_bound(commands_, position));
  begin_ = position;
}

void LineWindow::clear() {
  // A large step's buffers are given back, so that judging it does not add to them.
  constexpr std::size_t max_kept_lines = 20'000;
  drop_before(end());
  begin_ = 0;
  text_.clear();
  if (lines_.capacity() > max_kept_lines) {
    lines_.shrink_to_fit();
    offsets_.shrink_to_fit();
  }
}

LineMarks LineWindow::marks(Position position) const {
  LineMarks marks{.kind = kind(position), .is_cut = at(position).is_cut, .is_usual = is_usual(position)};
  if (const auto code = exit_codes_.find(position); code != exit_codes_.end()) marks.exit_code = code->second;
  if (const auto state = batch_states_.find(position); state != batch_states_.end())
    marks.batch_state = state->second;
  return marks;
}

const Copies* LineWindow::copies(Position position) const {
  const auto found = copies_.find(position);
  return found != copies_.end() ? &found->second : nullptr;
}

}  // namespace redherring
