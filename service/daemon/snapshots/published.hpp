#pragma once

#include <set>

#include "daemon/services.hpp"
#include "model/assessment.hpp"
#include "model/history.hpp"

namespace redherring {

/// A repository's jobs and hits, as its comments, issues and job summaries may tell of them.
///
/// Whatever goes into a snapshot comes through here, so no planner or renderer can give away what it never
/// gets. A job is withheld where it ran on a private mirror of a public repository, unless `public_logs` is
/// set. It is then made anew from what is known to be harmless: its name, its link, its verdicts, and the
/// catalog's words on its causes. A member that is added to the model later is thus withheld too.
///
/// The arguments must outlive it, and `db` must be a reader's.
class Published {
 public:
  Published(const Services& services, Connection& db, const RepositoryConfig& config,
            std::int64_t repository_id);

  [[nodiscard]] bool withholds(const Job& job) const;
  [[nodiscard]] bool withholds_any() const { return !private_mirrors_.empty(); }

  [[nodiscard]] Hit operator()(const Hit& hit) const;
  [[nodiscard]] JobWithHits operator()(const JobWithHits& job) const;
  /// Its history may hold the machines of other jobs than the one that failed.
  [[nodiscard]] std::optional<FlakyTest> operator()(std::optional<FlakyTest> test) const;

  /// Of all that is stored of the hit, whether or not it has come through here.
  [[nodiscard]] Assessment assess(const Hit& hit) const;
  /// The history of a hit's problem, from 90 days before that hit.
  [[nodiscard]] ProblemHistory history_around(const Hit& hit, Time until = Time::max()) const;

 private:
  [[nodiscard]] StoredJob withheld(const StoredJob& stored) const;
  [[nodiscard]] Failure withheld(const Failure& failure) const;

  const Services& services_;
  Connection& db_;
  const RepositoryConfig& config_;
  std::set<std::int64_t> private_mirrors_;
};

}  // namespace redherring
