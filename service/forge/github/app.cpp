#include "forge/github/app.hpp"

#include "forge/github/replies.hpp"

namespace redherring {
namespace {

Permissions read_permissions(const Json& object) {
  Permissions permissions;
  for (const auto& [name, level] : member(object, "permissions").items())
    permissions[name] = level.get<std::string>();
  return permissions;
}

App read_app(const Json& object) {
  App app{text_at(object, "slug"), text_at(member(object, "owner"), "login"), text_at(object, "html_url"),
          read_permissions(object)};
  for (const Json& event : member(object, "events")) app.events.push_back(event.get<std::string>());
  return app;
}

}  // namespace

std::string own_login(Session& session) {
  if (session.access().is_app()) return get_app(session).slug + "[bot]";
  return unless_refused([&] {
    return read_reply(session.send({}, {.url = "/user"}),
                      [](const Json& user) { return text_at(user, "login"); });
  });
}

App get_app(Session& session) {
  return read_reply(session.send_as_app({.url = "/app"}), read_app);
}

std::optional<Webhook> get_app_webhook(Session& session) {
  Webhook webhook;
  try {
    webhook = read_reply(session.send_as_app({.url = "/app/hook/config"}), [](const Json& object) {
      return Webhook{text_at(object, "url"), !text_at(object, "secret").empty()};
    });
  } catch (const RestError& error) {
    if (!error.is_gone()) throw;
    return std::nullopt;
  }
  webhook.last_status =
      read_reply(session.send_as_app({.url = "/app/hook/deliveries?per_page=1"}), [](const Json& array) {
        return array.empty() ? std::nullopt : integer_at(array.at(0), "status_code");
      });
  return webhook;
}

std::vector<AppInstallation> list_installations(Session& session) {
  return read_pages([&](const HttpCall& call) { return session.send_as_app(call); },
                    "/app/installations?per_page=100", nullptr,
                    [](const Json& object) {
                      return AppInstallation{
                          required_integer(object, "id"), text_at(member(object, "account"), "login"),
                          read_permissions(object), !member(object, "suspended_at").is_null()};
                    });
}

std::vector<Repository> list_repositories(Session& session, const AppInstallation& installation) {
  const Repository any{.installation_id = installation.id};
  return read_pages(sender(session, any), "/installation/repositories?per_page=100", "repositories",
                    [&](const Json& object) {
                      Repository repository = read_repository(object);
                      repository.installation_id = installation.id;
                      return repository;
                    });
}

CreatedApp convert_manifest(Session& session, const std::string& code) {
  const RestReply reply =
      session.send({}, {.method = "POST", .url = "/app-manifests/" + url_encode(code) + "/conversions"});
  return read_reply(reply, [](const Json& object) {
    return CreatedApp{read_app(object), required_integer(object, "id"), text_at(object, "pem"),
                      text_at(object, "webhook_secret")};
  });
}

}  // namespace redherring
