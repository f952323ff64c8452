/// redherring's own comments, which it knows by their author and their first line, a hidden marker.
/// Each call throws ForgeError.
#pragma once

#include "forge/forge.hpp"

namespace redherring {

/// The first that starts with any of the markers.
std::optional<Comment> find_own_comment(Forge& forge, const Repository& repository, std::int64_t number,
                                        const std::vector<std::string>& markers);

struct OwnComment {
  std::int64_t number = 0;                  ///< Of the issue or pull request.
  std::string body;                         ///< Its first line is its marker.
  std::optional<std::int64_t> id;           ///< Saves the search, where it is known.
  bool may_post = true;                     ///< If not, it only replaces one that is there.
  std::vector<std::string> former_markers;  ///< Those that it may have been posted with.
  std::string present_body;  ///< Of the comment with that id, where it is known. It may save the edit.
};

/// Edits the comment or, where there is none, posts it, so repeating a call doubles nothing.
/// Returns its id, unless there is none.
std::optional<std::int64_t> put_comment(Forge& forge, const Repository& repository,
                                        const OwnComment& comment);

}  // namespace redherring
