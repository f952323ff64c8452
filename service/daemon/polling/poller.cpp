#include "daemon/polling/poller.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "daemon/queue/leases.hpp"
#include "daemon/queue/retry.hpp"
#include "daemon/queue/tasks.hpp"
#include "daemon/recording/record.hpp"
#include "read/bytes/clean.hpp"
#include "store/tables/issues.hpp"
#include "store/tables/repositories.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

using namespace std::chrono_literals;

constexpr Duration tick = 250ms;

}  // namespace

void forget_errors_of_unpolled(const Services& services) {
  // A mistake here lasts only until the next poll, which notes its error again.
  std::set<std::string> polled;
  for (const Repository& named : services.settings.watched()) polled.insert(to_lower(named.name));
  for (const Repository& heard : services.database.read(heard_repositories)) {
    if (services.settings.serves(heard)) polled.insert(to_lower(heard.name));
  }
  const std::vector<Repository> withheld = services.configs.with_withheld_writes();
  for (const RepositoryStatus& status : services.database.read(repository_statuses)) {
    const bool has_error = !(status.poll_error + status.settings_error + status.webhook_error).empty();
    if (!has_error || polled.contains(to_lower(status.name))) continue;
    services.database.write([&](Connection& db) {
      const std::optional<Repository> repository = find_repository(db, status.name);
      if (!repository) return;
      set_poll_result(db, *repository, {}, "");
      set_webhook_error(db, *repository, "");
      // That one is what holds the writes back.
      if (std::ranges::count(withheld, repository->id, &Repository::id) == 0)
        set_settings_error(db, *repository, "");
    });
  }
}

Poller::Poller(const Services& services, const ForgeAccounts& accounts, ForgeKind forge,
               std::function<void()> wake)
    : services_(services), settings_(services.settings), forge_(forge), wake_(std::move(wake)) {
  for (const Repository& named : settings_.watched()) {
    if (named.forge == forge) unresolved_[named.name] = {};
  }
  // Replicas of an older release know GitHub's duty by this name.
  const std::string duty =
      forge == ForgeKind::github ? "polling" : "polling " + std::string(traits_of(forge).name);
  thread_ = std::jthread([this, accounts, duty](const std::stop_token& stop) {
    perform_duty(services_.database, duty, settings_.lease, stop,
                 [&](const std::stop_token& term) { work(term, accounts); });
  });
}

void Poller::work(const std::stop_token& stop, const ForgeAccounts& accounts) {
  stop_ = stop;
  // Deliveries may have been refused since the last turn at polling.
  next_listing_ = {};
  for (auto& [id, target] : targets_) target.turn = {};
  Forges forges(services_, accounts, stop);
  std::vector<Repository> heard;
  while (!stop.stop_requested()) {
    try {
      resolve_watched(forges);
      // A repository that is first heard of while the daemon runs has missed nothing yet.
      if (services_.clock() >= next_listing_) {
        heard = services_.database.read(heard_repositories);
        next_listing_ = services_.clock() + settings_.reconcile_interval;
      }
      take_turn(discovery_, 24h, "the App's installations", [&] { discover_installed(forges.of(forge_)); });
      take_turn(settings_check_, std::min<Duration>(settings_.reconcile_interval, 5min), "unknown settings",
                [&] { reread_unknown_settings(forges.of(forge_)); });
      for (const std::int64_t id : watched_) poll(forges, id, true);
      for (const Repository& repository : heard) {
        const bool is_allowed = repository.forge == forge_ && settings_.serves(repository);
        if (is_allowed && !watched_.contains(repository.id)) poll(forges, repository.id, false);
      }
    } catch (const StoreError& error) {
      report_store_error(error);
    }
    sleep_unless_stopped(stop, tick);
  }
}

std::optional<std::string> Poller::take_turn(Turn& turn, Duration interval, const std::string& subject,
                                             const std::function<void()>& action) {
  if (services_.clock() < turn.due || stop_.stop_requested()) return std::nullopt;
  try {
    action();
    turn = {services_.clock() + interval};
    return std::nullopt;
  } catch (const HeldBack& held) {
    turn.due = services_.clock() + held.wait().value_or(0s);
    return std::nullopt;
  } catch (const std::exception& error) {
    if (stop_.stop_requested()) return std::nullopt;
    const auto delay = retry_delay(++turn.failures, error);
    const Duration longest = std::max<Duration>(interval, 1min);
    turn.due = services_.clock() + std::min(delay.value_or(longest), longest);
    std::string reason = clean(error.what());
    if (turn.failures == 1) spdlog::warn("cannot read {}: {}", subject, reason);
    return reason;
  }
}

void Poller::resolve_watched(Forges& forges) {
  for (auto next = unresolved_.begin(); next != unresolved_.end();) {
    const std::string& name = next->first;
    bool is_resolved = false;
    const auto error = take_turn(next->second, settings_.poll_interval, name, [&] {
      watched_.insert(forges.look_up({.name = name, .forge = forge_}).id);
      is_resolved = true;
    });
    if (error)
      services_.database.write(
          [&](Connection& db) { set_poll_result(db, save_repository(db, {.name = name}), {}, *error); });
    next = is_resolved ? unresolved_.erase(next) : std::next(next);
  }
}

void Poller::discover_installed(Forge& forge) {
  forge.find_installed([&](std::string_view owner) { return settings_.allows_owner(owner); },
                       [&](const std::vector<Repository>& repositories) {
                         services_.database.write([&](Connection& db) {
                           for (const Repository& repository : repositories)
                             record_installed(db, repository, services_.clock());
                         });
                       });
}

void Poller::reread_unknown_settings(Forge& forge) {
  for (const Repository& repository : services_.configs.with_withheld_writes()) {
    if (repository.forge == forge_ && settings_.serves(repository))
      services_.configs.refresh(forge, repository, services_.clock());
  }
  wake_();
}

void Poller::poll_issues(Forge& forge, const Repository& repository, Target& target) {
  const std::string version = forge.tracker().get_feed_version(repository, target.feed_version);
  if (version == target.feed_version) return;
  services_.database.write([&](Connection& db) {
    start_listening(db, repository, started_at_);
    enqueue(db, index_issues_task(repository), services_.clock());
  });
  target.feed_version = version;
}

void Poller::check_webhook(Forge& forge, const Repository& repository, Target& target) {
  if (settings_.secret_of(forge_).empty() || services_.clock() < target.next_webhook_check) return;
  const std::string trouble = forge.find_webhook_trouble(repository);
  target.next_webhook_check = services_.clock() + settings_.reconcile_interval;
  if (trouble == services_.database.read([&](Connection& db) { return repository_status(db, repository); })
                     .webhook_error)
    return;
  if (!trouble.empty()) spdlog::warn("{}: {}", repository.name, trouble);
  services_.database.write([&](Connection& db) { set_webhook_error(db, repository, trouble); });
}

void Poller::poll(Forges& forges, std::int64_t repository_id, bool is_watched) {
  Target& target = targets_.try_emplace(repository_id, Target{RunPoller(services_)}).first->second;
  if (services_.clock() < target.turn.due) return;
  const Repository repository =
      services_.database.read([&](Connection& db) { return load_repository(db, repository_id); });
  const Duration interval = is_watched ? settings_.poll_interval : settings_.reconcile_interval;
  const auto error = take_turn(target.turn, interval, "the runs of " + repository.name, [&] {
    // No list of runs tells that the default branch has changed.
    if (is_watched && target.described_at && services_.clock() >= *target.described_at + 24h) {
      forges.look_up(repository);
      target.described_at.reset();
    }
    if (!target.described_at) target.described_at = services_.clock();
    const bool is_full = !is_watched || services_.clock() >= target.next_full_poll;
    target.runs.poll(forges, repository, is_full ? Depth::all : Depth::newest);
    const auto intervals = std::max<std::int64_t>(3, 2 * static_cast<std::int64_t>(target.runs.pages()));
    if (is_full) target.next_full_poll = services_.clock() + interval * intervals;
    // Elsewhere, deliveries and each failure keep the index current enough for links.
    const RepositorySettings own = services_.configs.settings_of(repository);
    if (traits_of(forge_).has_tracker && (is_watched || own.answer_duplicates || own.commands || own.track))
      poll_issues(forges.of(forge_), repository, target);
    check_webhook(forges.of(forge_), repository, target);
  });
  if (error) services_.database.write([&](Connection& db) { set_poll_result(db, repository, {}, *error); });
  wake_();
}

}  // namespace redherring
