/// GitHub's webhook deliveries.
#pragma once

#include "forge/delivery.hpp"

namespace redherring {

/// `header` is X-Hub-Signature-256.
bool is_authentic(std::string_view secret, std::string_view body, std::string_view header);

/// For the queue: JSON that means the same, without the members that are never read. Throws PayloadError.
std::string condense_github_delivery(std::string_view json);

/// `event` is X-GitHub-Event. Empty for a delivery that is of no interest. Throws PayloadError.
std::optional<Delivery> parse_github_delivery(std::string_view event, std::string_view json);

}  // namespace redherring
