/// The settings of the daemon and of the commands that share its database: docs/reference/settings.md.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "model/github_access.hpp"
#include "model/gitlab_access.hpp"
#include "model/job.hpp"
#include "model/mirror.hpp"

namespace redherring {

/// An empty one was not given.
struct Flags {
  std::string config;
  std::string listen;
  std::string database;
  std::vector<std::string> watch;
  std::vector<std::string> signatures;
  bool dry_run = false;
  std::string passing_logs;
};

struct Address {
  std::string host = "127.0.0.1";
  std::uint16_t port = 8080;
};

enum class LogFormat { text, json };

/// Longer than GitHub works on a request, and short enough for a takeover within 30 seconds.
inline constexpr Duration default_lease = std::chrono::seconds(20);

/// The part of each hour's quota that the logs of passing jobs may cost.
struct QuotaShare {
  int percent = 25;

  [[nodiscard]] bool is_none() const { return percent == 0; }
  [[nodiscard]] bool is_all() const { return percent == 100; }
  /// As a setting gives it.
  [[nodiscard]] std::string text() const;
};

/// An empty secret is one that is not set.
struct Settings {
  std::filesystem::path config_file;  ///< Empty where none was read.
  Address listen;
  std::string database;  ///< An absolute path, or a PostgreSQL address, which may hold a password.
  std::vector<std::string> watch;
  std::vector<std::string> owners;
  std::vector<std::string> signatures;
  bool dry_run = false;
  Duration poll_interval = std::chrono::seconds(10);
  Duration reconcile_interval = std::chrono::minutes(15);
  Duration lease = default_lease;
  LogFormat log_format = LogFormat::text;
  int workers = 4;  ///< They mostly wait for a forge, which asks for few requests at a time.
  int max_queue = 100'000;
  int keep_logs_days = 90;
  QuotaShare passing_logs;
  GitHubAccess github;
  std::string webhook_secret;
  GitLabAccess gitlab;
  std::string gitlab_secret;
  std::vector<Mirror> mirrors;
  std::string api_token;

  [[nodiscard]] bool allows_owner(std::string_view owner) const;
  /// Whether its owner is allowed, or it is a mirror.
  [[nodiscard]] bool serves(const Repository& repository) const;
  /// Null unless it is a mirror.
  [[nodiscard]] const Mirror* find_mirror(const Repository& repository) const;
  /// The secret of that forge's webhooks.
  [[nodiscard]] const std::string& secret_of(ForgeKind forge) const {
    return forge == ForgeKind::github ? webhook_secret : gitlab_secret;
  }
  [[nodiscard]] bool takes_deliveries() const { return !webhook_secret.empty() || !gitlab_secret.empty(); }

  /// The forge and the name of what a user calls OWNER/REPO, or by the path or the address of a project on
  /// GitLab. OWNER/REPO is on GitHub, unless only GitLab has credentials. Throws std::runtime_error.
  [[nodiscard]] Repository locate(const std::string& text) const;
  /// Those of `watch`, and the mirrors that no webhook reports on, or whose repositories are watched.
  [[nodiscard]] std::vector<Repository> watched() const;
};

/// Gives a variable's value, or an empty string.
using Environment = std::function<std::string(const char* name)>;

// Each of these throws std::runtime_error with a message that names the flag, variable or line.

Settings read_settings(const Flags& flags, const Environment& environment);

/// What the environment alone says of each forge's address and token.
Settings read_token_access(const Environment& environment);

std::filesystem::path default_config_folder(const Environment& environment);

/// A text that has the shape of what `Settings::locate` takes, as it is.
std::string require_locatable(const std::string& text);

/// A path or a PostgreSQL address, as it is.
std::string parse_database(const std::string& text);

/// "HOST:PORT"
Address parse_address(const std::string& text);

}  // namespace redherring
