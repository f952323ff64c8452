/// The REST conventions that the forges share: tokens, redirects, pages and refusals.
#pragma once

#include <optional>
#include <stdexcept>
#include <stop_token>
#include <string>

#include "forge/http/http_client.hpp"
#include "forge/job_source.hpp"
#include "util/time.hpp"

namespace redherring {

class RestError : public ForgeError {
 public:
  /// From RestClient, `wait` is 0 for a rate limit that names none.
  RestError(const std::string& message, int status, std::optional<Duration> wait = std::nullopt);

  /// 0 where no usable reply arrived.
  [[nodiscard]] int status() const { return status_; }

 private:
  int status_;
};

struct RestReply : HttpReply {
  ForgeKind forge = ForgeKind::github;
  std::string next_page;  ///< Its address. Empty on the last page.
};

/// What is particular to one forge's API.
struct RestApi {
  ForgeKind forge = ForgeKind::github;
  std::string url;                   ///< Without a closing slash.
  std::vector<std::string> headers;  ///< For every request.
  std::string token_header;          ///< All of it but the token.
  std::string quota_headers;         ///< What the names of those that tell of the quota start with.
  /// What to check after a refusal, or an empty string.
  std::function<std::string(const HttpReply& refusal)> advise;
};

/// For one thread at a time.
class RestClient {
 public:
  RestClient(RestApi api, Clock clock, std::stop_token stop)
      : api_(std::move(api)), clock_(std::move(clock)), http_(std::move(stop)) {}

  /// `call.url` is a path below the API's address, or an address that the forge gave. The token, which
  /// may be empty, goes to the API's own address alone, and never to where a download is
  /// redirected. Throws RestError for any reply but 2xx and 304.
  RestReply send(HttpCall call, const std::string& token);

  /// How far the forge's clock was ahead of ours in its last reply.
  [[nodiscard]] Duration clock_lead() const { return clock_lead_; }
  /// What the last reply said of the quota.
  [[nodiscard]] std::optional<Allowance> allowance() const { return allowance_; }
  /// How many replies have counted against a quota. A redirect within the API is one of its own.
  [[nodiscard]] std::int64_t requests_charged() const { return requests_charged_; }
  /// When the quota is renewed, if the last reply used it up.
  [[nodiscard]] std::optional<Time> exhausted_until() const {
    return allowance_ && allowance_->remaining == 0 ? std::optional(allowance_->renews_at) : std::nullopt;
  }

 private:
  void note_clock_and_quota(const HttpReply& reply);
  [[nodiscard]] std::optional<Duration> rate_limit_wait(const HttpReply& reply) const;

  RestApi api_;
  Clock clock_;
  HttpClient http_;
  Duration clock_lead_{};
  std::optional<Allowance> allowance_;
  std::int64_t requests_charged_ = 0;
};

}  // namespace redherring
