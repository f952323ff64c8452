/// A mirror is a GitLab project that tests a GitHub repository's commits, and whose jobs join that
/// repository's history.
///
/// Two forges can give out the same id, so a mirror's runs and jobs get other ones there. A run's is
/// negative, holds the mirror's id in the database, and keeps the order of that mirror's runs. Everything
/// that is keyed by a run thus needs to know nothing of mirrors. These ids are stored.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace redherring {

/// An entry of the setting `mirrors`.
struct Mirror {
  std::string project;           ///< Its path on GitLab.
  std::string repository;        ///< "owner/name" on GitHub.
  bool has_public_logs = false;  ///< Its logs may be quoted in public, even if the project is private.
};

inline constexpr std::int64_t runs_per_mirror = 10'000'000'000'000;
inline constexpr std::string_view mirrored_job_prefix = "gitlab:";

constexpr std::int64_t mirrored_run_id(std::int64_t mirror_id, std::int64_t own_id) {
  return own_id - mirror_id * runs_per_mirror;
}

/// The database's id of the mirror on which a run took place. Empty for a repository's own run.
constexpr std::optional<std::int64_t> mirror_of_run(std::optional<std::int64_t> run_id) {
  if (!run_id || *run_id >= 0) return std::nullopt;
  return (-*run_id - 1) / runs_per_mirror + 1;
}

/// The id that a run has on its own forge.
constexpr std::int64_t own_run_id(std::int64_t run_id) {
  return run_id + mirror_of_run(run_id).value_or(0) * runs_per_mirror;
}

}  // namespace redherring
