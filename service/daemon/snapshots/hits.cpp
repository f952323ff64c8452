#include "daemon/snapshots/hits.hpp"

#include "daemon/snapshots/flaky_tests.hpp"
#include "history/problems/assess.hpp"
#include "store/tables/hit_context.hpp"
#include "store/tables/problems.hpp"

namespace redherring {

Assessment assess_hit(const Services& services, Connection& db, const Hit& hit) {
  HitContext context = load_hit_context(db, hit);
  add_flaky_tests(services, db, hit, context);
  return assess(hit, context);
}

bool is_muted(Connection& db, const RepositoryConfig& config, const Hit& hit) {
  return config.mutes(hit.failure) || load_problem(db, hit.problem_id).value().rulings.is_muted;
}

}  // namespace redherring
