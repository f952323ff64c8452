/// Lets the commands that diagnose into a daemon's database use the signatures that `serve` was given.
#pragma once

#include "catalog/catalog.hpp"
#include "config/settings.hpp"
#include "store/engine/database.hpp"

namespace redherring {

/// Notes in the database which folders the daemon reads.
void note_daemon_signatures(Database& database, const Flags& flags, const Settings& settings);

/// What to do where the daemon's folders cannot be read, as on another machine.
enum class IfUnreadable {
  refuse,  ///< For a command that would undo what they found.
  warn,
};

/// The catalog with the folders that this command was given or, if none, with the daemon's. Says on standard
/// error where it takes the daemon's, or leaves one of them out. Throws std::runtime_error.
Catalog load_daemon_catalog(Database& database, const Settings& settings, IfUnreadable if_unreadable);

}  // namespace redherring
