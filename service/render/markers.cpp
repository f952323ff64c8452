#include "render/markers.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include "util/text.hpp"

namespace redherring {
namespace {

/// No line of a log or a workflow is quoted from its first column, so none can pass for a marker.
const RE2& table_pattern() {
  static const RE2 table(R"((?ms)^(<!-- redherring:problem ([\w-]+) -->.*?^<!-- redherring:end -->))");
  return table;
}

}  // namespace

std::string marker(std::string_view label) {
  return fmt::format("<!-- redherring:{} -->\n", label);
}

bool is_marked(std::string_view body) {
  return body.starts_with("<!-- redherring");
}

std::string advice_marker(std::string_view key) {
  return marker(fmt::format("advice {}", key));
}

std::optional<std::string_view> advice_marker_in(std::string_view comment) {
  const std::string_view text = trim(comment);
  const std::string_view last_line = text.substr(text.rfind('\n') + 1);
  return last_line.starts_with("<!-- redherring:advice ") ? std::optional(last_line) : std::nullopt;
}

std::string table_marker(const std::string& fingerprint) {
  return marker("problem " + fingerprint);
}

std::string marked_table(const std::string& fingerprint, std::string_view markdown) {
  return fmt::format("{}{}<!-- redherring:end -->", table_marker(fingerprint), markdown);
}

std::string fingerprint_of_table(const std::string& text) {
  std::string fingerprint;
  RE2::PartialMatch(text, table_pattern(), nullptr, &fingerprint);
  return fingerprint;
}

std::optional<std::string> replace_table(const std::string& text, std::string_view table) {
  re2::StringPiece old;
  if (!RE2::PartialMatch(text, table_pattern(), &old)) return std::nullopt;
  return std::string(text).replace(static_cast<std::size_t>(old.data() - text.data()), old.size(), table);
}

}  // namespace redherring
