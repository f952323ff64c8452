/// What is due on a pull request: its one comment.
#pragma once

#include "plan/plan.hpp"
#include "render/comment.hpp"

namespace redherring {

struct PullRequestSnapshot : Snapshot {
  PullRequest pull_request;
  CommentContent content;  ///< For its head.
  std::optional<std::int64_t> comment_id;
};

/// A comment is started only where it adds to the forge's own page, and is edited when its advice changes.
Plan plan_pull_request(const PullRequestSnapshot& snapshot);

/// Whether what has happened elsewhere in the repository calls for that plan. It needs no fact from the
/// forge, and leaves alone a comment of an older release whose advice still holds.
bool is_comment_outdated(const PullRequestSnapshot& snapshot);

}  // namespace redherring
