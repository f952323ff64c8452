#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace redherring {

/// A piece of a pattern: an escape, a class, a group's opening, a word, a run of spaces or one character.
struct Token {
  std::string text;
  std::string repeat;  ///< Empty, or such as "+?" or "{3,}".

  [[nodiscard]] bool is_gap() const { return text.front() == ' ' || text == R"(\s)"; }
  [[nodiscard]] bool is_line_start() const { return text == "^" || text == R"(\A)"; }
  [[nodiscard]] bool is_line_end() const { return text == "$" || text == R"(\z)"; }
};

/// Joined, they give `source` again, up to any invalid UTF-8.
std::vector<Token> tokens_of(std::string_view source);

}  // namespace redherring
