#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "config/repository_settings.hpp"
#include "daemon/config/repository_files.hpp"
#include "match/matcher.hpp"
#include "store/engine/database.hpp"

namespace redherring {

/// What is in force for one repository.
struct RepositoryConfig {
  RepositorySettings settings;
  std::shared_ptr<const Matcher> matcher;
  std::string error;  ///< The mistake that keeps its present files from applying, if any.

  /// Throws ForgeError while it is not known what the repository allows. That parks the task, which
  /// `ConfigCache::refresh` revives once it is known.
  void require_known_settings() const;

  /// Muting a signature mutes the others for its fault too.
  [[nodiscard]] bool mutes(const Failure& failure) const;
};

/// Every repository's last good settings and signatures. Safe to share between threads.
///
/// The defaults allow comments, so they apply only where the forge has said that there is no file. Until
/// then, and while a file with a mistake seems to turn something off, all writes are withheld.
class ConfigCache {
 public:
  ConfigCache(Database& database, Catalog shared, Clock clock)
      : database_(database),
        shared_(std::make_shared<Matcher>(std::move(shared))),
        clock_(std::move(clock)) {}

  /// For repositories without signatures of their own.
  [[nodiscard]] const Matcher& shared_matcher() const { return *shared_; }

  /// As stored, without asking the forge.
  RepositoryConfig config_of(const Repository& repository);
  RepositorySettings settings_of(const Repository& repository);

  std::vector<Repository> with_withheld_writes();

  /// Asks the forge first, unless that was done since `not_before`. Throws ForgeError.
  RepositoryConfig refresh(Forge& forge, const Repository& repository, Time not_before);

 private:
  struct Fetched {
    std::optional<Time> at;
    FileCache cache;
  };

  void store(const Repository& repository, const RepositoryFiles& files);
  std::shared_ptr<const Matcher> matcher_with(const std::vector<TextFile>& files);

  Database& database_;
  std::shared_ptr<const Matcher> shared_;
  Clock clock_;
  std::mutex mutex_;
  std::map<std::int64_t, Fetched> fetched_;
  std::map<std::string, std::shared_ptr<const Matcher>> matchers_;  ///< By a hash of their files.
};

}  // namespace redherring
