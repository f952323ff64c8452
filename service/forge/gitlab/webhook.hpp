/// GitLab's webhook deliveries.
///
/// A job's hook tells neither its attempt nor its merge request, so a delivery only names a pipeline or a
/// merge request, and the API is asked for the rest. Only those ids are stored. The many deliveries of one
/// pipeline thus make one task, a repeated one changes nothing, and a pipeline's variables never reach the
/// database.
#pragma once

#include "forge/delivery.hpp"

namespace redherring {

/// What the queue calls every delivery of GitLab's.
inline constexpr std::string_view gitlab_event = name_of(ForgeKind::gitlab);

/// A delivery's headers. An empty one is missing.
struct GitLabProof {
  std::string token;       ///< X-Gitlab-Token
  std::string id;          ///< webhook-id
  std::string timestamp;   ///< webhook-timestamp
  std::string signatures;  ///< webhook-signature
};

/// Whether it bears the secret itself, or was signed with it within five minutes of `now`.
bool is_from_gitlab(std::string_view secret, std::string_view body, const GitLabProof& proof, Time now);

struct CondensedHook {
  Repository repository;  ///< An old GitLab gives no name.
  std::string payload;    ///< For the queue.
};

/// Empty for a delivery that is of no interest. Throws PayloadError.
std::optional<CondensedHook> condense_gitlab_hook(std::string_view json);

/// Reads such a payload. Throws PayloadError.
Delivery parse_gitlab_delivery(std::string_view payload);

}  // namespace redherring
