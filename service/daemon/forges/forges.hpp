/// Which forge a repository is on, and to which repository a run's jobs belong.
#pragma once

#include <map>

#include "daemon/forges/mirror_jobs.hpp"
#include "daemon/task_context.hpp"

namespace redherring {

/// A run, as the repository that keeps its history knows it.
struct PlacedRun {
  TaskContext context;
  Run run;
};

/// One thread's connections. Every call throws ForgeError or StoreError. The services must outlive it.
class Forges {
 public:
  /// Calls that are under way fail soon after `stop` is requested.
  Forges(const Services& services, const ForgeAccounts& accounts, const std::stop_token& stop = {});
  Forges(const Services& services, ForgeKind kind, std::shared_ptr<Forge> only)
      : services_(services), connections_{{kind, std::move(only)}} {}

  [[nodiscard]] const Services& services() const { return services_; }
  Forge& of(ForgeKind kind);
  TaskContext context_of(const Repository& repository) {
    return {services_, of(repository.forge), repository, this};
  }
  /// As in Forge, for all of them.
  void guard_writes(const std::function<void()>& check);

  /// Asks its forge for a repository that has an id or a name there, and stores the answer.
  Repository look_up(const Repository& named);
  /// The repository that a project mirrors, as it was within the last minute. Empty where it is no mirror.
  std::optional<Repository> mirrored_by(const Repository& project);
  /// `id` is the mirror's own in the database.
  MirrorJobs& mirror(std::int64_t id);

  /// Completes one of a stored project's runs. Its jobs are the project's own, unless that is a mirror, or a
  /// fork that ran them for a pull request elsewhere.
  PlacedRun place(const Repository& project, const Run& run);

 private:
  const Services& services_;
  std::map<ForgeKind, std::shared_ptr<Forge>> connections_;
  std::map<std::string, std::pair<Time, Repository>> mirrored_;  ///< By name, with when it was asked for.
  std::map<std::int64_t, MirrorJobs> mirrors_;
};

}  // namespace redherring
