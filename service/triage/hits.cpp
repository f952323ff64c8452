#include "triage/hits.hpp"

#include "insight/assess.hpp"
#include "store/problem_history.hpp"
#include "store/problems.hpp"
#include "store/surroundings.hpp"

namespace redherring {

Assessment assess_hit(Connection& db, const StoredJob& hit) {
  return assess(hit, load_surroundings(db, hit));
}

std::vector<AssessedHit> assessed_hits(Connection& db, const Problem& problem) {
  std::vector<AssessedHit> hits;
  for (const StoredJob& hit : latest_hits(db, problem.id, 50)) hits.push_back({hit, assess_hit(db, hit)});
  return hits;
}

bool is_muted(Connection& db, const Rules& rules, const StoredJob& hit) {
  return rules.mutes(hit.diagnosis.value()) || load_problem(db, hit.problem_id).value().rulings.is_muted;
}

ProblemHistory history_around(Connection& db, const Rules& rules, const StoredJob& hit, Time until) {
  return load_problem_history(db, load_problem(db, hit.problem_id).value(),
                              hit.job.finished_at - std::chrono::days(90), until,
                              rules.settings.watches_all() ? Workflows::all : Workflows::some);
}

}  // namespace redherring
