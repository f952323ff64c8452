#pragma once

#include <string>
#include <string_view>

namespace redherring {

/// What a program printed, given a cleaned line: without the prefixes that launchers, test runners,
/// build tools and Markdown quotes add, and with every run of white space as one space.
/// Signatures are matched against this.
std::string message_of(std::string_view text);
/// Writes it to `out`, which has room for `text`, and returns its end. Both are padded as a TextBuffer is.
char* copy_message(std::string_view text, char* out);

/// A cleaned line as it is quoted to people: prefixes stay, the runner's markers and tokens go.
/// A long line is cut to the part around byte `focus`.
std::string quote(std::string_view text, std::size_t focus = 0);

}  // namespace redherring
