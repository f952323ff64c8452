#include "history/hosts/companions.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <boost/unordered/unordered_flat_set.hpp>

namespace redherring {
namespace {

/// A node is singled out only if it is ten times as likely as each of its companions.
constexpr double least_lead = std::numbers::ln10;

/// Returns whether there were any.
bool set_aside_shared_jobs(OwnJobs& own, const boost::unordered_flat_set<const Cohort*>& explained) {
  const auto shared =
      std::ranges::partition(own.cohorts, [&](const Cohort* cohort) { return !explained.contains(cohort); });
  if (shared.empty()) return false;
  own.set_aside.insert(own.set_aside.end(), shared.begin(), shared.end());
  own.cohorts.erase(shared.begin(), shared.end());
  return true;
}

/// At the rate that fits them best.
double log_likelihood(HitCount count) {
  const auto term = [&](std::int64_t part) {
    const auto number = static_cast<double>(part);
    return part == 0 ? 0 : number * std::log(number / static_cast<double>(count.jobs));
  };
  return term(count.hits) + term(count.jobs - count.hits);
}

}  // namespace

void tell_companions_apart(std::vector<AccusedNode>& nodes) {
  std::vector<AccusedNode*> open;
  open.reserve(nodes.size());
  for (AccusedNode& node : nodes) open.push_back(&node);
  // The likeliest comes last.
  std::ranges::sort(open, {}, [](const AccusedNode* node) {
    return std::pair(node->evidence, std::string_view(*node->name));
  });
  while (!open.empty()) {
    AccusedNode& likeliest = *open.back();
    open.pop_back();
    const boost::unordered_flat_set<const Cohort*> explained(likeliest.jobs.cohorts.begin(),
                                                             likeliest.jobs.cohorts.end());
    std::vector<AccusedNode*> group{&likeliest};
    std::erase_if(open, [&](AccusedNode* other) {
      if (!set_aside_shared_jobs(other->jobs, explained) || other->is_accused(other->jobs)) return false;
      if (likeliest.evidence - other->evidence < least_lead) {
        group.push_back(other);
      } else {
        other->explained_by = likeliest.name;
      }
      return true;
    });
    for (AccusedNode* node : group) {
      for (const AccusedNode* other : group) {
        if (other != node) node->alike.push_back(other->name);
      }
    }
  }
}

double evidence_of(const PoolComparison& comparison) {
  const HitCount& own = comparison.own;
  const HitCount& rest = comparison.rest;
  return log_likelihood(own) + log_likelihood(rest) -
         log_likelihood({own.hits + rest.hits, own.jobs + rest.jobs});
}

}  // namespace redherring
