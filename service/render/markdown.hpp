/// Pieces of Markdown, as GitHub and GitLab both render it, from which no mention, link or markup can come.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace redherring {

/// Untrusted text as inline code: on one line, redacted and cut short.
std::string code_span(std::string_view text);

/// A limit on a text, in words and in characters.
struct TextLimit {
  std::size_t words = 0;
  std::size_t characters = 0;
};

/// As much of a text as fits, on one line, with an ellipsis if there was more.
std::string opening_of(std::string_view text, TextLimit limit);

/// The same of untrusted text, as inline code.
std::string opening_span(std::string_view text, TextLimit limit);

/// An untrusted name as inline code. A long one loses its middle, since names differ at either end.
std::string name_span(std::string_view name, TextLimit limit);

/// At least as many as a reader sees of this Markdown, which holds no fold.
std::size_t count_words(std::string_view markdown);

/// Untrusted lines as a fenced block, with its closing line feed.
std::string code_block(std::string_view text, std::string_view language);

/// The catalog's prose. What stands between backticks stays code, and the rest is plain text.
std::string prose(std::string_view text);

/// A sentence that may quote untrusted text: on one line, redacted, and with nothing as markup.
std::string plain_text(std::string_view text);

/// A table's lines. The cells are Markdown, each on one line.
std::string table_head(const std::vector<std::string>& cells);
std::string table_row(const std::vector<std::string>& cells);

/// `label`, which is Markdown, as a link; or alone, where `url` is not a plain web address.
std::string link(std::string_view label, std::string_view url);

/// A folded section. `summary` is trusted HTML, and `body` is Markdown.
std::string folded(std::string_view summary, std::string_view body);

}  // namespace redherring
