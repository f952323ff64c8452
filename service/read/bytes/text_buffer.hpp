#pragma once

#include <algorithm>
#include <memory>
#include <string_view>

namespace redherring {

/// Text that grows a line at a time. Unlike a string it is appended to inline, does not fill its room with
/// zeros, and can be read and written for `padding` bytes beyond its end, so that no loop needs a tail.
class TextBuffer {
 public:
  static constexpr std::size_t padding = 48;

  [[nodiscard]] const char* data() const { return bytes_.get(); }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::string_view text() const { return {data(), size_}; }

  /// Returns the end, behind which this many bytes can now be written.
  char* make_room(std::size_t bytes) {
    if (size_ + bytes + padding > capacity_) [[unlikely]]
      reallocate(std::max({size_ + bytes + padding, 4 * capacity_, first_capacity}));
    return bytes_.get() + size_;
  }
  /// `end` lies in the room that was made.
  void end_at(const char* end) { size_ = static_cast<std::size_t>(end - data()); }
  void append(std::string_view text) {
    std::char_traits<char>::copy(make_room(text.size()), text.data(), text.size());
    size_ += text.size();
  }
  void append_line(std::string_view text) {
    make_room(text.size() + 1)[text.size()] = '\n';
    append(text);
    ++size_;
  }
  void drop_front(std::size_t bytes) {
    std::char_traits<char>::move(bytes_.get(), data() + bytes, size_ - bytes);
    size_ -= bytes;
  }
  /// Gives its memory back if that is more than an ordinary step takes.
  void clear() {
    constexpr std::size_t max_kept_bytes = std::size_t{2} << 20;
    size_ = 0;
    if (capacity_ > max_kept_bytes) *this = {};
  }

 private:
  static constexpr std::size_t first_capacity = std::size_t{128} << 10;

  [[gnu::noinline]] void reallocate(std::size_t capacity) {
    auto bytes = std::make_unique_for_overwrite<char[]>(capacity_ = capacity);  // NOLINT(*-c-arrays)
    text().copy(bytes.get(), size_);
    bytes_ = std::move(bytes);
  }

  std::unique_ptr<char[]> bytes_;  // NOLINT(*-c-arrays): no vector leaves its room unwritten
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

}  // namespace redherring
