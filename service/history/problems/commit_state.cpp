#include "history/problems/commit_state.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "history/problems/reruns.hpp"
#include "util/text.hpp"

namespace redherring {

namespace {

bool is_excused_by_log(const Hit& hit) {
  return blames_infrastructure(hit.failure.verdict);
}

bool comes_by_chance(const Assessment& assessment) {
  return assessment.verdict == Verdict::flake || assessment.flaky_test;
}

/// Takes in a commit's failed jobs, one at a time.
class HitGrouper {
 public:
  HitGrouper(CommitState& state, const HitLookups& lookups) : state_(state), lookups_(lookups) {}

  void add_red(const JobWithHits& job) {
    std::vector<std::pair<std::size_t, Verdict>> shown;
    Verdict gravest = Verdict::passed;
    Verdict gravest_muted = Verdict::passed;
    Verdict gravest_but_flaky = Verdict::passed;
    for (const Hit& hit : job.hits) {
      const Assessment assessment = lookups_.assess(hit);
      state_.failures.all += hit.failure_count;
      if (lookups_.is_muted(hit)) {
        state_.failures.muted += hit.failure_count;
        gravest_muted = std::max(gravest_muted, assessment.verdict);
        continue;
      }
      count(hit, assessment);
      gravest = std::max(gravest, assessment.verdict);
      if (!assessment.flaky_test) gravest_but_flaky = std::max(gravest_but_flaky, assessment.verdict);
      shown.emplace_back(add(job, hit, assessment, &ProblemGroup::red),
                         assessment.flaky_test ? Verdict::flake : assessment.verdict);
    }
    const Verdict lasting = std::max(gravest_but_flaky, gravest_muted);
    if (gravest > Verdict::flake && lasting <= Verdict::flake) {
      ++state_.flaky_tests;
    } else {
      ++(gravest_muted > gravest_but_flaky ? state_.muted : state_.red[gravest_but_flaky]);
    }
    for (const auto& [index, verdict] : shown) {
      if (verdict < lasting) state_.groups[index].is_beside_worse = true;
    }
  }

  void add_replaced(const JobWithHits& job, const std::vector<const JobWithHits*>& reruns) {
    std::set<std::int64_t> met_again;
    for (const JobWithHits* rerun : reruns) {
      for (const Hit& hit : rerun->hits) met_again.insert(hit.problem_id);
    }
    const JobWithHits& last = *std::ranges::max(
        reruns, {}, [](const StoredJob* rerun) { return std::pair(rerun->job.run_id, rerun->job.attempt); });
    const bool has_passed = last.job.conclusion == Conclusion::success;
    const bool met_only_faults = !last.hits.empty() && std::ranges::all_of(last.hits, is_excused_by_log);
    for (const Hit& hit : job.hits) {
      if (met_again.contains(hit.problem_id)) {
        repeated_.insert(hit.problem_id);
      } else if ((has_passed || (met_only_faults && !is_excused_by_log(hit))) && !lookups_.is_muted(hit)) {
        add(job, hit, lookups_.assess(hit), has_passed ? &ProblemGroup::recovered : &ProblemGroup::unsettled);
      }
    }
  }

  void finish() {
    for (ProblemGroup& group : state_.groups)
      group.failed_again = repeated_.contains(group.example.problem_id);
    std::ranges::stable_sort(state_.groups, std::greater(), [](const ProblemGroup& group) {
      const Assessment& assessment = group.assessment;
      return std::tuple(!group.red.empty(), !comes_by_chance(assessment) && !assessment.fails_on_base,
                        assessment.verdict);
    });
  }

 private:
  void count(const Hit& hit, const Assessment& assessment) {
    const BaseComparison& base = assessment.base;
    state_.failures.on_base += base.shared;
    state_.failures.added += base.added;
    if (!comes_by_chance(assessment))
      state_.failures.not_compared += hit.failure_count - base.shared - base.added;
  }

  /// Returns the index of its group.
  std::size_t add(const JobWithHits& job, const Hit& hit, const Assessment& assessment,
                  std::vector<Hit> ProblemGroup::*list) {
    const GroupKey key = is_excused_by_log(hit)
                             ? GroupKey(hit.problem_id, "", false, false)
                             : GroupKey(hit.problem_id, hit.failure.manner, assessment.fails_on_base,
                                        assessment.flaky_test.has_value());
    const auto [entry, is_new] = indices_.emplace(key, state_.groups.size());
    if (is_new) state_.groups.emplace_back();
    ProblemGroup& group = state_.groups[entry->second];
    const auto doubt = [](const Assessment& each) {
      return std::tuple(each.verdict, !each.is_known_elsewhere, !each.fails_on_base);
    };
    if (group.red.empty() || (list == &ProblemGroup::red && doubt(assessment) > doubt(group.assessment))) {
      group.example = hit;
      group.assessment = assessment;
      group.shares_a_job = job.hits.size() > 1;
    }
    (group.*list).push_back(hit);
    return entry->second;
  }

  using GroupKey = std::tuple<std::int64_t, std::string, bool, bool>;

  CommitState& state_;
  const HitLookups& lookups_;
  std::map<GroupKey, std::size_t> indices_;
  std::set<std::int64_t> repeated_;
};

bool is_only_history(const ProblemGroup& group) {
  return std::ranges::all_of(group.red, &StoredJob::is_imported);
}

bool resembles_base(const ProblemGroup& group) {
  return !group.red.empty() &&
         (group.assessment.base.shared > 0 || group.assessment.base.fails_test_otherwise);
}

}  // namespace

CommitState state_of_commit(const std::string& sha, const std::vector<JobWithHits>& jobs,
                            const HitLookups& lookups) {
  CommitState state{.sha = sha};
  HitGrouper grouper(state, lookups);
  std::vector<Job> plain_jobs(jobs.size());
  std::ranges::transform(jobs, plain_jobs.begin(), &StoredJob::job);
  for (const JobWithHits& job : jobs) {
    std::vector<const JobWithHits*> reruns;
    for (const std::size_t index : reruns_of(job.job, plain_jobs)) reruns.push_back(&jobs[index]);
    if (!reruns.empty()) {
      grouper.add_replaced(job, reruns);
    } else if (!job.hits.empty()) {
      grouper.add_red(job);
    } else {
      state.passed += job.job.conclusion == Conclusion::success ? 1 : 0;
      state.unread += job.job.conclusion == Conclusion::failure ? 1 : 0;
    }
  }
  grouper.finish();
  return state;
}

bool resembles_base(const CommitState& state) {
  return std::ranges::any_of(state.groups, [](const ProblemGroup& group) { return resembles_base(group); });
}

RerunReport report_rerun(const Action& action, const std::vector<JobWithHits>& jobs) {
  RerunReport report{action};
  const std::int64_t attempt = parse_integer(action.subject).value_or(0);
  for (const StoredJob& stored : jobs) {
    if (stored.job.run_id != action.number) continue;
    const bool has_failed = stored.job.conclusion == Conclusion::failure;
    // An attempt need not repeat every job that had failed.
    const bool was_repeated = std::ranges::any_of(jobs, [&](const StoredJob& other) {
      return other.job.run_id == stored.job.run_id && other.job.name == stored.job.name &&
             other.job.attempt > stored.job.attempt && other.job.attempt <= attempt;
    });
    if (has_failed && stored.job.attempt <= attempt && !was_repeated) report.jobs.push_back(stored);
    if (stored.job.attempt != attempt + 1) continue;
    const bool had_failed = std::ranges::any_of(
        report.jobs, [&](const StoredJob& earlier) { return earlier.job.name == stored.job.name; });
    if (has_failed || had_failed) ++(has_failed ? report.failed : report.passed);
  }
  return report;
}

bool deserves_comment(const CommitState& state) {
  return std::ranges::any_of(state.groups, [](const ProblemGroup& group) {
    const Verdict verdict = group.example.failure.verdict;
    // A green page hides a race.
    if (group.red.empty())
      return verdict == Verdict::code && group.assessment.is_intermittent && !group.example.is_imported;
    const bool is_known =
        group.assessment.flaky_test || (verdict == Verdict::unknown && !group.history.issues.empty());
    return (blames_infrastructure(verdict) || resembles_base(group) || is_known) && !is_only_history(group);
  });
}

}  // namespace redherring
