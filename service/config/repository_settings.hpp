#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/forge_kind.hpp"
#include "util/text_file.hpp"

namespace redherring {

/// Where they are on GitHub. Those from another forge's folder are stored under these names too.
inline constexpr std::string_view repository_settings_path = ".github/redherring.yml";
inline constexpr std::string_view repository_signatures_path = ".github/redherring/signatures";

/// Where to look for one of those two on a forge, in order: in its own folder, and then in GitHub's.
std::vector<std::string> places_of(std::string_view path, ForgeKind forge);

struct RepositorySettings {
  std::vector<std::string> workflows{"*"};
  bool comment = true;
  std::vector<std::string> mute;
  bool answer_duplicates = false;
  bool track = false;
  int track_after_hits = 2;
  bool rerun = false;
  int rerun_daily_budget = 10;
  std::optional<int> rerun_pull_request_budget;  ///< Where it is empty, it follows from the daily one.
  std::optional<int> rerun_fork_budget;          ///< Likewise.
  bool rerun_flaky_tests = false;
  bool fix_pull_requests = false;
  bool commands = false;
  std::vector<std::string> flaky_tests;  ///< Those that `redherring run` may try again.

  [[nodiscard]] bool watches_all() const { return workflows == std::vector<std::string>{"*"}; }
  /// `path` is a run's, such as ".github/workflows/ci.yml". One that is not known is watched.
  [[nodiscard]] bool watches(const std::string& path) const;
};

/// Throws FileError.
RepositorySettings parse_repository_settings(const TextFile& file);

/// Whether a file that has a mistake sets a key to false that `good` does not. It is read as plain text, so
/// that neither a misspelled key nor broken YAML hides the wish.
bool seems_to_turn_off_more(std::string_view rejected, std::string_view good);

/// With everything turned off that the forge lacks.
RepositorySettings possible_on(ForgeKind forge, RepositorySettings settings);

}  // namespace redherring
