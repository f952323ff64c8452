#include "daemon/config/config_cache.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "config/file_error.hpp"
#include "store/tables/repositories.hpp"
#include "util/digest.hpp"

namespace redherring {
namespace {

constexpr std::size_t max_matchers = 32;

}  // namespace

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
    config.error = error.what();
  }
  return config;
}

RepositoryConfig ConfigCache::refresh(Forge& forge, const Repository& repository, Time not_before) {
  std::unique_lock lock(mutex_);
  Fetched fetched = fetched_[repository.id];
  lock.unlock();
  if (fetched.at > not_before) return config_of(repository);

  fetched.at = clock_();
  const RepositoryFiles files = fetch_repository_files(forge, repository, shared_->catalog(), fetched.cache);
  database_.write([&](Connection& db) {
    if (!files.error.empty() && files.error != repository_status(db, repository).settings_error) {
      spdlog::warn("{}: {}; the last good settings stay in force", repository.name, files.error);
    }
    if (files.settings) replace_repository_files(db, repository, repository_settings_path, *files.settings);
    if (files.signatures)
      replace_repository_files(db, repository, repository_signatures_path, *files.signatures);
    set_settings_error(db, repository, files.error);
  });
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
