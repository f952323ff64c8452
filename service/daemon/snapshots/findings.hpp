#pragma once

#include "daemon/task_context.hpp"
#include "render/comment.hpp"

namespace redherring {

/// What there is to say of a commit's jobs, which are in the order in which they ended.
CommentContent gather_findings(const TaskContext& context, Connection& db, const RepositoryConfig& config,
                               const std::string& sha, const std::vector<JobWithHits>& stored);

/// Likewise for a pull request's head, with its commands and what struck its earlier commits.
CommentContent gather_comment(const TaskContext& context, Connection& db, const RepositoryConfig& config,
                              const PullRequest& pull_request);

/// Notes which faults struck a suspect machine. A failure in the code gets no such excuse.
void name_suspects(const TaskContext& context, std::vector<ProblemGroup>& groups);

}  // namespace redherring
