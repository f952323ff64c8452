#include "daemon/recording/reclassify.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "classify/replay.hpp"
#include "daemon/recording/job_nodes.hpp"
#include "daemon/recording/record_tests.hpp"
#include "history/counts/selection.hpp"
#include "history/problems/predecessors.hpp"
#include "store/tables/hits.hpp"
#include "store/tables/jobs.hpp"
#include "store/tables/kept_logs.hpp"
#include "store/tables/nodes.hpp"
#include "store/tables/problems.hpp"
#include "store/tables/rekey.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

/// Few enough that a daemon beside this does not wait long for its turn to write.
constexpr std::size_t failures_per_commit = 100;

/// In the order in which they are stored.
std::vector<Failure> all_failures(const Diagnosis& diagnosis) {
  std::vector<Failure> failures = diagnosis.failures;
  failures.insert(failures.end(), diagnosis.recovered.begin(), diagnosis.recovered.end());
  return failures;
}

/// "flake ucx-mana-ud-qp", or "code segfault and 2 more" for a job with three problems.
std::string cause_label(const Diagnosis& diagnosis) {
  std::set<std::string_view> problems;
  const std::vector<Failure> failures = all_failures(diagnosis);
  for (const Failure& failure : failures) problems.insert(failure.fingerprint);
  const Failure& gravest = failures.front();
  const std::string label(
      trim(fmt::format("{} {}", name_of(gravest.verdict), gravest.cause.value_or(Cause{}).signature)));
  return problems.size() > 1 ? fmt::format("{} and {} more", label, problems.size() - 1) : label;
}

/// An earlier release, or catalog, may have charged the node that only reported the failure.
void revise_blamed_nodes(Connection& db, const StoredJob& job, const Runner& runner) {
  if (job.nodes.all.empty() && !runner.has_node_down) return;
  JobNodes nodes = find_job_nodes(runner, job.nodes.all);
  nodes.cluster = job.nodes.cluster;
  // The first release stored no place.
  save_place(db, job.key, runner);
  save_nodes(db, job.key, nodes);
}

/// A stored job, and the diagnosis that it should have.
struct Revision {
  StoredJob job;
  Diagnosis stored;
  Diagnosis fresh;
  std::set<std::pair<std::int64_t, std::string>>
      successors;  ///< A stored problem, and a fingerprint that replaces it.
};

/// Logs are diagnosed twice, to plan and to store, so that memory does not grow with them.
class Reclassifier {
 public:
  Reclassifier(const Services& services, const Repository& repository, ReclassifyResult& result)
      : database_(services.database),
        repository_(repository),
        matcher_(services.configs.config_of(repository).matcher),
        result_(result) {}

  void run(const CountedJobs& failed) {
    for (const CountedJob* job : failed) plan(job->diagnosis->key);
    database_.write([&](Connection& db) { rekey_problems(db, repository_, new_fingerprints(db)); });

    std::vector<Revision> batch;
    std::size_t failures = 0;
    for (const std::int64_t key : outdated_) {
      std::optional<Revision> revision = diagnose_again(key);
      if (!revision) continue;
      failures += revision->fresh.failures.size() + revision->fresh.recovered.size();
      batch.push_back(std::move(*revision));
      if (failures < failures_per_commit) continue;
      store(std::exchange(batch, {}));
      failures = 0;
    }
    store(std::move(batch));
  }

 private:
  [[nodiscard]] bool is_current(const StoredJob& job) const {
    return job.catalog_version == matcher_->catalog().version();
  }

  /// Empty where what was kept of its log tells too little.
  std::optional<Revision> diagnose_again(std::int64_t key) {
    Revision revision;
    std::vector<std::int64_t> problems;
    Transcript transcript;
    database_.read([&](Connection& db) {
      revision.job = load_job(db, key);
      revision.stored = load_diagnosis(db, revision.job);
      for (const StoredFailure& stored : failures_of(db, revision.job)) problems.push_back(stored.problem_id);
      if (!is_current(revision.job)) transcript = load_transcript(db, key, revision.stored);
    });
    revision.fresh = revision.stored;
    if (!is_current(revision.job)) {
      auto replayed = replay(*matcher_, revision.stored, transcript);
      if (!replayed || replayed->diagnosis.failures.empty() != revision.stored.failures.empty() ||
          all_failures(replayed->diagnosis).empty())
        return std::nullopt;
      revision.fresh = std::move(replayed->diagnosis);
    }
    const std::vector<Failure> fresh = all_failures(revision.fresh);
    const auto predecessors = find_predecessors(all_failures(revision.stored), fresh);
    for (std::size_t index = 0; index < predecessors.size(); ++index) {
      if (const auto old = predecessors[index])
        revision.successors.emplace(problems[*old], fresh[index].fingerprint);
    }
    return revision;
  }

  void plan(std::int64_t key) {
    const std::optional<Revision> revision = diagnose_again(key);
    ++result_.failures;
    if (!revision) {
      ++result_.unreadable;
      return;
    }
    for (const Failure& failure : all_failures(revision->stored)) {
      if (!failure.signature.empty() && matcher_->catalog().find(failure.signature) == nullptr)
        result_.missing_signatures.insert(failure.signature);
    }
    for (const auto& [problem, fingerprint] : revision->successors) ++votes_[problem][fingerprint];
    if (!is_current(revision->job)) outdated_.push_back(key);
    if (const std::pair change(cause_label(revision->stored), cause_label(revision->fresh));
        change.first != change.second)
      ++result_.changes[change];
  }

  std::vector<NewFingerprint> new_fingerprints(Connection& db) const {
    std::vector<NewFingerprint> changes;
    for (const auto& [id, votes] : votes_) {
      const std::string old = load_problem(db, id).value_or(Problem{}).fingerprint;
      const auto winner = std::ranges::max_element(
          votes, {}, [&](const auto& vote) { return std::pair(vote.second, vote.first == old); });
      if (problem_keyed_by(db, repository_, winner->first).value_or(Problem{}).id != id)
        changes.push_back({id, winner->first});
    }
    return changes;
  }

  void store(std::vector<Revision> revisions) {
    database_.write([&](Connection& db) {
      for (Revision& revision : revisions) {
        revision.job.catalog_version = matcher_->catalog().version();
        const auto problems = save_diagnosis(db, repository_, revision.job, revision.fresh);
        revise_excused_tests(db, repository_, revision.job.key, revision.fresh);
        revise_blamed_nodes(db, revision.job, revision.fresh.runner);
        for (const auto& [problem, fingerprint] : revision.successors) {
          if (problems.at(fingerprint) != problem) pass_on_rulings(db, problem, problems.at(fingerprint));
        }
      }
    });
  }

  Database& database_;
  const Repository& repository_;
  std::shared_ptr<const Matcher> matcher_;
  ReclassifyResult& result_;
  std::vector<std::int64_t> outdated_;
  std::map<std::int64_t, std::map<std::string, std::int64_t>> votes_;  ///< By problem and new fingerprint.
};

}  // namespace

ReclassifyResult reclassify_all(const Services& services) {
  const Census census = services.database.read([&](Connection& db) { return services.census->read(db); });
  ReclassifyResult result;
  for (const auto& [id, repository] : census.repositories)
    Reclassifier(services, repository, result).run(select_hits(census, {.repository_id = id}).diagnosed);
  return result;
}

}  // namespace redherring
