#include "history/counts/selection.hpp"

#include <algorithm>

namespace redherring {
namespace {

class JobTest {
 public:
  JobTest(const Census& census, const JobFilter& filter) : census_(census), filter_(filter) {
    if (filter.workflow.empty()) return;
    const std::string in_folder = '/' + filter.workflow;
    // A passing job seldom knows its workflow's file, so a file stands for the names that its hits have.
    for (const auto& block : census.blocks) {
      for (const CountedJob* job : block->diagnosed) {
        if (*job->diagnosis->workflow_file == filter.workflow ||
            job->diagnosis->workflow_file->ends_with(in_folder))
          workflows_of_file_.emplace(job->kind->repository_id, job->kind->workflow);
      }
    }
  }

  [[nodiscard]] bool allows_job(const CountedJob& job) const {
    return job.finished_at >= since_ && job.finished_at < until_ &&
           (!filter_.repository_id || job.kind->repository_id == *filter_.repository_id) &&
           (!has_names_ || has_wanted_names(job));
  }

  [[nodiscard]] bool has_wanted_names(const CountedJob& job) const {
    return (filter_.branch.empty() || *job.branch == filter_.branch) &&
           (filter_.job.empty() || *job.kind->name == filter_.job) &&
           (filter_.host.empty() || *job.place->host == filter_.host) && has_wanted_node(job.place->nodes) &&
           (!filter_.cluster || *job.place->cluster == *filter_.cluster) &&
           (filter_.workflow.empty() || *job.kind->workflow == filter_.workflow ||
            workflows_of_file_.contains({job.kind->repository_id, job.kind->workflow}));
  }

  [[nodiscard]] bool has_wanted_node(const std::vector<Interned>& nodes) const {
    return filter_.node.empty() ||
           std::ranges::any_of(nodes, [&](Interned node) { return *node == filter_.node; });
  }

  [[nodiscard]] bool allows_hit(const CountedHit& hit) const {
    return (filter_.with_recovered || !hit.has_recovered) &&
           (!filter_.hit_verdict || census_.verdict_of(hit) == *filter_.hit_verdict) &&
           (filter_.signature.empty() || *hit.signature == filter_.signature) &&
           (!filter_.problems || filter_.problems->contains(hit.problem_id));
  }

 private:
  const Census& census_;
  const JobFilter& filter_;
  bool has_names_ = filter_.cluster ||
                    !(filter_.workflow + filter_.job + filter_.branch + filter_.host + filter_.node).empty();
  Time since_ = filter_.since.value_or(Time::min());
  Time until_ = filter_.until.value_or(Time::max());
  std::set<std::pair<std::int64_t, Interned>> workflows_of_file_;
};

}  // namespace

std::vector<SelectedHit> Selection::first_hits() const {
  std::vector<SelectedHit> firsts;
  std::ranges::unique_copy(hits, std::back_inserter(firsts), {}, &SelectedHit::job);
  return firsts;
}

JobPredicate allowed_by(const Census& census, const JobFilter& filter) {
  return [test = JobTest(census, filter)](const CountedJob& job) { return test.allows_job(job); };
}

Selection select_hits(const Census& census, const JobFilter& filter) {
  const JobTest test(census, filter);
  Selection selection{census};
  for (const auto& block : census.blocks) {
    for (const CountedJob* job : block->diagnosed) {
      if (!test.allows_job(*job) || !test.has_wanted_node(job->place->charged_nodes()) ||
          (filter.job_verdict && selection.verdict_of(*job) != filter.job_verdict))
        continue;
      const std::size_t before = selection.hits.size();
      for (const CountedHit& hit : job->diagnosis->hits) {
        if (test.allows_hit(hit)) selection.hits.push_back({job, &hit});
      }
      if (selection.hits.size() > before) selection.diagnosed.push_back(job);
    }
  }
  return selection;
}

Selection select(const Census& census, const JobFilter& filter) {
  const JobTest test(census, filter);
  Selection selection = select_hits(census, filter);
  std::size_t most = 0;
  for (const auto& block : census.blocks) most += block->jobs.size();
  selection.jobs.reserve(most);
  for (const auto& block : census.blocks) {
    for (const CountedJob& job : block->jobs) {
      if (!test.allows_job(job)) continue;
      selection.jobs.push_back(&job);
      selection.first = std::min(selection.first, job.finished_at);
      selection.last = std::max(selection.last, job.finished_at);
    }
  }
  return selection;
}

}  // namespace redherring
