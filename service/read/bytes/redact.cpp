#include "read/bytes/redact.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <vector>

#include <re2/re2.h>

#include "read/bytes/known_tokens.hpp"
#include "read/bytes/secret_shapes.hpp"

namespace redherring {
namespace {

/// Without its quotes or, where it has none, without the punctuation of the sentence or the code around it.
std::string_view bare_value(std::string_view value) {
  const bool is_quoted = value.size() >= 2 && (value.front() == '"' || value.front() == '\'');
  if (is_quoted && value.back() == value.front()) return value.substr(1, value.size() - 2);
  if (is_quoted) value.remove_prefix(1);
  return value.substr(0, value.find_last_not_of(",;)]}'\"`") + 1);
}

bool is_secret(std::string_view value, SecretValue kind) {
  static const RE2 stand_in(
      R"(\*+|\$\{\{?.*|\$\(.*|\$[A-Z_]+|%\w+%|<[\w -]+>?|\[MASKED\]?|\{\w*|%s|\s[>|&;].*)");
  static const RE2 setting(R"((?i)true|false|yes|no|on|off|none|null|nil|\d{0,3}|=.*)");
  static const RE2 count_or_path(R"([\d.]{0,5}%?|(?:[~.]?/[\w.-]+)+/?)");
  static const RE2 word(R"([A-Za-z][a-z]*[.:!?]*|[A-Z]{1,7}[.:!?]*)");
  if (kind == SecretValue::any) return true;
  if (RE2::FullMatch(value, stand_in) || RE2::FullMatch(value, setting)) return false;
  if (kind == SecretValue::unless_count) return !RE2::FullMatch(value, count_or_path);
  return kind != SecretValue::unless_word || !RE2::FullMatch(value, word);
}

struct CompiledShape {
  explicit CompiledShape(const SecretShape& shape)
      : regex(shape.pattern), unless_before(shape.unless_before), kind(shape.value) {}

  RE2 regex;
  RE2 unless_before;
  SecretValue kind;
};

void mask_secrets(std::string& text, const CompiledShape& shape) {
  const auto& [regex, unless_before, kind] = shape;
  std::string masked;
  std::size_t copied = 0;
  std::array<re2::StringPiece, 2> found;
  const auto offset_of = [&](std::string_view part) {
    return static_cast<std::size_t>(part.data() - text.data());
  };
  for (std::size_t next = 0; regex.Match(text, next, text.size(), RE2::UNANCHORED, found.data(), 2);) {
    std::string_view value(found[1].data(), found[1].size());
    next = offset_of(value) + value.size();
    if (!unless_before.pattern().empty() &&
        unless_before.Match(text, next, text.size(), RE2::ANCHOR_START, nullptr, 0))
      continue;
    if (kind != SecretValue::any) value = bare_value(value);
    if (!is_secret(value, kind)) continue;
    masked.append(text, copied, offset_of(value) - copied) += secret_mask;
    copied = offset_of(value) + value.size();
  }
  if (copied > 0) text = masked.append(text, copied);
}

}  // namespace

std::string redact(std::string_view text) {
  std::string redacted = without_tokens(text);
  // Nearly every line is let go by the hints, and most runs never compile the rest.
  static const RE2 hint(secret_hints());
  if (!RE2::PartialMatch(text, hint)) return redacted;

  static const std::deque<CompiledShape> shapes = [] {
    std::deque<CompiledShape> compiled;
    for (const SecretShape& shape : secret_shapes()) compiled.emplace_back(shape);
    return compiled;
  }();
  for (const CompiledShape& shape : shapes) mask_secrets(redacted, shape);
  return redacted;
}

}  // namespace redherring
