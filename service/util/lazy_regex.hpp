#pragma once

#include <memory>
#include <mutex>
#include <string_view>

#include <re2/re2.h>

namespace redherring {

/// A pattern that is compiled at its first use, since a log needs few of those that there are. Safe to share
/// between threads.
class LazyRegex {
 public:
  /// The text must outlive it.
  explicit LazyRegex(std::string_view pattern) : pattern_(pattern) {}

  const RE2& operator*() const {
    std::call_once(is_compiled_, [&] { regex_ = std::make_unique<RE2>(pattern_, RE2::Quiet); });
    return *regex_;
  }

 private:
  std::string_view pattern_;
  mutable std::once_flag is_compiled_;
  mutable std::unique_ptr<RE2> regex_;
};

}  // namespace redherring
