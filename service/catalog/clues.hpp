/// What a text must hold for a pattern to match in it, such as: "download", and "failed" or "unable".
///
/// The filter knows one set of needles for each pattern. Clues are all its other literal parts. They rule
/// out most lines that the filter lets through, and most searches for a neighbour, before RE2 is asked.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "catalog/shape.hpp"

namespace redherring {

/// A question about a text, whose answer leads to the next question or to an outcome.
struct Clue {
  static constexpr std::uint16_t cannot_match = 0;
  static constexpr std::uint16_t may_match = 1;
  /// This and higher numbers stand for the clues of a list, in order. Its last is asked first.
  static constexpr std::uint16_t first_clue = 2;

  FlatNeedle needle;
  std::array<std::uint8_t, 2> rarest_offsets{};
  std::uint16_t if_found = may_match;
  std::uint16_t if_missing = cannot_match;
};

/// A needle, or all of some parts, or one of them. The default always holds.
struct Requirement {
  Needle needle;
  std::vector<Requirement> parts;
  bool needs_all = true;
  double chance = 1;    ///< That an ordinary line meets it.
  double searches = 0;  ///< How many needles are sought in such a line.
};

/// Gathers the requirement of a group, as its parts are read.
class RequirementBuilder {
 public:
  /// `inner` is what the part requires besides its start and its end.
  void add(const Shape& part, Requirement inner = {});
  void end_alternative();
  Requirement finish();

 private:
  void end_needle();

  Needle needle_;
  std::vector<Requirement> parts_;
  std::vector<Requirement> alternatives_;
};

std::vector<Clue> clues_of(const Requirement& requirement);

}  // namespace redherring
