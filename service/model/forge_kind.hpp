/// The forges that redherring knows, and what differs between them outside forge/.
#pragma once

#include <array>
#include <string_view>

#include "util/names.hpp"

namespace redherring {

enum class ForgeKind { github, gitlab };

template <>
struct Names<ForgeKind> {
  static constexpr std::array words{"github", "gitlab"};
};

struct ForgeTraits {
  std::string_view name;  ///< What messages call it.
  std::string_view url_variable;
  std::string_view folder;  ///< Where a repository keeps its files for the forge.
  bool has_tracker;         ///< Issues, commands and pull requests of redherring's own work there.
};

constexpr ForgeTraits traits_of(ForgeKind forge) {
  constexpr std::array all{ForgeTraits{"GitHub", "GITHUB_API_URL", ".github", true},
                           ForgeTraits{"GitLab", "GITLAB_URL", ".gitlab", false}};
  return all.at(static_cast<std::size_t>(forge));
}

}  // namespace redherring
