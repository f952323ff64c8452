/// Sending JSON. For this folder's own use.
#pragma once

#include "forge/github/objects.hpp"
#include "forge/github/session.hpp"
#include "util/text.hpp"

namespace redherring {

/// "/a/b%20c" for "a/b c".
inline std::string encode_path(std::string_view path) {
  std::string encoded;
  for (const std::string_view part : split(path, '/')) encoded += '/' + url_encode(part);
  return encoded;
}

/// `path` is below the repository's own.
inline RestReply send_json(Session& session, const Repository& repository, const char* method,
                           const std::string& path, const Json& body) {
  return session.send(repository,
                      {.method = method, .url = "/repos/" + repository.name + path, .body = to_text(body)});
}

/// For `read_pages`. Both must outlive it.
inline auto sender(Session& session, const Repository& repository) {
  return [&](const HttpCall& call) { return session.send(repository, call); };
}

}  // namespace redherring
