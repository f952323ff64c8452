#include "forge/gitlab/session.hpp"

#include <re2/re2.h>

#include "util/text.hpp"

namespace redherring {
namespace {

std::string advise_on_token(const HttpReply& reply) {
  if (reply.status == 401) return "check GITLAB_TOKEN, which may have expired";
  if (reply.status != 403) return {};
  return contains(reply.body, "insufficient_scope")
             ? "the token needs the scope api, or read_api only to read"
             : "the token's role in the project may be too low";
}

RestApi gitlab_api(const GitLabAccess& access) {
  return {.forge = ForgeKind::gitlab,
          .url = access.url + "/api/v4",
          .token_header = "PRIVATE-TOKEN: ",
          .quota_headers = "ratelimit-",
          .advise = advise_on_token};
}

/// Behind a proxy, GitLab's links may name another host or lack its path, so only their query is taken.
std::string own_next_page(const std::string& path, const RestReply& reply) {
  static const RE2 page_number(R"(&page=\d+)");
  if (const std::size_t query = reply.next_page.find('?'); query != std::string::npos)
    return path.substr(0, path.find('?')) + reply.next_page.substr(query);
  const auto number = parse_integer(reply.header("x-next-page"));
  if (!number) return {};
  std::string next = path;
  RE2::Replace(&next, page_number, "");
  return next + "&page=" + std::to_string(*number);
}

}  // namespace

GitLabSession::GitLabSession(GitLabAccount& account, std::stop_token stop)
    : account_(account), rest_(gitlab_api(account.access), account.clock, stop), stop_(std::move(stop)) {}

RestReply GitLabSession::send(const HttpCall& call) {
  if (!account_.has_credentials()) throw RestError("GITLAB_TOKEN is not set", 401);
  if (call.method != "GET" && before_write) before_write();
  RestReply reply = account_.limiter.send(rest_, call, account_.access.token);
  reply.next_page = own_next_page(call.url, reply);
  return reply;
}

RestReply GitLabSession::write_note(const HttpCall& call) {
  account_.limiter.await_turn_to_write(stop_);
  return send(call);
}

GitLabProject GitLabSession::project(const Repository& repository, Duration age) {
  const std::string path = project_path(repository);
  const Time now = account_.clock();
  if (const auto known = account_.projects.find(path); known && known->repository.described_at > now - age)
    return *known;
  GitLabProject project = get(path, read_project);
  project.repository.described_at = now;
  account_.projects.keep(project_path(project.id), project);
  return account_.projects.keep(path, project);
}

std::string project_path(const Repository& repository) {
  return repository.forge_id ? project_path(*repository.forge_id)
                             : "/projects/" + url_encode(repository.path());
}

std::string project_path(std::int64_t id) {
  return "/projects/" + std::to_string(id);
}

}  // namespace redherring
