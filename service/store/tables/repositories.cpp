#include "store/tables/repositories.hpp"

#include "util/text.hpp"

namespace redherring {
namespace {

std::vector<Repository> select_repositories(Connection& db, const std::string& condition,
                                            const Parameters& parameters) {
  return db.all(R"(SELECT id, coalesce(github_id, gitlab_id), name, is_private, described_at, installation_id,
                          default_branch, gitlab_id FROM repositories WHERE )" +
                    condition,
                parameters, [](Row& row) {
                  return Repository{
                      row.integer(),    row.maybe_integer(),
                      row.text(),       row.flag(),
                      row.maybe_time(), row.maybe_integer(),
                      row.text(),       row.maybe_integer() ? ForgeKind::gitlab : ForgeKind::github};
                });
}

/// "github_id"
std::string id_column(ForgeKind forge) {
  return std::string(name_of(forge)) + "_id";
}

/// Where both forges have a repository of one name, GitHub's goes by it, whichever was stored first.
std::string name_to_store(Connection& db, const Repository& repository) {
  const bool is_taken = repository.forge == ForgeKind::gitlab &&
                        db.integer("SELECT 1 FROM repositories WHERE name_key = $1 AND github_id IS NOT NULL",
                                   {to_lower(repository.path())}) != 0;
  return is_taken ? std::string(gitlab_name_prefix) + repository.path() : repository.path();
}

/// Takes a name from whichever other repository has it.
void free_name(Connection& db, const std::string& name_key, std::int64_t id, ForgeKind forge) {
  if (forge == ForgeKind::github &&
      db.integer("SELECT 1 FROM repositories WHERE name_key = $1 AND gitlab_id IS NOT NULL", {name_key}) !=
          0) {
    const std::string prefixed = std::string(gitlab_name_prefix) + name_key;
    free_name(db, prefixed, id, ForgeKind::gitlab);
    db.run("UPDATE repositories SET name_key = $2, name = $3 || name WHERE name_key = $1",
           {name_key, prefixed, gitlab_name_prefix});
  }
  db.run("UPDATE repositories SET name_key = NULL WHERE name_key = $1 AND id <> $2", {name_key, id});
}

std::vector<RepositoryStatus> select_statuses(Connection& db, const std::string& condition,
                                              const Parameters& parameters) {
  return db.all(
      "SELECT name, heard_since, polled_at, poll_error, settings_error, webhook_error FROM repositories "
      "WHERE " +
          condition,
      parameters, [](Row& row) {
        return RepositoryStatus{row.text(), row.maybe_time(), row.maybe_time(),
                                row.text(), row.text(),       row.text()};
      });
}

}  // namespace

Repository save_repository(Connection& db, const Repository& repository) {
  const std::string name = repository.forge_id ? name_to_store(db, repository) : repository.name;
  const std::string name_key = to_lower(name);
  // Namesakes on two forges are different owners, with different runners.
  const std::string owner_key = std::string(repository.forge == ForgeKind::gitlab ? gitlab_name_prefix : "") +
                                to_lower(owner_of(repository.path()));
  const std::string column = id_column(repository.forge);
  std::vector<Repository> known = select_repositories(db, column + " = $1", {repository.forge_id});
  if (known.empty()) {
    known =
        select_repositories(db, "name_key = $1 AND (coalesce(github_id, gitlab_id) IS NULL OR $2 IS NULL)",
                            {name_key, repository.forge_id});
  }
  std::int64_t id = known.empty() ? 0 : known.front().id;
  const std::optional<Time> known_at = id == 0 ? std::nullopt : known.front().described_at;
  // Without a later time, the name from before a rename can only come from a late delivery.
  const bool is_outdated =
      (repository.described_at && repository.described_at < known_at) ||
      (repository.described_at <= known_at &&
       db.integer("SELECT 1 FROM repositories WHERE id = $1 AND former_name_key = $2", {id, name_key}) != 0);
  if (id != 0 && (!repository.forge_id || is_outdated)) {
    // An upload may name the default branch, but not against the forge.
    Repository& stored = known.front();
    if (!repository.default_branch.empty() && (!stored.forge_id || stored.default_branch.empty())) {
      stored.default_branch = repository.default_branch;
      db.run("UPDATE repositories SET default_branch = $2 WHERE id = $1", {id, stored.default_branch});
    }
    return stored;
  }

  free_name(db, name_key, id, repository.forge);
  const Parameters values{repository.forge_id,
                          name,
                          name_key,
                          owner_key,
                          repository.is_private,
                          repository.described_at,
                          repository.installation_id,
                          repository.default_branch,
                          id};
  if (id == 0) {
    id = db.integer(
        "INSERT INTO repositories (" + column + R"(, name, name_key, owner_key, is_private, described_at,
                                                    installation_id, default_branch)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8) RETURNING id)",
        values);
  } else {
    db.run("UPDATE repositories SET " + column + R"( = $1,
                  former_name_key = CASE WHEN lower(name) = $3 THEN former_name_key ELSE lower(name) END,
                  name = $2, name_key = $3, owner_key = $4, is_private = $5,
                  described_at = coalesce($6, described_at), installation_id = coalesce($7, installation_id),
                  is_active = CASE WHEN installation_id <> $7 THEN 1 ELSE is_active END,
                  default_branch = CASE WHEN $8 = '' THEN default_branch ELSE $8 END
              WHERE id = $9)",
           values);
  }
  return load_repository(db, id);
}

Repository load_repository(Connection& db, std::int64_t id) {
  const std::vector<Repository> found = select_repositories(db, "id = $1", {id});
  if (found.empty()) throw StoreError("no repository has the id " + std::to_string(id));
  return found.front();
}

std::optional<Repository> find_repository(Connection& db, const std::string& name) {
  const std::vector<Repository> found = select_repositories(db, "name_key = $1", {to_lower(name)});
  return found.empty() ? std::nullopt : std::optional(found.front());
}

std::vector<Repository> all_repositories(Connection& db) {
  return select_repositories(db, "id > 0", {});
}

void note_heard_since(Connection& db, const Repository& repository, Time time) {
  db.run(
      "UPDATE repositories SET heard_since = $2 WHERE id = $1 AND (heard_since IS NULL OR heard_since > $2)",
      {repository.id, time});
}

void set_repository_active(Connection& db, std::int64_t github_id, bool is_active) {
  db.run("UPDATE repositories SET is_active = $2, poll_error = '' WHERE github_id = $1",
         {github_id, is_active});
}

void set_installation_active(Connection& db, std::int64_t installation_id, bool is_active) {
  db.run("UPDATE repositories SET is_active = $2, poll_error = '' WHERE installation_id = $1",
         {installation_id, is_active});
}

std::vector<Repository> heard_repositories(Connection& db) {
  return select_repositories(db, "heard_since IS NOT NULL AND is_active = 1 ORDER BY id", {});
}

std::vector<TextFile> load_repository_files(Connection& db, const Repository& repository,
                                            std::string_view prefix) {
  return db.all(R"(SELECT path, content FROM repository_files
                   WHERE repository_id = $1 AND substr(path, 1, length($2)) = $2 ORDER BY path)",
                {repository.id, prefix}, [](Row& row) {
                  return TextFile{row.text(), row.text()};
                });
}

std::vector<Repository> repositories_with_files(Connection& db, std::string_view prefix) {
  std::vector<Repository> repositories;
  for (const std::int64_t id : db.all(R"(SELECT DISTINCT repository_id FROM repository_files
                                         WHERE substr(path, 1, length($1)) = $1 ORDER BY repository_id)",
                                      {prefix}, &Row::integer))
    repositories.push_back(load_repository(db, id));
  return repositories;
}

void replace_repository_files(Connection& db, const Repository& repository, std::string_view prefix,
                              const std::vector<TextFile>& files) {
  db.run("DELETE FROM repository_files WHERE repository_id = $1 AND substr(path, 1, length($2)) = $2",
         {repository.id, prefix});
  for (const TextFile& file : files) {
    db.run("INSERT INTO repository_files (repository_id, path, content) VALUES ($1, $2, $3)",
           {repository.id, file.name, Blob{file.text}});
  }
}

RepositoryStatus repository_status(Connection& db, const Repository& repository) {
  const std::vector<RepositoryStatus> found = select_statuses(db, "id = $1", {repository.id});
  return found.empty() ? RepositoryStatus{} : found.front();
}

std::vector<RepositoryStatus> repository_statuses(Connection& db) {
  return select_statuses(db,
                         R"(coalesce(github_id, gitlab_id) IS NOT NULL OR poll_error <> ''
                            ORDER BY poll_error = '' AND settings_error = '' AND webhook_error = '', name LIMIT 100)",
                         {});
}

void set_settings_error(Connection& db, const Repository& repository, const std::string& error) {
  db.run("UPDATE repositories SET settings_error = $2 WHERE id = $1", {repository.id, error});
}

void set_webhook_error(Connection& db, const Repository& repository, const std::string& error) {
  db.run("UPDATE repositories SET webhook_error = $2 WHERE id = $1", {repository.id, error});
}

void set_poll_result(Connection& db, const Repository& repository, std::optional<Time> polled_at,
                     const std::string& error) {
  db.run("UPDATE repositories SET polled_at = coalesce($2, polled_at), poll_error = $3 WHERE id = $1",
         {repository.id, polled_at, error});
}

}  // namespace redherring
