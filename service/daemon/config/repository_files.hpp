#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "catalog/catalog.hpp"
#include "forge/forge.hpp"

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

/// Fetches and checks them; `base` is the catalog that the signatures add to. `cache` is left with
/// the present files. Throws ForgeError only where another try may succeed.
RepositoryFiles fetch_repository_files(Forge& forge, const Repository& repository, const Catalog& base,
                                       FileCache& cache);

}  // namespace redherring
