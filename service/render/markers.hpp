/// The hidden lines by which redherring finds its own texts again. They never change.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace redherring {

/// Starts the comment on a pull request.
inline constexpr std::string_view comment_marker = "<!-- redherring -->";

/// "<!-- redherring:answer -->", with its line feed. `label` holds no text of a user's.
std::string marker(std::string_view label);

/// Whether a comment starts with any marker.
bool is_marked(std::string_view body);

/// Ends the comment on a pull request, and stands for its advice.
std::string advice_marker(std::string_view key);

/// The last line of a comment, if it is that marker. Older releases wrote none.
std::optional<std::string_view> advice_marker_in(std::string_view comment);

/// Starts the table of a problem's occurrences.
std::string table_marker(const std::string& fingerprint);

/// That table, between its markers.
std::string marked_table(const std::string& fingerprint, std::string_view markdown);

/// The fingerprint of the table in a text. Empty where it has none.
std::string fingerprint_of_table(const std::string& text);

/// `text` with another marked table, and otherwise byte for byte the same. Empty where it has none.
std::optional<std::string> replace_table(const std::string& text, std::string_view table);

}  // namespace redherring
