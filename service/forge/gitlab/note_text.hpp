#pragma once

#include <string>
#include <string_view>

namespace redherring {

/// A comment's Markdown as a note, which reads the same and does nothing. Every post and edit goes through
/// it.
///
/// No line starts with a slash, not even in a code block, since GitLab would run it as a quick action with
/// the token's rights. Outside code and the targets of links, nothing is a reference or a mention, such as
/// `!12`,
/// `%1.0` or `@all`, and pull requests and merge queues go by GitLab's names.
std::string note_text(std::string_view markdown);

}  // namespace redherring
