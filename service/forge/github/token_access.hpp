/// What a plain token may do in a repository, for `doctor`. Each call throws ForgeError.
#pragma once

#include "forge/github/app.hpp"

namespace redherring {

struct RepositoryWebhook {
  Webhook webhook;
  bool is_active = false;
  std::vector<std::string> events;  ///< "*" stands for all.
};

/// The repository's own, without its organisation's. Empty where the token may not list them.
std::optional<std::vector<RepositoryWebhook>> list_webhooks(Session& session, const Repository& repository);

enum class WriteAccess { pull_requests, issues, actions };

/// GitHub lists no fine-grained token's permissions. So this sends a write that cannot succeed, and sees
/// whether it is refused for the token or for what it asks.
bool has_write_access(Session& session, const Repository& repository, WriteAccess access);

}  // namespace redherring
