/// Tokens that show their service. Their prefixes are those that the rules of gitleaks know.
///
/// After adding one, add a migration that fills `pending_redactions`, so that stored text loses it too.
#pragma once

#include <string>
#include <string_view>

namespace redherring {

inline constexpr std::string_view secret_mask = "***";

/// With the mask in the place of each, whatever stands around it.
std::string without_tokens(std::string_view text);

}  // namespace redherring
