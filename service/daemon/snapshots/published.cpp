#include "daemon/snapshots/published.hpp"

#include <algorithm>

#include "daemon/snapshots/hits.hpp"
#include "store/tables/hits.hpp"
#include "store/tables/jobs.hpp"
#include "store/tables/problem_history.hpp"
#include "store/tables/problems.hpp"
#include "store/tables/repositories.hpp"

namespace redherring {
namespace {

/// Those of the failure's that are the catalog's word for word.
std::vector<Fix> unchanged_fixes(const Failure& failure, const Signature& signature) {
  std::vector<Fix> fixes;
  for (const Fix& fix : failure.fixes) {
    const auto known = std::ranges::find_if(signature.fixes, [&](const Fix& each) {
      return each.summary == fix.summary && each.env == fix.env && each.command == fix.command;
    });
    if (known == signature.fixes.end()) continue;
    fixes.push_back(*known);
    fixes.back().ci = fix.ci;
    fixes.back().is_safe = fix.is_safe;
    fixes.back().already_set = fix.already_set;
  }
  return fixes;
}

}  // namespace

Published::Published(const Services& services, Connection& db, const RepositoryConfig& config,
                     std::int64_t repository_id)
    : services_(services), db_(db), config_(config) {
  // By its jobs, and not by the settings, since a mirror may have been taken out of those.
  for (const std::int64_t id : mirrors_with_jobs(db, repository_id)) {
    const Repository project = load_repository(db, id);
    const Mirror* mirror = services.settings.find_mirror(project);
    if (project.is_private && (mirror == nullptr || !mirror->has_public_logs) &&
        !load_repository(db, repository_id).is_private)
      private_mirrors_.insert(id);
  }
}

bool Published::withholds(const Job& job) const {
  return private_mirrors_.contains(mirror_of_run(job.run_id).value_or(0));
}

Hit Published::operator()(const Hit& hit) const {
  if (!withholds(hit.job)) return hit;
  Hit shown{withheld(hit), hit.problem_id, withheld(hit.failure), hit.failure_count};
  shown.has_recovered = hit.has_recovered;
  return shown;
}

JobWithHits Published::operator()(const JobWithHits& job) const {
  if (!withholds(job.job)) return job;
  JobWithHits shown{withheld(job)};
  for (const Hit& hit : job.hits) shown.hits.push_back((*this)(hit));
  return shown;
}

std::optional<FlakyTest> Published::operator()(std::optional<FlakyTest> test) const {
  if (test && withholds_any()) {
    std::erase_if(test->places, [](const TestPlace& place) {
      return place.kind != TestPlace::Kind::setting && place.kind != TestPlace::Kind::job;
    });
  }
  return test;
}

Assessment Published::assess(const Hit& hit) const {
  if (!withholds(hit.job)) {
    Assessment assessment = assess_hit(services_, db_, hit);
    assessment.flaky_test = (*this)(assessment.flaky_test);
    return assessment;
  }
  // Its reasons hold only counts, links and the pull request's own files.
  Assessment assessment = assess_hit(services_, db_, load_hit(db_, hit.key, hit.problem_id));
  assessment.base.added_tests.clear();
  if (auto& flaky = assessment.flaky_test)
    flaky = FlakyTest{.test = {.name = "(name withheld)"},
                      .branch = flaky->branch,
                      .failures = flaky->failures,
                      .runs = flaky->runs};
  return assessment;
}

ProblemHistory Published::history_around(const Hit& hit, Time until) const {
  ProblemHistory history = load_problem_history(
      db_, load_problem(db_, hit.problem_id).value(), hit.job.finished_at - std::chrono::days(90), until,
      config_.settings.watches_all() ? Workflows::all : Workflows::some,
      withholds_any() ? NamedHosts::not_of_mirrors : NamedHosts::all);
  for (Hit& each : history.latest_hits) each = (*this)(each);
  return history;
}

StoredJob Published::withheld(const StoredJob& stored) const {
  const Job& job = stored.job;
  StoredJob shown{.key = stored.key,
                  .repository = stored.repository,
                  .job = {.id = job.id,
                          .name = job.name,
                          .conclusion = job.conclusion,
                          .run_id = job.run_id,
                          .attempt = job.attempt,
                          .workflow = job.workflow,
                          .sha = job.sha,
                          .branch = job.branch,
                          .url = job.url,
                          .created_at = job.created_at,
                          .started_at = job.started_at,
                          .finished_at = job.finished_at,
                          .trigger = job.trigger,
                          .may_fail = job.may_fail},
                  .is_counted = stored.is_counted,
                  .is_imported = stored.is_imported};
  if (!stored.outline) return shown;
  Diagnosis outline;
  outline.runner.ci = stored.outline->runner.ci;
  for (const Failure& failure : stored.outline->failures) outline.failures.push_back(withheld(failure));
  if (!stored.outline->notices.empty()) outline.notices = {"A part of its log could not be read."};
  shown.outline = std::make_shared<const Diagnosis>(std::move(outline));
  return shown;
}

Failure Published::withheld(const Failure& failure) const {
  Failure shown{.verdict = failure.verdict,
                .rule = failure.rule,
                .explanation = "This job's log is private, so no line, test or host of it is named here.",
                .fingerprint = failure.fingerprint,
                .is_distinctive = failure.is_distinctive,
                .manner = failure.manner,
                .tries = failure.tries,
                .tests_lost = failure.tests_lost};
  const Signature* signature = config_.matcher->catalog().find(failure.signature);
  shown.cause = Cause{.title = signature != nullptr ? signature->title : "No known failure"};
  if (signature == nullptr) return shown;
  shown.signature = signature->id;
  if (failure.cause && !failure.cause->signature.empty()) shown.cause->signature = signature->id;
  if (failure.explanation == signature->explanation)
    shown.explanation.insert(0, signature->explanation + ' ');
  shown.fixes = unchanged_fixes(failure, *signature);
  shown.references = signature->references;
  return shown;
}

}  // namespace redherring
