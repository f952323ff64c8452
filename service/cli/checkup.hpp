/// What `doctor` finds, and its checks of each forge.
#pragma once

#include <functional>
#include <set>

#include <fmt/core.h>

#include "catalog/catalog.hpp"
#include "cli/console.hpp"
#include "config/repository_settings.hpp"
#include "config/settings.hpp"
#include "forge/forge.hpp"
#include "read/bytes/clean.hpp"

namespace redherring {

/// Prints each finding as it is made.
class Checkup {
 public:
  static void ok(const std::string& text) { say("ok", text); }
  static void warn(const std::string& text) { say("warning", text); }
  void problem(const std::string& text) {
    say("problem", text);
    has_problem_ = true;
  }

  /// Whatever `check` throws is a problem, and `advice` follows it. Returns whether it ran through.
  bool attempt(const std::string& subject, const std::string& advice, const std::function<void()>& check) {
    try {
      check();
      return true;
    } catch (const std::runtime_error& error) {
      problem(fmt::format("{}: {}{}", subject, error.what(), advice.empty() ? "" : "; " + advice));
      return false;
    }
  }

  [[nodiscard]] bool has_problem() const { return has_problem_; }

 private:
  static void say(std::string_view level, const std::string& text) {
    print(fmt::format("{:8} {}\n", level, clean(text)));
  }

  bool has_problem_ = false;
};

struct CheckedRepository {
  Repository repository;
  RepositorySettings settings;  ///< The defaults, where its own cannot be read.
};

/// What it takes on any forge. Returns the repository, if it was found.
std::optional<CheckedRepository> check_repository(Checkup& checkup, Forge& forge, const Catalog& catalog,
                                                  const std::string& name);

/// The App or the token, and each repository. Throws std::runtime_error where the credentials are of no use.
void check_github(Checkup& checkup, Settings& settings, const Catalog& catalog,
                  const std::set<std::string>& names);

/// The token, and each project with its webhook. Throws std::runtime_error where the token is of no use.
void check_gitlab(Checkup& checkup, const Settings& settings, const Catalog& catalog,
                  const std::set<std::string>& projects);

}  // namespace redherring
