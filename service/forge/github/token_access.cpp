#include "forge/github/token_access.hpp"

#include "forge/github/replies.hpp"

namespace redherring {
namespace {

RepositoryWebhook read_repository_webhook(const Json& object) {
  const Json& config = member(object, "config");
  RepositoryWebhook hook{.webhook = {text_at(config, "url"), !text_at(config, "secret").empty(),
                                     integer_at(member(object, "last_response"), "code")},
                         .is_active = member(object, "active") == true};
  for (const Json& event : member(object, "events")) hook.events.push_back(event.get<std::string>());
  return hook;
}

int status_of_empty_post(Session& session, const Repository& repository, const std::string& path) {
  try {
    return static_cast<int>(send_json(session, repository, "POST", path, Json::object()).status);
  } catch (const RestError& error) {
    if (error.is_transient()) throw;
    return error.status();
  }
}

/// Whatever the token's permissions, it can do no more than its user.
bool is_user_only_a_reader(Session& session, const Repository& repository) {
  return read_reply(session.send(repository, {.url = "/repos/" + repository.name}), [](const Json& object) {
    return member(member(object, "permissions"), "pull") == true &&
           member(member(object, "permissions"), "push") == false;
  });
}

}  // namespace

std::optional<std::vector<RepositoryWebhook>> list_webhooks(Session& session, const Repository& repository) {
  return unless_refused([&] {
    return std::optional(read_pages(sender(session, repository),
                                    "/repos/" + repository.name + "/hooks?per_page=100", nullptr,
                                    read_repository_webhook));
  });
}

bool has_write_access(Session& session, const Repository& repository, WriteAccess access) {
  // No run has the id 0.
  if (access == WriteAccess::actions) {
    return !is_user_only_a_reader(session, repository) &&
           status_of_empty_post(session, repository, "/actions/runs/0/rerun-failed-jobs") != 403;
  }
  // Neither can be opened without a title.
  return status_of_empty_post(session, repository, access == WriteAccess::issues ? "/issues" : "/pulls") ==
         422;
}

}  // namespace redherring
