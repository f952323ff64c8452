#include "forge/http/rest.hpp"

#include <algorithm>

#include <curl/curl.h>
#include <fmt/core.h>
#include <re2/re2.h>

#include "json/json.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

using namespace std::chrono_literals;

constexpr int max_redirects = 5;

/// A quota is renewed each hour.
Duration bounded_wait(std::int64_t seconds) {
  return std::chrono::seconds(std::clamp<std::int64_t>(seconds, 1, 3700));
}

std::string reason_of(const HttpReply& reply, const std::string& advice) {
  const Json body = Json::parse(reply.body, nullptr, false);
  const Json& message = member(body, body.contains("message") ? "message" : "error");
  std::string reason(message.is_string() ? trim(message.get_ref<const std::string&>()) : "");
  // GitLab's messages repeat the status.
  if (const std::string status = std::to_string(reply.status) + ' '; reason.starts_with(status))
    reason.erase(0, status.size());
  return (reason.empty() ? "" : ' ' + shorten(squeeze(reason), 200)) +
         (advice.empty() ? "" : " (" + advice + ')');
}

std::string next_page_of(const HttpReply& reply) {
  static const RE2 next(R"(<([^>]+)>\s*;\s*rel="next")");
  std::string url;
  RE2::PartialMatch(reply.header("link"), next, &url);
  return url;
}

ForgeError::Kind kind_of_refusal(const std::string& message, int status) {
  using enum ForgeError::Kind;
  if (status == 0 || status == 401 || status == 408 || status >= 500) return transient;
  if (status == 404) return not_found;
  if (status == 410) return expired;
  return contains(message, " is locked") ? locked : refused;
}

}  // namespace

RestError::RestError(const std::string& message, int status, std::optional<Duration> wait)
    : ForgeError(message, wait ? Kind::transient : kind_of_refusal(message, status), wait), status_(status) {}

RestReply RestClient::send(HttpCall call, const std::string& token) {
  // Only this is ever logged: a download's own address is a credential.
  const std::string request = call.method + ' ' + call.url.substr(0, call.url.find('?'));
  if (call.url.starts_with('/')) call.url.insert(0, api_.url);
  call.headers.insert(call.headers.end(), api_.headers.begin(), api_.headers.end());
  if (!token.empty()) call.headers.push_back(api_.token_header + token);
  if (!call.body.empty()) call.headers.emplace_back("Content-Type: application/json");
  allowance_.reset();

  bool is_download = false;
  for (int redirects = 0; redirects <= max_redirects; ++redirects) {
    if (is_download) {
      call.headers.clear();
    } else if (!call.url.starts_with(api_.url + '/')) {
      throw RestError(fmt::format("{} leads away from {}, and was not followed", request,
                                  traits_of(api_.forge).url_variable),
                      400);
    }
    HttpReply reply;
    try {
      reply = http_.send(call);
    } catch (const NetworkError& error) {
      throw RestError(fmt::format("{}: {}", request, error.what()), 0);
    }
    if (!is_download) note_clock_and_quota(reply);
    if (reply.status / 100 == 2 || reply.status == 304) {
      std::string next_page = next_page_of(reply);
      return {std::move(reply), api_.forge, std::move(next_page)};
    }
    if (reply.redirect_url.empty()) {
      // Storage refuses an address that has expired, and the next try gets a new one.
      const int status = is_download && reply.status != 404 && reply.status != 410 ? 0 : reply.status;
      throw RestError(fmt::format("{}: {}{}", request, reply.status, reason_of(reply, api_.advise(reply))),
                      status, is_download ? std::nullopt : rate_limit_wait(reply));
    }
    // A renamed repository answers 301 or 307; a file is handed to storage with 302.
    is_download = is_download || (call.sink && reply.status != 301);
    call.url = reply.redirect_url;
  }
  throw RestError(request + ": too many redirects", 0);
}

void RestClient::note_clock_and_quota(const HttpReply& reply) {
  const Time now = clock_();
  if (const std::time_t date = curl_getdate(reply.header("date").c_str(), nullptr); date > 0) {
    clock_lead_ = Time(std::chrono::seconds(date)) - now;
  }
  if (reply.status != 304) ++requests_charged_;
  const auto number = [&](const char* name) {
    // Far more than any real one, and small enough to calculate with.
    constexpr std::int64_t most = 1'000'000'000'000;
    return std::clamp<std::int64_t>(parse_integer(reply.header(api_.quota_headers + name)).value_or(-1), -1,
                                    most);
  };
  const std::int64_t remaining = number("remaining");
  const std::int64_t reset = number("reset");
  if (remaining < 0 || reset <= 0) return;
  const Time renews_at = now + bounded_wait(reset - (now + clock_lead_).time_since_epoch() / 1s);
  allowance_ = {std::max(number("limit"), remaining), remaining, renews_at, reset};
}

std::optional<Duration> RestClient::rate_limit_wait(const HttpReply& reply) const {
  if (reply.status != 403 && reply.status != 429) return std::nullopt;
  if (const auto seconds = parse_integer(reply.header("retry-after"))) return bounded_wait(*seconds);
  if (const auto until = exhausted_until()) return *until - clock_();
  if (reply.status == 429 || contains(reply.body, "secondary rate")) return 0s;
  return std::nullopt;
}

}  // namespace redherring
