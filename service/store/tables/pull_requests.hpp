/// The pull requests on which a job has failed.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "model/history.hpp"
#include "store/engine/connection.hpp"

namespace redherring {

using PullRequestNumbers = std::vector<std::int64_t>;

void save_pull_request(Connection& db, const Repository& repository, const PullRequest& pull_request);
/// As it was last seen, without its base branch. Empty where no job has failed on it.
std::optional<PullRequest> load_pull_request(Connection& db, const Repository& repository,
                                             std::int64_t number);

void link_job(Connection& db, const Repository& repository, const PullRequest& pull_request,
              std::int64_t job_key);

/// An import does not look up the pull requests of forks, nor closed ones. This links their hits.
void link_imported_hits(Connection& db, const Repository& repository, const PullRequest& pull_request);

/// Whether `save_setup_change` was called for its present head.
bool knows_setup_change(Connection& db, const Repository& repository, const PullRequest& pull_request);
/// `path` is a workflow or a list of dependencies that its head changes, or empty.
void save_setup_change(Connection& db, const Repository& repository, const PullRequest& pull_request,
                       const std::string& path);

/// The commit of its latest turn in the merge queue, if a job of that has failed, and the pull request is
/// open and has been neither pushed to nor queued again since that turn began.
std::optional<std::string> merge_queue_commit(Connection& db, const Repository& repository,
                                              const PullRequest& pull_request);

/// Work has started on this commit of the merge queue, so the pull request's earlier turns no longer speak
/// for its head. Does nothing where a job of that commit has ended: such news is late.
void start_merge_queue_turn(Connection& db, const Repository& repository, std::int64_t number,
                            const std::string& sha);

PullRequestNumbers pull_requests_of_job(Connection& db, std::int64_t job_key);
PullRequestNumbers open_pull_requests_at(Connection& db, const Repository& repository,
                                         const std::string& sha);
enum class Among { open, all };
/// Those from a branch of this name whose head was last seen at another commit.
PullRequestNumbers pull_requests_behind(Connection& db, const Repository& repository,
                                        const std::string& branch, const std::string& sha, Among among);
/// Those with a hit that is not merely history.
PullRequestNumbers open_pull_requests_hit_by(Connection& db, std::int64_t problem_id);

/// The hits on the last of its commits that had any by `time`.
std::vector<Hit> latest_hits_on(Connection& db, const Repository& repository, std::int64_t number, Time time);

/// The latest hit of each problem of the infrastructure on any of its commits, the newest first.
std::vector<Hit> infrastructure_hits(Connection& db, const Repository& repository, std::int64_t number);

std::optional<std::int64_t> load_comment_id(Connection& db, const Repository& repository,
                                            std::int64_t number);
void save_comment_id(Connection& db, const Repository& repository, std::int64_t number,
                     std::int64_t comment_id);

/// Whether it has its comment, while a pull request that has none waits in the queue for the same
/// installation's turn to write. A task that is in trouble holds up no other.
bool is_edit_behind_first_comment(Connection& db, std::int64_t repository_id, std::int64_t number);

}  // namespace redherring
