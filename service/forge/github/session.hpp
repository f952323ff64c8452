#pragma once

#include "forge/github/account.hpp"
#include "forge/http/rest.hpp"
#include "model/job.hpp"

namespace redherring {

/// Signs requests in, and keeps them within their installation's rate limits. For one thread at a
/// time. Every method throws RestError, and HeldBack while that installation must wait.
class Session {
 public:
  /// `account` must outlive it. Calls that are under way fail soon after `stop` is requested.
  explicit Session(GitHubAccount& account, std::stop_token stop = {});

  [[nodiscard]] const GitHubAccess& access() const { return account_.access(); }

  /// With the token, or that of the App's installation on the repository. A write waits for its turn.
  RestReply send(const Repository& repository, const HttpCall& call);
  RestReply send_as_app(const HttpCall& call);

  RateLimiter& limiter_of(const Repository& repository) {
    return account_.limiter_of(installation_of(repository));
  }
  [[nodiscard]] std::int64_t requests_charged() const { return rest_.requests_charged(); }
  std::function<void()> before_write;

 private:
  std::int64_t installation_of(const Repository& repository);
  std::int64_t look_up_installation(const Repository& repository);
  std::string token_of(std::int64_t installation);
  RestReply send_within_limits(std::int64_t installation, const HttpCall& call, const std::string& token);

  GitHubAccount& account_;
  RestClient rest_;
  std::stop_token stop_;
};

}  // namespace redherring
