/// A catalog entry. docs/signatures.md describes each field for those who write one.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "catalog/pattern.hpp"
#include "model/diagnosis.hpp"

namespace redherring {

/// How far from a match a neighbour may be sought. Blank lines are never counted.
inline constexpr int max_neighbour_lines = 200;
/// Lines further apart than this are taken for separate failures.
inline constexpr int default_reach_lines = 150;

/// Text that must, or must not, stand near a match.
struct Neighbour {
  std::vector<Pattern> patterns;  ///< Any one of them.
  int first = 0;                  ///< The range of lines, counted from the match.
  int last = 0;
  bool is_optional = false;  ///< It only adds its captures and its line.
};

struct Example {
  std::string text;
  int line = 0;  ///< In the signature's file.
};

struct Signature {
  std::string id;
  std::string title;
  Role role = Role::cause;
  std::optional<Verdict> verdict;  ///< Set for a cause or a consequence, and for no other.
  std::string fault;
  int priority = 0;
  std::vector<Pattern> patterns;
  std::vector<Neighbour> required;
  std::vector<Neighbour> forbidden;
  int ends_within = default_reach_lines;
  std::vector<std::string> explains;
  std::vector<std::string> fingerprint;
  std::vector<std::string> shows;
  int quote = 0;
  bool is_startup = false;
  bool is_tally = false;
  bool is_outer = false;
  std::string explanation;
  std::vector<Fix> fixes;
  std::vector<std::string> references;
  std::vector<Example> examples;
  std::vector<Example> near_misses;
  std::string file;
  int line = 0;

  /// Whether a pattern, or that of a required neighbour, has a group with this in its name.
  [[nodiscard]] bool may_capture(std::string_view part) const;
  /// An error that runs often outlive, as where a download is tried again.
  [[nodiscard]] bool is_survivable() const { return ends_within < default_reach_lines; }
  /// A launcher's or build tool's closing words, than which any error says more.
  [[nodiscard]] bool is_aftermath() const {
    return role == Role::consequence && verdict == Verdict::unknown && priority < 0;
  }
};

}  // namespace redherring
