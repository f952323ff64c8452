#pragma once

#include <stdexcept>
#include <string>

#include "util/time.hpp"

namespace redherring {

/// Where GitLab is, and with what to sign in. An empty token is one that is not set.
struct GitLabAccess {
  std::string url = "https://gitlab.com";  ///< Of its pages, without a closing slash. It may have a path.
  std::string token;
  Duration write_interval = std::chrono::seconds(1);
  /// In a variable. Other tools use the same ones, so it stops only what needs GitLab.
  std::string mistake;

  [[nodiscard]] bool has_credentials() const { return !token.empty() && mistake.empty(); }
  void require_no_mistake() const {
    if (!mistake.empty()) throw std::runtime_error(mistake);
  }
};

}  // namespace redherring
