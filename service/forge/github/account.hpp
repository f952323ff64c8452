#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "forge/forge.hpp"
#include "forge/github/jwt.hpp"
#include "forge/http/rate_limiter.hpp"
#include "model/github_access.hpp"

namespace redherring {

/// What all threads share about GitHub: the credentials, and each installation's token and turns.
/// A plain token counts as the installation 0.
class GitHubAccount final : public ForgeAccount {
 public:
  struct Installation {
    std::string token;
    Time minted_at;
    Time expires_at;
  };

  struct State {
    std::map<std::int64_t, Installation> installations;
    std::map<std::string, std::int64_t> installation_by_repository;
    Duration clock_lead{};
  };

  /// Throws std::runtime_error for a bad key.
  GitHubAccount(GitHubAccess access, Clock clock) : access_(std::move(access)), clock_(std::move(clock)) {
    if (access_.is_app()) signer_.emplace(access_.app_id, access_.app_key);
  }

  [[nodiscard]] ForgeKind kind() const override { return ForgeKind::github; }
  [[nodiscard]] bool has_credentials() const override { return access_.has_credentials(); }
  std::shared_ptr<Forge> connect(const std::stop_token& stop) override;
  std::vector<Quota> quotas() override;

  [[nodiscard]] const GitHubAccess& access() const { return access_; }
  [[nodiscard]] const Clock& clock() const { return clock_; }
  /// Empty without an App.
  [[nodiscard]] std::string jwt(Time github_time) const { return signer_ ? signer_->sign(github_time) : ""; }

  /// It lives as long as this. Below 0 is the App's own.
  RateLimiter& limiter_of(std::int64_t installation);

  /// Runs `use` on the state, which it must not keep. It must not wait for anything.
  template <typename Use>
  auto with_state(Use use) {
    const std::scoped_lock lock(mutex_);
    return use(state_);
  }

 private:
  GitHubAccess access_;
  Clock clock_;
  std::optional<JwtSigner> signer_;
  std::mutex mutex_;
  State state_;
  std::map<std::int64_t, RateLimiter> limiters_;
};

}  // namespace redherring
