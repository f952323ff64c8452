#include "forge/github/github.hpp"
#include "forge/github/replies.hpp"
#include "util/digest.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

std::optional<RestReply> get_contents(Session& session, const Repository& repository, std::string_view path,
                                      const std::string& ref) {
  const std::string url = "/repos/" + repository.name + "/contents" + encode_path(path) +
                          (ref.empty() ? "" : "?ref=" + url_encode(ref));
  return unless_gone([&] { return std::optional(session.send(repository, {.url = url})); });
}

}  // namespace

Repository GitHub::get_repository(const std::string& name) {
  return read_reply(session_.send({.name = name}, {.url = "/repos/" + name}), read_repository);
}

Repository GitHub::describe_repository(const Repository& repository) {
  return read_reply(session_.send(repository, {.url = "/repos/" + repository.name}), read_repository);
}

std::optional<RemoteFile> GitHub::get_file(const Repository& repository, std::string_view path,
                                           const std::string& ref) {
  const auto reply = get_contents(session_, repository, path, ref);
  if (!reply) {
    // Of a private repository, GitHub may hide what the token may not read. Then it hides the branches too.
    const bool may_be_hidden = ref.empty() && repository.is_private && !repository.default_branch.empty();
    if (may_be_hidden && head_of(repository, repository.default_branch).empty() &&
        head_of(repository, describe_repository(repository).default_branch).empty())
      throw RestError("GitHub shows neither " + std::string(path) + " nor the default branch", 403);
    return std::nullopt;
  }
  return read_reply(*reply, [&](const Json& object) {
    return RemoteFile{{std::string(path), from_base64(text_at(object, "content"))}, text_at(object, "sha")};
  });
}

void GitHub::commit_file(const Repository& repository, const std::string& branch, const RemoteFile& file,
                         const std::string& message) {
  send_json(session_, repository, "PUT", "/contents" + encode_path(file.name),
            {{"message", message}, {"content", base64(file.text)}, {"sha", file.sha}, {"branch", branch}});
}

std::vector<FolderEntry> GitHub::list_folder(const Repository& repository, std::string_view path) {
  const auto reply = get_contents(session_, repository, path, "");
  if (!reply) return {};
  return read_reply(*reply, [](const Json& array) {
    std::vector<FolderEntry> entries;
    for (const Json& entry : array.is_array() ? array : Json::array()) {
      entries.push_back({text_at(entry, "path"), text_at(entry, "sha"), integer_at(entry, "size").value_or(0),
                         text_at(entry, "type") == "dir"});
    }
    return entries;
  });
}

}  // namespace redherring
