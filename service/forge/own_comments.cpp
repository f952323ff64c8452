#include "forge/own_comments.hpp"

#include <algorithm>

namespace redherring {

std::optional<Comment> find_own_comment(Forge& forge, const Repository& repository, std::int64_t number,
                                        const std::vector<std::string>& markers) {
  for (const Comment& comment : forge.list_comments(repository, number)) {
    const auto starts_it = [&](const std::string& marker) { return comment.body.starts_with(marker); };
    if (std::ranges::any_of(markers, starts_it) && forge.is_self(comment.author)) return comment;
  }
  return std::nullopt;
}

std::optional<std::int64_t> put_comment(Forge& forge, const Repository& repository,
                                        const OwnComment& comment) {
  // False where someone has deleted it.
  const auto edit = [&](std::int64_t id) {
    return unless_gone([&] {
      forge.edit_comment(repository, comment.number, id, comment.body);
      return true;
    });
  };
  if (comment.id && (comment.present_body == comment.body || edit(*comment.id))) return comment.id;

  std::vector<std::string> markers = comment.former_markers;
  markers.push_back(comment.body.substr(0, comment.body.find('\n')));
  const auto find = [&] { return find_own_comment(forge, repository, comment.number, markers); };
  // A post that seemed to fail may have succeeded, so look before posting.
  if (const auto found = find(); found && (found->body == comment.body || edit(found->id))) return found->id;
  if (!comment.may_post) return std::nullopt;
  const std::int64_t posted = forge.post_comment(repository, comment.number, comment.body);

  // Two runs of `report` share no database, so both may have posted. The later one gives way.
  const std::optional<Comment> first = find();
  if (!first || first->id == posted) return posted;
  forge.delete_comment(repository, comment.number, posted);
  edit(first->id);
  return first->id;
}

}  // namespace redherring
