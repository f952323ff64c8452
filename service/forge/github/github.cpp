#include "forge/github/github.hpp"

#include "forge/github/app.hpp"
#include "forge/github/replies.hpp"
#include "forge/github/webhook.hpp"

namespace redherring {

std::shared_ptr<Forge> GitHubAccount::connect(const std::stop_token& stop) {
  return std::make_shared<GitHub>(*this, stop);
}

std::vector<Quota> GitHubAccount::quotas() {
  const std::scoped_lock lock(mutex_);
  std::vector<Quota> all;
  all.reserve(limiters_.size());
  for (auto& [id, limiter] : limiters_) all.push_back(limiter.quota());
  return all;
}

RateLimiter& GitHubAccount::limiter_of(std::int64_t installation) {
  const char* other = installation == 0 ? "token" : "app";
  const std::scoped_lock lock(mutex_);
  return limiters_
      .try_emplace(installation, ForgeKind::github, installation > 0 ? std::to_string(installation) : other,
                   access_.write_interval, clock_)
      .first->second;
}

std::string GitHub::name() const {
  return "GitHub";
}

std::optional<Delivery> GitHub::parse_delivery(std::string_view event, std::string_view payload) const {
  return parse_github_delivery(event, payload);
}

void GitHub::guard_writes(std::function<void()> check) {
  session_.before_write = std::move(check);
}

void GitHub::require_turn_to_write(const Repository& repository) {
  session_.limiter_of(repository).require_turn_to_write();
}

void GitHub::reserve_half_of_quota(const Repository& repository) {
  session_.limiter_of(repository).reserve_half_of_quota();
}

void GitHub::require_spare_quota(const Repository& repository) {
  session_.limiter_of(repository).require_spare_quota();
}

Quota GitHub::quota_of(const Repository& repository) {
  return session_.limiter_of(repository).quota();
}

std::int64_t GitHub::requests_charged() const {
  return session_.requests_charged();
}

bool GitHub::is_self(const Author& author) {
  // A workflow's token has no user, so any bot passes for it.
  const std::string own = own_login(session_);
  return own.empty() ? author.is_bot : author.login == own;
}

bool GitHub::may_write(const Repository& repository, const std::string& login) {
  const std::string url = "/repos/" + repository.name + "/collaborators/" + url_encode(login) + "/permission";
  return unless_gone([&] {
    return read_reply(session_.send(repository, {.url = url}), [](const Json& object) {
      const std::string permission = text_at(object, "permission");
      return permission == "admin" || permission == "write";
    });
  });
}

void GitHub::find_installed(const OwnerFilter& is_wanted, const RepositorySink& sink) {
  if (!session_.access().is_app()) return;
  std::exception_ptr trouble;
  for (const AppInstallation& installation : list_installations(session_)) {
    if (installation.is_suspended || !is_wanted(installation.owner)) continue;
    try {
      sink(list_repositories(session_, installation));
    } catch (const ForgeError&) {
      trouble = std::current_exception();
    }
  }
  if (trouble) std::rethrow_exception(trouble);
}

}  // namespace redherring
