#include "api/access.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include "util/digest.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

constexpr std::chrono::seconds login_lifetime = std::chrono::days(7);

/// A web page can reach a loopback port too: under its own name, by rebinding it, or with its Origin.
bool is_local(const Request& request) {
  static const RE2 loopback(R"((?:localhost|127(?:\.\d{1,3}){3}|\[::1\])(?::\d+)?)");
  const std::string host = to_lower(request.header("host"));
  const bool is_proxied =
      request.headers.contains("forwarded") || request.headers.contains("x-forwarded-for");
  const bool is_foreign =
      request.headers.contains("origin") && to_lower(request.header("origin")) != "http://" + host;
  return request.is_from_loopback && RE2::FullMatch(host, loopback) && !is_proxied && !is_foreign;
}

std::string sign_expiry(const Settings& settings, std::int64_t milliseconds) {
  return hmac_sha256(settings.api_token, fmt::format("redherring login until {}", milliseconds));
}

/// SameSite still lets a sibling domain or port send the cookie. None can add a header without our consent.
bool has_login(const Settings& settings, const Request& request, Time now) {
  static const RE2 cookie(R"((?:^|[;,] *)redherring_session=(\d{1,18})\.(\w+))");
  std::int64_t expiry = 0;
  std::string signature;
  return request.headers.contains("x-requested-with") &&
         RE2::PartialMatch(request.header("cookie"), cookie, &expiry, &signature) &&
         secrets_equal(signature, sign_expiry(settings, expiry)) && now < Time(Duration(expiry));
}

std::string session_cookie(const Request& request, const std::string& value, std::chrono::seconds lifetime) {
  return fmt::format("redherring_session={}; Max-Age={}; Path=/; HttpOnly; SameSite=Strict{}", value,
                     lifetime.count(), request.header("origin").starts_with("https://") ? "; Secure" : "");
}

}  // namespace

bool is_operator(const Settings& settings, const Request& request, Time now) {
  static const RE2 bearer(R"((?i)bearer +(.+))");
  if (settings.api_token.empty()) return !settings.takes_deliveries() && is_local(request);
  std::string token;
  return (RE2::FullMatch(request.header("authorization"), bearer, &token) &&
          secrets_equal(token, settings.api_token)) ||
         has_login(settings, request, now);
}

void require_operator(const Settings& settings, const Request& request, Time now) {
  if (is_operator(settings, request, now)) return;
  throw HttpError(401,
                  settings.api_token.empty()
                      ? "the API is closed until the daemon is started with REDHERRING_API_TOKEN"
                      : "send REDHERRING_API_TOKEN as \"Authorization: Bearer TOKEN\"",
                  "You are no longer logged in.");
}

std::string login_cookie(const Settings& settings, const Request& request, Time now) {
  const std::int64_t expiry = (now + login_lifetime).time_since_epoch().count();
  return session_cookie(request, fmt::format("{}.{}", expiry, sign_expiry(settings, expiry)), login_lifetime);
}

std::string logout_cookie(const Request& request) {
  return session_cookie(request, "", {});
}

}  // namespace redherring
