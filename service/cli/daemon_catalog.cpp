#include "cli/daemon_catalog.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/format.h>

#include "cli/console.hpp"
#include "cli/load_catalog.hpp"
#include "store/tables/daemon_signatures.hpp"

namespace redherring {
namespace {

/// Links stay as they are, since a deployment may point one at a new folder.
std::string full_path(const std::filesystem::path& path) {
  if (path.empty()) return "";
  return (std::filesystem::absolute(path) / "").lexically_normal().parent_path();
}

}  // namespace

void note_daemon_signatures(Database& database, const Flags& flags, const Settings& settings) {
  SignatureFolders present;
  for (const std::string& folder : settings.signatures) present.folders.push_back(full_path(folder));
  if (flags.signatures.empty() && !present.folders.empty())
    present.config_file = full_path(settings.config_file);
  if (database.read(load_daemon_signatures) != present)
    database.write([&](Connection& db) { save_daemon_signatures(db, present); });
}

Catalog load_daemon_catalog(Database& database, const Settings& settings, IfUnreadable if_unreadable) {
  const SignatureFolders daemon = database.read(load_daemon_signatures);
  // What the daemon's own file says now is what the daemon will read at its next start.
  const bool has_daemons_file =
      !daemon.config_file.empty() && daemon.config_file == full_path(settings.config_file);
  if (!settings.signatures.empty() || daemon.folders.empty() || has_daemons_file) {
    for (const std::string& folder : daemon.folders) {
      if (std::ranges::count(settings.signatures, folder, full_path) == 0)
        print_error(
            fmt::format("warning: the daemon reads the signatures in {}, and this command does not", folder));
    }
    return load_catalog(settings.signatures);
  }
  try {
    Catalog catalog = load_catalog(daemon.folders);
    print_error(fmt::format("using the daemon's signatures in {}", fmt::join(daemon.folders, ", ")));
    return catalog;
  } catch (const std::runtime_error& error) {
    const std::string reason = fmt::format(
        "the daemon's signatures cannot be read here: {}. Name a copy of them with --signatures, or an empty "
        "folder to go without them",
        error.what());
    if (if_unreadable == IfUnreadable::refuse)
      throw std::runtime_error("nothing was changed, since " + reason);
    print_error("warning: " + reason);
    return load_catalog({});
  }
}

}  // namespace redherring
