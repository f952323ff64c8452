#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "forge/forge.hpp"
#include "util/text_file.hpp"

namespace redherring {

/// What a repository's default branch holds for redherring. The two parts are judged apart, and
/// one that has a mistake is empty.
struct RepositoryFiles {
  std::optional<std::vector<TextFile>> settings;  ///< One file, or none.
  std::optional<std::vector<TextFile>> signatures;
  std::string error;
  std::string rejected_settings;  ///< The text of a settings file that has a mistake.
};

/// Signature files that were fetched before, by the hash that the forge gives them.
using FileCache = std::map<std::string, std::string>;

/// Throws FileError for a mistake in these signature files.
using CheckSignatures = std::function<void(const std::vector<TextFile>&)>;

/// Fetches and checks them. `cache` is left with the present files. Throws ForgeError only where another try
/// may succeed.
RepositoryFiles fetch_repository_files(Forge& forge, const Repository& repository,
                                       const CheckSignatures& check, FileCache& cache);

}  // namespace redherring
