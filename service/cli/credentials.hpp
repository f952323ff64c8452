#pragma once

#include "config/settings.hpp"
#include "forge/github/account.hpp"
#include "forge/gitlab/account.hpp"

namespace redherring {

/// Both forges, whether or not there are credentials for them.
struct Accounts {
  /// Throws std::runtime_error for an App's bad key.
  explicit Accounts(const Settings& settings)
      : github(settings.github, system_time), gitlab(settings.gitlab, system_time) {}

  [[nodiscard]] ForgeAccounts all() { return {&github, &gitlab}; }
  [[nodiscard]] ForgeAccount& of(ForgeKind forge) { return *all().at(static_cast<std::size_t>(forge)); }

  GitHubAccount github;
  GitLabAccount gitlab;
};

/// Where `access` has no credentials, takes the login of `gh` for that GitHub, if there is one.
void borrow_login(GitHubAccess& access);

/// Likewise, and throws std::runtime_error, with advice, where there is none either.
void require_credentials(GitHubAccess& access);
void require_credentials(Settings& settings, ForgeKind forge);

}  // namespace redherring
