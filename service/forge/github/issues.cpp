#include <fmt/core.h>

#include "forge/github/github.hpp"
#include "forge/github/replies.hpp"

namespace redherring {
namespace {

FeedPage get_feed_page(Session& session, const Repository& repository, Feed feed, const std::string& url) {
  const RestReply reply = session.send(repository, {.url = url});
  return read_reply(reply, [&](const Json& array) {
    FeedPage page{.next = reply.next_page};
    for (const Json& object : array) {
      page.updated_until = std::max(page.updated_until, time_at(object, "updated_at"));
      if (feed == Feed::comments) {
        page.updates.comments.push_back(read_comment(object));
      } else if (!is_pull_request(object)) {
        page.updates.issues.push_back(read_issue(object));
      } else if (PullRequest pull_request = read_pull_request(object); !pull_request.is_open) {
        pull_request.merged_at = time_at(object.at("pull_request"), "merged_at");
        page.updates.closed_pull_requests.push_back(std::move(pull_request));
      }
    }
    return page;
  });
}

Issue patch_issue(Session& session, const Repository& repository, std::int64_t number, const Json& changes) {
  return read_reply(send_json(session, repository, "PATCH", fmt::format("/issues/{}", number), changes),
                    read_issue);
}

}  // namespace

FeedPage GitHub::first_feed_page(const Repository& repository, Feed feed, std::optional<Time> since) {
  return get_feed_page(session_, repository, feed,
                       fmt::format("/repos/{}/{}sort=updated&direction=asc&per_page=100{}", repository.name,
                                   feed == Feed::issues ? "issues?state=all&" : "issues/comments?",
                                   since ? "&since=" + url_encode(format_time(*since)) : ""));
}

FeedPage GitHub::next_feed_page(const Repository& repository, Feed feed, const std::string& cursor) {
  return get_feed_page(session_, repository, feed, cursor);
}

std::string GitHub::get_feed_version(const Repository& repository, const std::string& known) {
  // Several can be updated within one second, in which their order says nothing.
  HttpCall call{.url = fmt::format("/repos/{}/issues?state=all&sort=updated&per_page=10", repository.name)};
  if (!known.empty()) call.headers.push_back("If-None-Match: " + known);
  return unless_refused([&] {
    const RestReply reply = session_.send(repository, call);
    return reply.status == 304 ? known : reply.header("etag");
  });
}

std::optional<Issue> GitHub::get_issue(const Repository& repository, std::int64_t number) {
  return unless_gone([&] {
    const RestReply reply =
        session_.send(repository, {.url = fmt::format("/repos/{}/issues/{}", repository.name, number)});
    return read_reply(reply, [&](const Json& object) {
      // GitHub redirects to where an issue was moved, and its number there means another one here.
      const Issue issue = read_issue(object);
      return issue.number == number ? std::optional(issue) : std::nullopt;
    });
  });
}

Issue GitHub::open_issue(const Repository& repository, const std::string& title, const std::string& body) {
  return read_reply(send_json(session_, repository, "POST", "/issues", {{"title", title}, {"body", body}}),
                    read_issue);
}

void GitHub::edit_issue(const Repository& repository, std::int64_t number, const std::string& body) {
  patch_issue(session_, repository, number, {{"body", body}});
}

Issue GitHub::set_issue_open(const Repository& repository, std::int64_t number, bool is_open) {
  return patch_issue(
      session_, repository, number,
      {{"state", is_open ? "open" : "closed"}, {"state_reason", is_open ? "reopened" : "completed"}});
}

}  // namespace redherring
