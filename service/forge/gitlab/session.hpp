#pragma once

#include "forge/gitlab/account.hpp"

namespace redherring {

/// Signs requests to GitLab in, and keeps them within its rate limits. For one thread at a time. A `path` is
/// below /api/v4. Every method throws RestError, and HeldBack while it must wait.
class GitLabSession {
 public:
  /// `account` must outlive it. Calls that are under way fail soon after `stop` is requested.
  GitLabSession(GitLabAccount& account, std::stop_token stop);

  [[nodiscard]] GitLabAccount& account() const { return account_; }
  [[nodiscard]] std::int64_t requests_charged() const { return rest_.requests_charged(); }

  RestReply send(const HttpCall& call);
  /// Waits for its turn first, since GitLab limits notes by the minute.
  RestReply write_note(const HttpCall& call);

  template <typename Read>
  auto get(const std::string& path, Read read) {
    return read_reply(send({.url = path}), read);
  }

  /// Of every page.
  template <typename Read>
  auto list(const std::string& path, Read read) {
    return read_pages([this](const HttpCall& call) { return send(call); }, path, nullptr, read);
  }

  /// As it was within `age`. It is asked for by its id or, without one, by its name.
  GitLabProject project(const Repository& repository, Duration age = std::chrono::minutes(1));

  std::function<void()> before_write;

 private:
  GitLabAccount& account_;
  RestClient rest_;
  std::stop_token stop_;
};

/// "/projects/7". Without an id it has the path, to which GitLab refuses writes once the project has moved.
std::string project_path(const Repository& repository);
std::string project_path(std::int64_t id);

}  // namespace redherring
