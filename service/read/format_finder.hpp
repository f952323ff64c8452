#pragma once

#include <optional>
#include <string_view>

#include "model/diagnosis.hpp"
#include "read/bytes/line_splitter.hpp"

namespace redherring {

/// Tells from the start of a log which CI system wrote it.
///
/// A job can print another system's log inside its own, so single markers prove nothing. The outer log has
/// the first word where it has its start, and the last word where it is only a tail.
class FormatFinder {
 public:
  FormatFinder();
  FormatFinder(const FormatFinder&) = delete;
  FormatFinder& operator=(const FormatFinder&) = delete;
  ~FormatFinder() = default;

  void feed(std::string_view bytes) { splitter_.feed(bytes); }
  /// Whether later lines cannot change the answer.
  [[nodiscard]] bool is_sure() const { return is_sure_; }
  /// GitHub where nothing tells. Nothing may be fed after this.
  CiSystem finish();

 private:
  void read(std::string_view text);

  LineSplitter splitter_;
  std::optional<CiSystem> format_;
  int lines_ = 0;  ///< That are not blank.
  bool is_sure_ = false;
};

}  // namespace redherring
