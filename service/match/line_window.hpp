#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "read/bytes/text_buffer.hpp"
#include "read/output/output_line.hpp"

namespace redherring {

/// A line's place in its step, from 0. Blank lines have none, nor have other ranks' copies of a line.
using Position = std::int64_t;

/// The copies of a line that other ranks printed.
struct Copies {
  std::int64_t count = 0;
  std::vector<std::string> tags;  ///< One for each host, such as "[node4:812]".
};

/// The latest lines of a step.
class LineWindow {
 public:
  void append(std::int64_t number, std::string_view text, const LineMarks& marks = {}) {
    if (marks.kind != LineKind::output || marks.exit_code || marks.batch_state) note_marks(marks);
    text_.append(text);
    lines_.push_back(
        {.number = number, .kind = marks.kind, .is_cut = marks.is_cut, .is_usual = marks.is_usual});
    offsets_.push_back(text_.size());
  }
  [[gnu::noinline]] void add_copy(Position position, std::string_view tag, std::string_view host);
  /// A harmless line stays so.
  void note(Position position, Familiarity familiarity);
  void note_usual(Position position) { lines_[index(position)].is_usual = true; }
  void drop_before(Position position);
  void clear();

  [[nodiscard]] Position begin() const { return begin_; }
  [[nodiscard]] Position end() const { return begin_ + std::ssize(lines_); }
  [[nodiscard]] std::int64_t number(Position position) const { return at(position).number; }
  [[nodiscard]] LineKind kind(Position position) const { return at(position).kind; }
  [[nodiscard]] Familiarity familiarity(Position position) const { return at(position).familiarity; }
  [[nodiscard]] bool is_usual(Position position) const { return at(position).is_usual; }
  [[nodiscard]] LineMarks marks(Position position) const;
  /// It is padded as a TextBuffer is.
  [[nodiscard]] std::string_view text(Position position) const {
    return {text_.data() + offsets_[index(position)],
            offsets_[index(position + 1)] - offsets_[index(position)]};
  }
  [[nodiscard]] OutputLine line(Position position) const {
    return {{number(position), std::string(text(position))},
            kind(position),
            familiarity(position),
            is_usual(position)};
  }
  /// Null where there are none.
  [[nodiscard]] const Copies* copies(Position position) const;
  /// The lines that give an exit code.
  [[nodiscard]] const std::map<Position, std::int32_t>& exit_codes() const { return exit_codes_; }
  /// The lines by which a batch scheduler says how the job ended.
  [[nodiscard]] const std::map<Position, BatchState>& batch_states() const { return batch_states_; }
  /// The lines at which a command starts, in order.
  [[nodiscard]] const std::vector<Position>& commands() const { return commands_; }
  /// Of the lines from `first` up to `last`, each with a line feed.
  [[nodiscard]] std::size_t bytes(Position first, Position last) const {
    return offsets_[index(last)] - offsets_[index(first)] + index(last) - index(first);
  }

 private:
  struct Line {
    std::int64_t number = 0;
    LineKind kind = LineKind::output;
    Familiarity familiarity = Familiarity::other;
    bool is_cut = false;
    bool is_usual = false;
  };

  /// Of the line that is about to be appended.
  [[gnu::noinline]] void note_marks(const LineMarks& marks);
  [[nodiscard]] std::size_t index(Position position) const {
    return static_cast<std::size_t>(position - begin_);
  }
  [[nodiscard]] const Line& at(Position position) const { return lines_[index(position)]; }

  Position begin_ = 0;
  TextBuffer text_;
  std::vector<Line> lines_;
  std::vector<std::size_t> offsets_{0};  ///< Of each line in `text_`, and of its end.
  std::map<Position, Copies> copies_;
  std::map<Position, std::int32_t> exit_codes_;
  std::map<Position, BatchState> batch_states_;
  std::vector<Position> commands_;
};

}  // namespace redherring
