/// Libraries' and parsers' errors, as sentences for the dashboard.
#pragma once

#include <string>
#include <string_view>

namespace redherring {

/// RE2's "missing ): (a" becomes "This pattern lacks a closing bracket.".
std::string explain_pattern_error(std::string_view error);

/// A FileError's "draft.yaml:4: reason" becomes "Line 4: reason", since the reader sees one text and no file.
std::string explain_signature_error(std::string_view error);

}  // namespace redherring
