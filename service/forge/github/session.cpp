#include "forge/github/session.hpp"

#include <fmt/core.h>

#include "forge/github/replies.hpp"

namespace redherring {
namespace {

using namespace std::chrono_literals;

/// The App's own requests have a quota of their own.
constexpr std::int64_t the_app_itself = -1;
constexpr Duration token_margin = 5min;
/// GitHub can refuse a new token for this long, so a refusal then says nothing about it.
constexpr Duration token_infancy = 6s;
/// A JWT is dated a minute back, which covers a smaller difference between the clocks.
constexpr Duration tolerated_clock_error = 30s;

std::string advise_on_refusal(const HttpReply& reply) {
  if (reply.status == 401) return "check GITHUB_TOKEN, or the App's id and key";
  const std::string needed = reply.header("x-accepted-github-permissions");
  return reply.status == 403 && !needed.empty() ? "the token needs " + shorten(needed, 100) : "";
}

RestApi github_api(const GitHubAccess& access) {
  return {.forge = ForgeKind::github,
          .url = access.api_url,
          .headers = {"Accept: application/vnd.github+json", "X-GitHub-Api-Version: 2022-11-28"},
          .token_header = "Authorization: Bearer ",
          .quota_headers = "x-ratelimit-",
          .advise = advise_on_refusal};
}

}  // namespace

Session::Session(GitHubAccount& account, std::stop_token stop)
    : account_(account), rest_(github_api(account.access()), account.clock(), stop), stop_(std::move(stop)) {}

RestReply Session::send(const Repository& repository, const HttpCall& call) {
  std::int64_t installation = installation_of(repository);
  std::string token;
  try {
    token = token_of(installation);
  } catch (const RestError& error) {
    // The App may have been installed anew, under another id.
    if (!error.is_gone() || repository.name.empty()) throw;
    installation = look_up_installation(repository);
    token = token_of(installation);
  }

  const Clock& clock = account_.clock();
  if (call.method != "GET") {
    account_.limiter_of(installation).await_turn_to_write(stop_);
    if (before_write) before_write();
  }
  try {
    return send_within_limits(installation, call, token);
  } catch (const RestError& error) {
    if (error.status() != 401 || !access().is_app()) throw;
    account_.with_state([&](GitHubAccount::State& state) {
      GitHubAccount::Installation& known = state.installations[installation];
      if (known.token == token && clock() > known.minted_at + token_infancy) known.token.clear();
    });
    const std::string renewed = token_of(installation);
    if (renewed == token) throw;
    return send_within_limits(installation, call, renewed);
  }
}

RestReply Session::send_as_app(const HttpCall& call) {
  const auto send_with = [&](Duration lead) {
    return send_within_limits(the_app_itself, call, account_.jwt(account_.clock()() + lead));
  };
  const Duration lead =
      account_.with_state([](const GitHubAccount::State& state) { return state.clock_lead; });
  try {
    return send_with(lead);
  } catch (const RestError& error) {
    if (error.status() != 401 || std::chrono::abs(rest_.clock_lead() - lead) < tolerated_clock_error) throw;
    account_.with_state([&](GitHubAccount::State& state) { state.clock_lead = rest_.clock_lead(); });
    return send_with(rest_.clock_lead());
  }
}

std::int64_t Session::installation_of(const Repository& repository) {
  if (!access().is_app()) return 0;
  const std::int64_t known = account_.with_state(
      [&](GitHubAccount::State& state) { return state.installation_by_repository[repository.name]; });
  // Ids grow, so the greater is the later installation.
  if (known != 0 && (!repository.installation_id || known > *repository.installation_id)) return known;
  return repository.installation_id ? *repository.installation_id : look_up_installation(repository);
}

std::int64_t Session::look_up_installation(const Repository& repository) {
  try {
    const std::int64_t id =
        read_reply(send_as_app({.url = fmt::format("/repos/{}/installation", repository.name)}),
                   [](const Json& object) { return required_integer(object, "id"); });
    account_.with_state(
        [&](GitHubAccount::State& state) { state.installation_by_repository[repository.name] = id; });
    return id;
  } catch (const RestError& error) {
    if (!error.is_gone()) throw;
    throw RestError("the App is not installed on " + repository.name, 403);
  }
}

std::string Session::token_of(std::int64_t installation) {
  if (!access().is_app()) return access().token;
  const Time now = account_.clock()();
  const GitHubAccount::Installation known =
      account_.with_state([&](GitHubAccount::State& state) { return state.installations[installation]; });
  if (!known.token.empty() && now < known.expires_at) return known.token;

  const RestReply reply = send_as_app(
      {.method = "POST", .url = fmt::format("/app/installations/{}/access_tokens", installation)});
  const auto minted = read_reply(reply, [](const Json& object) {
    return std::pair(text_at(object, "token"), time_at(object, "expires_at"));
  });
  const Duration life = minted.second ? *minted.second - rest_.clock_lead() - now : 1h;
  account_.with_state([&](GitHubAccount::State& state) {
    GitHubAccount::Installation& stored = state.installations[installation];
    stored.token = minted.first;
    stored.minted_at = now;
    stored.expires_at = now + std::max(life - token_margin, life / 2);
  });
  return minted.first;
}

RestReply Session::send_within_limits(std::int64_t installation, const HttpCall& call,
                                      const std::string& token) {
  return account_.limiter_of(installation).send(rest_, call, token);
}

}  // namespace redherring
