/// Comments of releases that wrote no advice marker. Their words are all that tells what they advise.
#pragma once

#include <string_view>

#include "render/comment.hpp"

namespace redherring {

/// Whether nothing that has happened on other branches, or in commands, has outdated such a comment.
/// Its commit and its jobs are taken to be those of `content`.
bool older_comment_still_holds(std::string_view comment, const CommentContent& content);

}  // namespace redherring
