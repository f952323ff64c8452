#pragma once

#include <functional>
#include <map>
#include <set>
#include <thread>

#include "config/settings.hpp"
#include "daemon/polling/poll_runs.hpp"

namespace redherring {

/// Clears the errors of repositories that are neither watched nor send deliveries, since nothing else would.
void forget_errors_of_unpolled(const Services& services);

/// A thread that, for as long as this lives, polls one forge's watched repositories, and now and then
/// searches the others for jobs whose deliveries were missed. Among replicas, one at a time does.
class Poller {
 public:
  /// `wake` is called when tasks may have been queued.
  Poller(const Services& services, const ForgeAccounts& accounts, ForgeKind forge,
         std::function<void()> wake);

 private:
  /// When something is next due, and how long it has been failing.
  struct Turn {
    Time due;
    std::int64_t failures = 0;
  };

  struct Target {
    RunPoller runs;
    Turn turn;
    Time next_full_poll;
    Time next_webhook_check;
    std::optional<Time> described_at;
    std::string feed_version;
  };

  void work(const std::stop_token& stop, const ForgeAccounts& accounts);
  /// Runs `action` if it is due, and sets the next time. Returns the reason where it failed.
  std::optional<std::string> take_turn(Turn& turn, Duration interval, const std::string& subject,
                                       const std::function<void()>& action);
  void resolve_watched(Forges& forges);
  void discover_installed(Forge& forge);
  void poll(Forges& forges, std::int64_t repository_id, bool is_watched);
  /// So that work that was withheld need not wait for the next failure.
  void reread_unknown_settings(Forge& forge);
  void poll_issues(Forge& forge, const Repository& repository, Target& target);
  void check_webhook(Forge& forge, const Repository& repository, Target& target);

  const Services& services_;
  const Settings& settings_;
  ForgeKind forge_;
  std::function<void()> wake_;
  std::map<std::string, Turn> unresolved_;
  std::set<std::int64_t> watched_;
  std::map<std::int64_t, Target> targets_;
  Turn settings_check_;
  Turn discovery_;
  Time next_listing_;
  Time started_at_ = services_.clock();
  std::stop_token stop_;
  std::jthread thread_;
};

}  // namespace redherring
