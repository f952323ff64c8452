#include "daemon/config/config_cache.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "config/file_error.hpp"
#include "read/bytes/clean.hpp"
#include "store/queue/queue.hpp"
#include "store/tables/repositories.hpp"
#include "util/digest.hpp"

namespace redherring {
namespace {

constexpr std::size_t max_matchers = 32;
/// Ends the stored error, and so that of each task that was parked for it.
constexpr std::string_view withheld_phrase =
    "; nothing is written to the repository until its settings can be read";

/// Empty where good settings were never read. A repository that has no file gets an empty one.
std::optional<TextFile> last_good_settings(Connection& db, const Repository& repository) {
  const std::vector<TextFile> files = load_repository_files(db, repository, repository_settings_path);
  return files.empty() ? std::nullopt : std::optional(files.front());
}

void note_settings_error(Connection& db, const Repository& repository, const std::string& error) {
  if (error == repository_status(db, repository).settings_error) return;
  set_settings_error(db, repository, error);
  if (error.empty()) return;
  spdlog::warn("{}: {}{}", repository.name, error,
               error.ends_with(withheld_phrase) ? "" : "; the last good settings stay in force");
}

}  // namespace

void RepositoryConfig::require_known_settings() const {
  if (error.ends_with(withheld_phrase)) throw ForgeError(error, ForgeError::Kind::refused);
}

bool RepositoryConfig::mutes(const Failure& failure) const {
  const std::string id = failure.cause.value_or(Cause{}).signature;
  const Signature* signature = matcher->catalog().find(id);
  return std::ranges::any_of(settings.mute, [&](const std::string& name) {
    const Signature* muted = matcher->catalog().find(name);
    return name == id || (signature != nullptr && muted != nullptr && muted->fault == signature->fault);
  });
}

RepositorySettings ConfigCache::settings_of(const Repository& repository) {
  const std::vector<TextFile> files = database_.read(
      [&](Connection& db) { return load_repository_files(db, repository, repository_settings_path); });
  return files.empty() ? RepositorySettings{}
                       : possible_on(repository.forge, parse_repository_settings(files.front()));
}

RepositoryConfig ConfigCache::config_of(const Repository& repository) {
  RepositoryConfig config{.settings = settings_of(repository), .matcher = shared_};
  std::vector<TextFile> signatures;
  database_.read([&](Connection& db) {
    signatures = load_repository_files(db, repository, repository_signatures_path);
    config.error = repository_status(db, repository).settings_error;
  });
  try {
    if (!signatures.empty()) config.matcher = matcher_with(signatures);
  } catch (const FileError& error) {
    // They were good with the shared catalog of that day.
    if (!config.error.ends_with(withheld_phrase)) config.error = error.what();
  }
  return config;
}

std::vector<Repository> ConfigCache::with_withheld_writes() {
  return database_.read([](Connection& db) {
    std::vector<Repository> repositories;
    for (const RepositoryStatus& status : repository_statuses(db)) {
      if (!status.settings_error.ends_with(withheld_phrase)) continue;
      if (const auto found = find_repository(db, status.name)) repositories.push_back(*found);
    }
    return repositories;
  });
}

void ConfigCache::store(const Repository& repository, const RepositoryFiles& files) {
  database_.write([&](Connection& db) {
    bool is_known = true;
    if (files.settings) {
      const std::vector<TextFile> defaults{{std::string(repository_settings_path), ""}};
      replace_repository_files(db, repository, repository_settings_path,
                               files.settings->empty() ? defaults : *files.settings);
    } else {
      const std::optional<TextFile> good = last_good_settings(db, repository);
      // A file that cannot be fetched may still be the one that turned something off.
      const bool was_withheld = repository_status(db, repository).settings_error.ends_with(withheld_phrase);
      is_known = good && (files.rejected_settings.empty()
                              ? !was_withheld
                              : !seems_to_turn_off_more(files.rejected_settings, good->text));
    }
    if (files.signatures)
      replace_repository_files(db, repository, repository_signatures_path, *files.signatures);
    note_settings_error(db, repository, files.error + std::string(is_known ? "" : withheld_phrase));
    if (is_known) retry_tasks_parked_for(db, fmt::format("{}/", repository.id), withheld_phrase, clock_());
  });
}

RepositoryConfig ConfigCache::refresh(Forge& forge, const Repository& repository, Time not_before) {
  std::unique_lock lock(mutex_);
  Fetched fetched = fetched_[repository.id];
  lock.unlock();
  if (fetched.at > not_before) return config_of(repository);

  fetched.at = clock_();
  try {
    const auto compile = [this](const std::vector<TextFile>& signatures) { matcher_with(signatures); };
    store(repository, fetch_repository_files(forge, repository, compile, fetched.cache));
  } catch (const ForgeError& error) {
    const auto has_good = [&](Connection& db) { return last_good_settings(db, repository).has_value(); };
    // A rate limit is reported elsewhere.
    if (!error.wait() && !database_.read(has_good)) store(repository, {.error = clean(error.what())});
    throw;
  }
  lock.lock();
  fetched_[repository.id] = std::move(fetched);
  lock.unlock();
  return config_of(repository);
}

std::shared_ptr<const Matcher> ConfigCache::matcher_with(const std::vector<TextFile>& files) {
  std::string key;
  for (const TextFile& file : files) key += sha256(file.text);
  if (const std::scoped_lock lock(mutex_); matchers_.contains(key)) return matchers_[key];

  auto matcher = std::make_shared<const Matcher>(shared_->catalog().with(files));
  const std::scoped_lock lock(mutex_);
  if (matchers_.size() >= max_matchers) matchers_.erase(matchers_.begin());
  return matchers_[key] = std::move(matcher);
}

}  // namespace redherring
