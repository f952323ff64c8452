/// The comment on a pull request: a first line, a table with one fix, and folds with the rest.
///
/// Outside the folds, one problem takes at most 80 words, and any number at most 250. Once no job is red,
/// only the first line and one fold are left. advice.hpp holds what all of these say.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "history/problems/commit_state.hpp"

namespace redherring {

struct CommentContent {
  CommitState head;
  std::vector<ProblemGroup> earlier;  ///< Problems of the infrastructure that struck only earlier commits.
  std::vector<RerunReport> reruns;
  std::vector<CommandComment> commands;
  bool takes_commands = false;
  std::string settings_error;
  Time now;
};

/// What the comment says, for a job summary.
std::string render_findings(const CommentContent& content);

/// The comment for a pull request's head, under GitHub's limit of 65,536 bytes.
std::string render_comment(const CommentContent& content);

/// Whether two comments differ in nothing that is worth an edit.
bool gives_same_advice(std::string_view old_comment, std::string_view new_comment);

}  // namespace redherring
