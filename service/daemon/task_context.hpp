#pragma once

#include "daemon/queue/changes.hpp"
#include "daemon/services.hpp"
#include "forge/forge.hpp"

namespace redherring {

class Forges;

/// What work on one repository has at hand.
struct TaskContext {
  const Services& services;
  Forge& forge;
  Repository repository;
  Forges* forges = nullptr;  ///< Without them, the repository's mirrors are out of reach.

  /// Where a run of the repository took place: on its forge, or on a mirror. Throws ForgeError.
  [[nodiscard]] JobSource& source_of(std::optional<std::int64_t> run_id) const;

  template <typename Work>
  auto read(Work work) const {
    return services.database.read(work);
  }

  template <typename Work>
  auto write(Work work) const {
    return services.database.write(work);
  }

  /// In the transaction that stores the change.
  void note(Connection& db, const Change& change) const { note_change(db, repository, change, now()); }

  [[nodiscard]] Time now() const { return services.clock(); }
  [[nodiscard]] bool is_dry_run() const { return static_cast<bool>(services.print_dry_run); }

  /// As it was last fetched.
  [[nodiscard]] RepositoryConfig stored_config() const { return services.configs.config_of(repository); }
  /// Fetched again, unless that was done within `age`.
  [[nodiscard]] RepositoryConfig fresh_config(Duration age = std::chrono::minutes(1)) const {
    return services.configs.refresh(forge, repository, now() - age);
  }
  /// The same, for whatever decides on a write. Throws ForgeError while the settings are not known.
  [[nodiscard]] RepositoryConfig config_for_writing(Duration age = std::chrono::minutes(1)) const {
    RepositoryConfig config = fresh_config(age);
    config.require_known_settings();
    return config;
  }
};

}  // namespace redherring
