#include "render/markdown.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>
#include <re2/re2.h>

#include "read/bytes/clean.hpp"
#include "read/bytes/redact.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

constexpr std::size_t max_span_bytes = 200;
constexpr std::size_t max_sentence_bytes = 600;

/// More backticks than stand together anywhere in `text`.
std::string delimiter_for(std::string_view text, std::size_t least) {
  std::size_t run = 0;
  for (const char c : text) {
    run = c == '`' ? run + 1 : 0;
    least = std::max(least, run + 1);
  }
  std::string delimiter(least, '`');
  return delimiter;
}

std::string plain(std::string_view text) {
  static const RE2 markup(R"([\\`*\[\]<>|~&$]|\b_|_\b)");
  static const RE2 reference(R"((@|#|\bGH-)(\w))");
  std::string escaped(text);
  RE2::GlobalReplace(&escaped, markup, R"(\\\0)");
  RE2::GlobalReplace(&escaped, reference, R"(\1&#8203;\2)");
  return escaped;
}

std::vector<std::string> words_in(std::string_view text) {
  static const RE2 word(R"(([^\s\pZ]+))");
  std::vector<std::string> words;
  re2::StringPiece rest(text);
  for (std::string each; RE2::FindAndConsume(&rest, word, &each);) words.push_back(each);
  return words;
}

/// Where each character of UTF-8 starts.
std::vector<std::size_t> character_offsets(std::string_view text) {
  std::vector<std::size_t> offsets;
  for (std::size_t index = 0; index < text.size(); ++index) {
    if ((static_cast<unsigned char>(text[index]) & 0xC0U) != 0x80U) offsets.push_back(index);
  }
  return offsets;
}

/// Before it is cut, since a part of a token no longer looks like one.
std::string made_safe(std::string_view text) {
  return redact(clean(squeeze(text)));
}

}  // namespace

std::string opening_of(std::string_view text, TextLimit limit) {
  const std::vector<std::string> words = words_in(text);
  std::string kept = fmt::format("{}", fmt::join(words | std::views::take(limit.words), " "));
  const std::vector<std::size_t> offsets = character_offsets(kept);
  if (offsets.size() > limit.characters)
    return std::string(trim(kept.substr(0, offsets[limit.characters]))) + "…";
  return words.size() > limit.words ? kept + "…" : kept;
}

std::string opening_span(std::string_view text, TextLimit limit) {
  return code_span(opening_of(made_safe(text), limit));
}

std::string name_span(std::string_view name, TextLimit limit) {
  std::vector<std::string> words = words_in(made_safe(name));
  if (words.size() > limit.words) {
    const auto cut = words.begin() + static_cast<std::ptrdiff_t>(limit.words / 2);
    words.erase(cut, cut + static_cast<std::ptrdiff_t>(words.size() - limit.words))->insert(0, "…");
  }
  std::string text = fmt::format("{}", fmt::join(words, " "));
  if (const std::vector<std::size_t> offsets = character_offsets(text); offsets.size() > limit.characters) {
    const std::size_t head = limit.characters / 3;
    text = text.substr(0, offsets[head]) + "…" + text.substr(offsets[offsets.size() - 2 * head]);
  }
  return code_span(text);
}

std::size_t count_words(std::string_view markdown) {
  static const RE2 rule_or_fence(R"(\|( --- \|)+|```\w*)");
  std::size_t count = 0;
  for (const std::string_view line : split(markdown, '\n')) {
    if (RE2::FullMatch(line, rule_or_fence)) continue;
    std::vector<std::string> words = words_in(line);
    if (line.starts_with("| ")) std::erase(words, "|");
    count += words.size();
  }
  return count;
}

std::string code_span(std::string_view text) {
  const std::string content = shorten(made_safe(text), max_span_bytes);
  const std::string delimiter = delimiter_for(content, 1);
  const std::string_view padding = content.empty() || contains(content, "`") ? " " : "";
  return fmt::format("{0}{1}{2}{1}{0}", delimiter, padding, content);
}

std::string code_block(std::string_view text, std::string_view language) {
  return fmt::format("{0}{1}\n{2}{3}{0}\n", delimiter_for(text, 3), language, text,
                     text.ends_with('\n') ? "" : "\n");
}

std::string prose(std::string_view text) {
  static const RE2 up_to_code("([^`]*)(`[^`]+`)");
  std::string markdown;
  re2::StringPiece rest(text);
  for (std::string words, code; RE2::Consume(&rest, up_to_code, &words, &code);)
    markdown += plain(words) + code;
  return markdown + plain({rest.data(), rest.size()});
}

std::string plain_text(std::string_view text) {
  static const RE2 address(R"((:|\bwww)(//|\.))");
  std::string escaped = plain(shorten(made_safe(text), max_sentence_bytes));
  RE2::GlobalReplace(&escaped, address, R"(\1&#8203;\2)");
  return escaped;
}

std::string table_head(const std::vector<std::string>& cells) {
  return table_row(cells) + table_row(std::vector<std::string>(cells.size(), "---"));
}

std::string table_row(const std::vector<std::string>& cells) {
  // A bar ends its cell even in a code span, and backslashes before it can undo its escape.
  static const RE2 bar(R"(\\*\|)");
  std::string row = "|";
  for (std::string cell : cells) {
    RE2::GlobalReplace(&cell, bar, R"(\\|)");
    row += ' ' + cell + " |";
  }
  return row + '\n';
}

std::string link(std::string_view label, std::string_view url) {
  static const RE2 address(R"(https?://[\w.:/%?=&#+~,;@-]{1,300})");
  return RE2::FullMatch(url, address) ? fmt::format("[{}]({})", label, url) : std::string(label);
}

std::string folded(std::string_view summary, std::string_view body) {
  return fmt::format("<details><summary>{}</summary>\n\n{}\n\n</details>\n", summary, trim(body));
}

}  // namespace redherring
