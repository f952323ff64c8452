/// Repositories, their names, and the last good settings and signatures of each.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/job.hpp"
#include "store/engine/connection.hpp"
#include "util/text_file.hpp"

namespace redherring {

/// Finds or creates a repository by its forge's id or, without one, by its name in any case. A known
/// id under a new name is a rename, unless a later description is stored. Returns it as stored.
Repository save_repository(Connection& db, const Repository& repository);

/// Throws StoreError where there is none.
Repository load_repository(Connection& db, std::int64_t id);
std::optional<Repository> find_repository(Connection& db, const std::string& name);

std::vector<Repository> all_repositories(Connection& db);

/// Notes that its deliveries should arrive from `time` on, unless an earlier time is known.
void note_heard_since(Connection& db, const Repository& repository, Time time);
void set_repository_active(Connection& db, std::int64_t github_id, bool is_active);
void set_installation_active(Connection& db, std::int64_t installation_id, bool is_active);
/// The active ones from which deliveries should arrive.
std::vector<Repository> heard_repositories(Connection& db);

/// The files whose paths start with `prefix`, sorted.
std::vector<TextFile> load_repository_files(Connection& db, const Repository& repository,
                                            std::string_view prefix);
/// Those that have such a file.
std::vector<Repository> repositories_with_files(Connection& db, std::string_view prefix);
void replace_repository_files(Connection& db, const Repository& repository, std::string_view prefix,
                              const std::vector<TextFile>& files);

struct RepositoryStatus {
  std::string name;
  std::optional<Time> heard_since;
  std::optional<Time> polled_at;
  std::string poll_error;
  std::string settings_error;
  std::string webhook_error;
};

RepositoryStatus repository_status(Connection& db, const Repository& repository);
/// Up to 100 that are on a forge or watched, those with an error first.
std::vector<RepositoryStatus> repository_statuses(Connection& db);
void set_settings_error(Connection& db, const Repository& repository, const std::string& error);
void set_webhook_error(Connection& db, const Repository& repository, const std::string& error);

/// `polled_at` is empty to leave it as it is.
void set_poll_result(Connection& db, const Repository& repository, std::optional<Time> polled_at,
                     const std::string& error);

}  // namespace redherring
