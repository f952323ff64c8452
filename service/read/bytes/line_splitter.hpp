#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace redherring {

/// A longer line is cut to this many bytes.
inline constexpr std::size_t max_line_bytes = 65'536;

/// Splits a stream of bytes into cleaned lines, in constant memory.
///
/// A bare carriage return ends a line too, since progress bars redraw with it. What follows keeps
/// the same number, as in an editor, unless the file has shown no line feed so far.
class LineSplitter {
 public:
  /// `text` is valid during the call only.
  using Sink = std::function<void(std::int64_t number, std::string_view text)>;

  explicit LineSplitter(Sink sink) : sink_(std::move(sink)) {}

  void feed(std::string_view bytes);
  void finish();

  /// Whether so many bytes were not text that this is hardly a log. NUL bytes and colour codes
  /// count as text.
  [[nodiscard]] bool looks_binary() const { return control_bytes_ > 8 && control_bytes_ * 25 > bytes_; }
  /// While the sink is called: whether its line has lost its end.
  [[nodiscard]] bool is_line_cut() const { return is_line_cut_; }
  /// While the sink is called: its line before it was cleaned. A plain line may have none.
  [[nodiscard]] std::string_view uncleaned_line() const { return unfinished_; }
  /// While the sink is called: whether a carriage return ended its line.
  [[nodiscard]] bool is_line_redrawn() const { return after_return_; }
  /// Of the lines so far, as cut.
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  [[gnu::noinline]] void keep(std::string_view bytes);
  [[gnu::noinline]] void pass_on_unfinished(char terminator);
  void pass_on(std::string_view text, char terminator);

  Sink sink_;
  std::string unfinished_;
  std::string cleaned_;
  std::int64_t number_ = 0;
  std::size_t bytes_ = 0;
  std::size_t control_bytes_ = 0;
  bool is_line_cut_ = false;
  bool starts_new_number_ = true;
  bool after_return_ = false;
  bool seen_line_feed_ = false;
};

}  // namespace redherring
