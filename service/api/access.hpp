/// Who may use the API.
#pragma once

#include <string>

#include "config/settings.hpp"
#include "http/message.hpp"

namespace redherring {

/// Whether the request bears the operator's token or the login's cookie, or is part of a local trial:
/// no token and no webhook secret set, a loopback peer and Host, and no foreign Origin or proxy.
bool is_operator(const Settings& settings, const Request& request, Time now);

/// Throws HttpError unless it is.
void require_operator(const Settings& settings, const Request& request, Time now);

/// Values for Set-Cookie. The cookie is its own expiry, signed with the token: every replica accepts it,
/// and a new token ends all logins.
std::string login_cookie(const Settings& settings, const Request& request, Time now);
std::string logout_cookie(const Request& request);

}  // namespace redherring
