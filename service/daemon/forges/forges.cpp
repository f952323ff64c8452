#include "daemon/forges/forges.hpp"

#include "store/tables/repositories.hpp"

namespace redherring {

JobSource& TaskContext::source_of(std::optional<std::int64_t> run_id) const {
  const std::optional<std::int64_t> mirror = mirror_of_run(run_id);
  if (!mirror) return forge;
  if (forges == nullptr) throw ForgeError("this command does not read mirrors", ForgeError::Kind::refused);
  return forges->mirror(*mirror);
}

Forges::Forges(const Services& services, const ForgeAccounts& accounts, const std::stop_token& stop)
    : services_(services) {
  for (ForgeAccount* account : accounts) connections_[account->kind()] = account->connect(stop);
}

Forge& Forges::of(ForgeKind kind) {
  const auto found = connections_.find(kind);
  if (found == connections_.end()) {
    throw ForgeError("this command does not work with " + std::string(traits_of(kind).name),
                     ForgeError::Kind::transient);
  }
  return *found->second;
}

void Forges::guard_writes(const std::function<void()>& check) {
  for (const auto& [kind, connection] : connections_) connection->guard_writes(check);
}

Repository Forges::look_up(const Repository& named) {
  const Repository described = of(named.forge).describe_repository(named);
  // A mirror often has its repository's name, under which uploads may have begun a history.
  mirrored_by(described);
  return services_.database.write([&](Connection& db) { return save_repository(db, described); });
}

std::optional<Repository> Forges::mirrored_by(const Repository& project) {
  const Mirror* mirror = services_.settings.find_mirror(project);
  if (mirror == nullptr) return std::nullopt;
  auto& [asked_at, repository] = mirrored_[mirror->repository];
  // Whether it is public decides what may be said there.
  if (const Time now = services_.clock(); now >= asked_at + std::chrono::minutes(1)) {
    repository = look_up({.name = mirror->repository});
    asked_at = now;
  }
  return repository;
}

MirrorJobs& Forges::mirror(std::int64_t id) {
  if (const auto known = mirrors_.find(id); known != mirrors_.end()) return known->second;
  const Repository project = services_.database.read([&](Connection& db) { return load_repository(db, id); });
  return mirrors_.try_emplace(id, of(project.forge), project, of(ForgeKind::github), services_.clock)
      .first->second;
}

PlacedRun Forges::place(const Repository& project, const Run& run) {
  Forge& forge = of(project.forge);
  Repository owner = project;
  if (services_.settings.find_mirror(project) == nullptr) {
    if (const auto upstream = forge.upstream_of_run(project, run.id);
        upstream && services_.settings.serves(*upstream))
      owner = look_up(*upstream);
  }
  if (const std::optional<Repository> mirrored = mirrored_by(owner))
    return {context_of(*mirrored), mirror(owner.id).get_run(*mirrored, mirrored_run_id(owner.id, run.id))};
  return {context_of(owner), run.is_partial ? forge.get_run(owner, run.id) : run};
}

}  // namespace redherring
