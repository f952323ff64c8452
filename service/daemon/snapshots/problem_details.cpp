#include "daemon/snapshots/problem_details.hpp"

#include <algorithm>

#include "authoring/draft.hpp"
#include "daemon/snapshots/flaky_tests.hpp"
#include "daemon/snapshots/hits.hpp"
#include "daemon/snapshots/published.hpp"
#include "json/diagnosis_json.hpp"
#include "render/failed_tests.hpp"
#include "store/tables/due_problems.hpp"
#include "store/tables/problems.hpp"
#include "store/tables/pull_requests.hpp"

namespace redherring {
namespace {

constexpr std::int64_t considered_hits = 50;

std::string draft_for(const Matcher& matcher, const Failure& failure) {
  if (failure.verdict != Verdict::unknown) return {};
  try {
    const Diagnosis alone = decode_diagnosis(encode(Diagnosis{.failures = {failure}}));
    return draft_signature(matcher, {.diagnosis = alone, .winners = {failure.signature}}, Verdict::unknown);
  } catch (const std::invalid_argument&) {
    return {};  // Its line says too little, or no draft passes.
  }
}

}  // namespace

ProblemDetails load_problem_details(const Services& services, Connection& db, const RepositoryConfig& config,
                                    std::int64_t problem_id) {
  ProblemDetails details;
  std::vector<AssessedHit>& hits = details.hits;
  const Published published(services, db, config,
                            load_problem(db, problem_id).value_or(Problem{}).repository_id);
  for (const Hit& hit : latest_hits(db, problem_id, considered_hits))
    hits.push_back(
        {published(hit), published.assess(hit), count_problems_beside(db, hit) > max_problems_of_their_own});
  if (hits.empty()) return details;

  const Hit& latest = hits.front().stored;
  const auto trusted = std::ranges::find_if(hits, is_trusted, &AssessedHit::stored);
  details.is_muted = is_muted(db, config, latest);
  TrackingContent& content = details.content;
  // The rate ends at the last hit, so that a job that passes does not rewrite the issue.
  content.history = published.history_around(latest, latest.job.finished_at);
  const Hit& shown = trusted != hits.end() ? trusted->stored : latest;
  content.failure = shown.failure;
  if (!own_test(shown).empty()) content.test = published(rate_of_test(services, db, shown));
  if (const auto first = content.test ? first_own_hit(db, problem_id) : std::nullopt)
    content.first_hit = published(*first);
  for (const AssessedHit& hit : hits)
    content.occurrences.push_back({hit, pull_requests_of_job(db, hit.stored.key)});
  if (!published.withholds(shown.job))
    content.drafted_signature = draft_for(*config.matcher, content.failure);

  const Problem& problem = content.history.problem;
  for (const std::string& fingerprint : fingerprints_of(problem, hits)) {
    for (const std::int64_t number : issues_with_table(db, problem, fingerprint))
      details.tables.push_back({number, fingerprint, is_table_taken(db, problem, number, fingerprint)});
  }
  return details;
}

}  // namespace redherring
