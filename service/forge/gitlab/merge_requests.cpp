#include <fmt/core.h>

#include "forge/gitlab/gitlab.hpp"
#include "forge/gitlab/note_text.hpp"
#include "forge/gitlab/pipelines.hpp"

namespace redherring {
namespace {

std::string notes_path(const Repository& repository, std::int64_t number) {
  return fmt::format("{}/merge_requests/{}/notes", project_path(repository), number);
}

/// The only way by which text reaches GitLab.
RestReply send_note(GitLabSession& session, const char* method, const std::string& path,
                    const std::string& body) {
  return session.write_note({.method = method, .url = path, .body = to_text({{"body", note_text(body)}})});
}

}  // namespace

PullRequest GitLab::get_pull_request(const Repository& repository, std::int64_t number) {
  return get_merge_request(session_, project_path(repository), number);
}

std::vector<PullRequest> GitLab::list_pull_requests(const Repository& repository,
                                                    const PullRequestFilter& filter) {
  return list_merge_requests(
      session_, project_path(repository),
      (filter.with_closed ? "state=all" : "state=opened") +
          (filter.branch.empty() ? "" : "&source_branch=" + url_encode(filter.branch)));
}

bool GitLab::is_base_branch(const Repository& repository, const std::string& branch) {
  return session_.get(
      project_path(repository) + "/merge_requests?state=all&per_page=1&target_branch=" + url_encode(branch),
      [](const Json& array) { return !array.empty(); });
}

std::vector<std::string> GitLab::list_changed_files(const Repository& repository, std::int64_t number) {
  return unless_refused([&] {
    return session_.list(
        fmt::format("{}/merge_requests/{}/diffs?per_page=30", project_path(repository), number),
        [](const Json& diff) { return text_at(diff, "new_path"); });
  });
}

std::vector<Comment> GitLab::list_comments(const Repository& repository, std::int64_t number) {
  // Oldest first, so that a new note does not shift the pages.
  std::vector<Comment> notes =
      session_.list(notes_path(repository, number) + "?per_page=100&order_by=created_at&sort=asc", read_note);
  std::ranges::sort(notes, {}, &Comment::id);
  return notes;
}

std::int64_t GitLab::post_comment(const Repository& repository, std::int64_t number,
                                  const std::string& body) {
  return read_reply(send_note(session_, "POST", notes_path(repository, number), body), read_note).id;
}

void GitLab::edit_comment(const Repository& repository, std::int64_t number, std::int64_t id,
                          const std::string& body) {
  send_note(session_, "PUT", fmt::format("{}/{}", notes_path(repository, number), id), body);
}

void GitLab::delete_comment(const Repository& repository, std::int64_t number, std::int64_t id) {
  session_.write_note({.method = "DELETE", .url = fmt::format("{}/{}", notes_path(repository, number), id)});
}

}  // namespace redherring
