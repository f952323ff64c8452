#pragma once

#include <cstdint>
#include <string>

#include "catalog/pattern.hpp"

namespace redherring {

/// Who wrote a set of signatures.
enum class Origin { installation, repository };

/// Bounds the time and memory that a repository's patterns take to compile. The installation's are free.
class PatternBudget {
 public:
  explicit PatternBudget(Origin origin) : origin_(origin) {}

  /// Throws std::invalid_argument for a bad pattern, and for the one that overdraws the budget.
  Pattern compile(std::string source);

 private:
  void charge(std::int64_t instructions);

  Origin origin_;
  int patterns_ = 0;
  std::int64_t instructions_ = 0;
};

}  // namespace redherring
