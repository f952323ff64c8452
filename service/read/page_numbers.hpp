#pragma once

#include <cstdint>
#include <string_view>

#include "util/text.hpp"

namespace redherring {

/// Text that is copied from a job's page has each line's number on a line of its own, above it.
class PageNumbers {
 public:
  /// Takes each line that has no timestamp.
  bool is_page_number(std::string_view text) {
    const bool was_text = follows_text_;
    const auto number = text.size() <= 7 ? parse_integer(text) : std::nullopt;
    follows_text_ = !number;
    if (!number) {
      has_text_ = has_text_ || !text.empty();
      return false;
    }
    // Each step counts from 1, and a folded group leaves a gap.
    is_numbered_ = !has_text_ ? last_ == 0 : is_numbered_ || (was_text && last_ > 0 && *number == last_ + 1);
    if (is_numbered_ && *number <= last_ && *number != 1) return false;
    last_ = *number;
    return is_numbered_;
  }

 private:
  std::int64_t last_ = 0;
  bool is_numbered_ = false;
  bool has_text_ = false;
  bool follows_text_ = false;
};

}  // namespace redherring
