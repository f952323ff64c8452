#include "config/settings.hpp"

#include <algorithm>
#include <stdexcept>

#include <re2/re2.h>

#include "config/gitlab_address.hpp"
#include "config/yaml.hpp"
#include "model/database_location.hpp"
#include "model/job.hpp"
#include "util/file.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

namespace fs = std::filesystem;

/// Empty where neither the variable nor HOME gives one.
fs::path user_folder(const char* variable, const fs::path& below_home, const Environment& environment) {
  fs::path folder = environment(variable);
  if (!folder.is_absolute()) folder = environment("HOME") / below_home;
  return folder.is_absolute() ? folder / "redherring" : fs::path();
}

/// A token goes into a header, and one that was read from a file often ends with a line feed.
std::string parse_token(const std::string& text) {
  static const RE2 printable("[ -~]*");
  std::string token(trim(text));
  if (!RE2::FullMatch(token, printable)) throw std::runtime_error("it holds a character that no token has");
  return token;
}

std::string parse_api_url(const std::string& text) {
  static const RE2 api_url(R"((https?://[^\s?#@]*[^\s?#@/])/*)");
  std::string url;
  if (!RE2::FullMatch(trim(text), api_url, &url)) {
    throw std::runtime_error("expected an address such as https://github.example.org/api/v3");
  }
  return url;
}

LogFormat parse_log_format(const std::string& text) {
  if (text != "text" && text != "json") throw std::runtime_error("expected text or json");
  return text == "json" ? LogFormat::json : LogFormat::text;
}

QuotaShare parse_share(const std::string& text) {
  static const RE2 percentage(R"((100|\d\d?) ?%)");
  const std::string word = to_lower(trim(text));
  QuotaShare share{word == "all" ? 100 : 0};
  if (word != "all" && word != "none" && !RE2::FullMatch(word, percentage, &share.percent))
    throw std::runtime_error("expected none, all, or a whole percentage of the API's quota, such as 25%");
  return share;
}

/// `location`, if it is a relative path, as seen from `folder`.
std::string database_from(const fs::path& folder, const std::string& location) {
  return is_postgres(location) ? location : fs::absolute(folder / location).string();
}

std::string read_secret(const std::string& path) {
  std::string secret(trim(read_text_file(path).text));
  if (secret.empty()) throw std::runtime_error(path + " is empty");
  return secret;
}

/// Sets `target` from a flag or variable, unless that is empty.
template <typename T, typename Parse>
void override_with(T& target, const std::string& source, const std::string& text, Parse parse) {
  try {
    if (!text.empty()) target = parse(text);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(source + ": " + error.what());
  }
}

template <typename T, typename Parse>
void read_into(T& target, const YamlValue& value, Parse parse) {
  const std::string text = value.text();
  try {
    if (!text.empty()) target = parse(text);
  } catch (const std::runtime_error& error) {
    value.fail(error.what());
  }
}

Mirror read_mirror(const YamlValue& entry) {
  entry.expect_keys({"gitlab", "github", "public_logs"});
  Mirror mirror{.has_public_logs = entry["public_logs"].flag()};
  read_into(mirror.project, entry["gitlab"].required(), require_locatable);
  read_into(mirror.repository, entry["github"].required(), require_repository_name);
  return mirror;
}

void apply_file(Settings& settings, const YamlValue& file) {
  file.expect_keys({"listen",
                    "db",
                    "watch",
                    "owners",
                    "signatures",
                    "dry_run",
                    "poll_seconds",
                    "reconcile_seconds",
                    "write_interval_ms",
                    "github_api_url",
                    "github_token_file",
                    "app_id",
                    "app_key_file",
                    "webhook_secret_file",
                    "gitlab_url",
                    "gitlab_token_file",
                    "gitlab_secret_file",
                    "mirrors",
                    "api_token_file",
                    "workers",
                    "max_queue",
                    "keep_logs_days",
                    "lease_seconds",
                    "log_format",
                    "passing_logs"});
  const fs::path folder = settings.config_file.parent_path();
  const auto secret = [&](const std::string& path) { return read_secret(folder / path); };
  const auto token = [&](const std::string& path) { return parse_token(secret(path)); };
  const auto seconds = [&](const char* key, Duration fallback) {
    return std::chrono::seconds(file[key].number(static_cast<int>(fallback.count() / 1000), 1, 86'400));
  };

  read_into(settings.listen, file["listen"], parse_address);
  read_into(settings.database, file["db"],
            [&](const std::string& path) { return database_from(folder, parse_database(path)); });
  for (const YamlValue& item : file["watch"].items())
    read_into(settings.watch.emplace_back(), item.required(), require_locatable);
  settings.owners = file["owners"].texts();
  for (const std::string& path : file["signatures"].texts()) settings.signatures.push_back(folder / path);
  settings.dry_run = file["dry_run"].flag();
  settings.poll_interval = seconds("poll_seconds", settings.poll_interval);
  settings.reconcile_interval = seconds("reconcile_seconds", settings.reconcile_interval);
  settings.lease = seconds("lease_seconds", settings.lease);
  read_into(settings.log_format, file["log_format"], parse_log_format);
  settings.workers = file["workers"].number(settings.workers, 0, 16);
  settings.max_queue = file["max_queue"].number(settings.max_queue, 1, 100'000'000);
  settings.keep_logs_days = file["keep_logs_days"].number(settings.keep_logs_days, 1, 36'500);
  read_into(settings.passing_logs, file["passing_logs"], parse_share);
  GitHubAccess& github = settings.github;
  github.write_interval =
      Duration(file["write_interval_ms"].number(static_cast<int>(github.write_interval.count()), 0, 10'000));
  read_into(github.api_url, file["github_api_url"], parse_api_url);
  read_into(github.token, file["github_token_file"], token);
  github.app_id = file["app_id"].text();
  read_into(github.app_key, file["app_key_file"], secret);
  read_into(settings.webhook_secret, file["webhook_secret_file"], secret);
  settings.gitlab.write_interval = github.write_interval;
  read_into(settings.gitlab.url, file["gitlab_url"], parse_gitlab_url);
  read_into(settings.gitlab.token, file["gitlab_token_file"], token);
  read_into(settings.gitlab_secret, file["gitlab_secret_file"], secret);
  for (const YamlValue& entry : file["mirrors"].items()) settings.mirrors.push_back(read_mirror(entry));
  read_into(settings.api_token, file["api_token_file"], token);
}

void apply_token_variables(Settings& settings, const Environment& environment) {
  try {
    override_with(settings.gitlab.url, "GITLAB_URL", environment("GITLAB_URL"), parse_gitlab_url);
    override_with(settings.gitlab.token, "GITLAB_TOKEN", environment("GITLAB_TOKEN"), parse_token);
  } catch (const std::runtime_error& error) {
    settings.gitlab.mistake = error.what();
  }
  GitHubAccess& github = settings.github;
  override_with(github.api_url, "GITHUB_API_URL", environment("GITHUB_API_URL"), parse_api_url);
  for (const char* name : {"GH_TOKEN", "GITHUB_TOKEN"})
    override_with(github.token, name, environment(name), parse_token);
}

void apply_variables(Settings& settings, const Environment& environment) {
  const auto apply = [&](std::string& target, const char* name, auto parse) {
    override_with(target, name, environment(name), parse);
  };
  apply_token_variables(settings, environment);
  override_with(settings.log_format, "REDHERRING_LOG_FORMAT", environment("REDHERRING_LOG_FORMAT"),
                parse_log_format);
  apply(settings.github.app_id, "REDHERRING_APP_ID", parse_token);
  apply(settings.github.app_key, "REDHERRING_APP_KEY_FILE", read_secret);
  apply(settings.webhook_secret, "REDHERRING_WEBHOOK_SECRET", std::identity());
  apply(settings.gitlab_secret, "REDHERRING_GITLAB_SECRET", parse_token);
  apply(settings.api_token, "REDHERRING_API_TOKEN", parse_token);
  if (settings.github.app_id.empty() != settings.github.app_key.empty()) {
    throw std::runtime_error(
        "an App needs both REDHERRING_APP_ID and REDHERRING_APP_KEY_FILE (app_id and app_key_file)");
  }
}

void apply_flags(Settings& settings, const Flags& flags) {
  override_with(settings.listen, "--listen", flags.listen, parse_address);
  override_with(settings.database, "--db", flags.database, parse_database);
  if (!flags.watch.empty()) settings.watch.clear();
  for (const std::string& name : flags.watch)
    override_with(settings.watch.emplace_back(), "--watch", name, require_locatable);
  std::erase(settings.watch, "");
  if (!flags.signatures.empty()) settings.signatures = flags.signatures;
  settings.dry_run = settings.dry_run || flags.dry_run;
  override_with(settings.passing_logs, "--passing-logs", flags.passing_logs, parse_share);
}

/// Leaves each project as its path.
void check_mirrors(Settings& settings) {
  if (!settings.mirrors.empty() || !settings.gitlab_secret.empty()) settings.gitlab.require_no_mistake();
  for (Mirror& mirror : settings.mirrors) {
    override_with(mirror.project, "mirrors", std::string(mirror.project),
                  [&](const std::string& text) { return parse_project(text, settings.gitlab.url); });
    if (settings.find_mirror({.name = mirror.project, .forge = ForgeKind::gitlab}) != &mirror)
      throw std::runtime_error("mirrors: " + mirror.project +
                               " is listed twice, and can mirror only one repository");
  }
}

}  // namespace

std::string QuotaShare::text() const {
  if (is_none()) return "none";
  return is_all() ? "all" : std::to_string(percent) + '%';
}

bool Settings::allows_owner(std::string_view owner) const {
  return owners.empty() || std::ranges::count(owners, to_lower(owner), to_lower) > 0;
}

bool Settings::serves(const Repository& repository) const {
  return allows_owner(owner_of(repository.path())) || find_mirror(repository) != nullptr;
}

const Mirror* Settings::find_mirror(const Repository& repository) const {
  const auto found = std::ranges::find(mirrors, to_lower(repository.path()),
                                       [](const Mirror& mirror) { return to_lower(mirror.project); });
  return repository.forge == ForgeKind::gitlab && found != mirrors.end() ? &*found : nullptr;
}

Repository Settings::locate(const std::string& text) const {
  if (is_repository_name(require_locatable(text)) && (github.has_credentials() || !gitlab.has_credentials()))
    return {.name = text};
  gitlab.require_no_mistake();
  return {.name = parse_project(text, gitlab.url), .forge = ForgeKind::gitlab};
}

std::vector<Repository> Settings::watched() const {
  std::vector<Repository> all;
  const auto is_watched = [&](const Repository& repository) {
    return std::ranges::any_of(all, [&](const Repository& each) {
      return each.forge == repository.forge && to_lower(each.name) == to_lower(repository.name);
    });
  };
  for (const std::string& name : watch) all.push_back(locate(name));
  for (const Mirror& mirror : mirrors) {
    const Repository project{.name = mirror.project, .forge = ForgeKind::gitlab};
    if (!is_watched(project) && (gitlab_secret.empty() || is_watched({.name = mirror.repository})))
      all.push_back(project);
  }
  return all;
}

Settings read_settings(const Flags& flags, const Environment& environment) {
  Settings settings{.config_file = flags.config};
  if (const fs::path folder = user_folder("XDG_CONFIG_HOME", ".config", environment);
      flags.config.empty() && !folder.empty() && fs::exists(folder / "config.yml")) {
    settings.config_file = folder / "config.yml";
  }
  if (!settings.config_file.empty()) {
    const TextFile file = read_text_file(settings.config_file);
    for (const YamlValue& document : YamlValue::parse(file)) {
      if (!document.is_absent()) apply_file(settings, document);
    }
  }
  apply_variables(settings, environment);
  apply_flags(settings, flags);
  check_mirrors(settings);
  if (settings.database.empty()) {
    const fs::path folder = user_folder("XDG_DATA_HOME", ".local/share", environment);
    if (folder.empty()) throw std::runtime_error("HOME is not set, so name the database with --db");
    settings.database = folder / "redherring.db";
  }
  settings.database = database_from({}, settings.database);
  return settings;
}

Settings read_token_access(const Environment& environment) {
  Settings settings;
  apply_token_variables(settings, environment);
  return settings;
}

fs::path default_config_folder(const Environment& environment) {
  fs::path folder = user_folder("XDG_CONFIG_HOME", ".config", environment);
  if (folder.empty()) throw std::runtime_error("HOME is not set, so name a folder with --dir");
  return folder;
}

std::string require_locatable(const std::string& text) {
  const bool is_for_gitlab = contains(text, "://") || is_project_path(Repository{.name = text}.path());
  return is_for_gitlab ? text : require_repository_name(text);
}

std::string parse_database(const std::string& text) {
  if (contains(text, "://") && !is_postgres(text))
    throw std::runtime_error("give the path of a SQLite file, or an address that starts with postgresql://");
  return text;
}

Address parse_address(const std::string& text) {
  static const RE2 host_and_port(R"(\[?([^\[\]]+)\]?:(\d+))");
  Address address;
  if (!RE2::FullMatch(text, host_and_port, &address.host, &address.port)) {
    throw std::runtime_error("expected HOST:PORT, such as 127.0.0.1:8080, not \"" + text + '"');
  }
  return address;
}

}  // namespace redherring
