#include "github/comments.hpp"

#include <fmt/core.h>

#include "github/identity.hpp"
#include "github/replies.hpp"

namespace redherring {

std::optional<Comment> find_own_comment(Session& session, const Repository& repository, std::int64_t number,
                                        std::string_view marker) {
  const std::vector<Comment> comments =
      read_pages(sender(session, repository),
                 fmt::format("/repos/{}/issues/{}/comments?per_page=100", repository.name, number), nullptr,
                 read_comment);
  const auto own = std::ranges::find_if(comments, [&](const Comment& comment) {
    return comment.body.starts_with(marker) && is_self(session, comment.author);
  });
  return own != comments.end() ? std::optional(*own) : std::nullopt;
}

std::optional<std::int64_t> put_comment(Session& session, const Repository& repository,
                                        const OwnComment& comment) {
  const Json body{{"body", comment.body}};
  // False where someone has deleted it.
  const auto edit = [&](std::int64_t id) {
    return unless_gone([&] {
      send_json(session, repository, "PATCH", fmt::format("/issues/comments/{}", id), body);
      return true;
    });
  };
  if (comment.id && edit(*comment.id)) return comment.id;
  // A post that seemed to fail may have succeeded, so look before posting.
  const auto found =
      find_own_comment(session, repository, comment.number, comment.body.substr(0, comment.body.find('\n')));
  if (found && (found->body == comment.body || edit(found->id))) return found->id;
  if (!comment.may_post) return std::nullopt;
  return read_reply(
             send_json(session, repository, "POST", fmt::format("/issues/{}/comments", comment.number), body),
             read_comment)
      .id;
}

}  // namespace redherring
