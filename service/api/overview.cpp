#include <algorithm>
#include <future>
#include <utility>

#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>

#include "api/encode.hpp"
#include "api/handlers.hpp"
#include "history/counts/coverage.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

constexpr std::size_t max_novelties = 10;
constexpr std::size_t max_filter_values = 200;
constexpr std::int64_t max_chart_columns = 160;

/// The jobs, of any time, that failed on a test which is flaky now.
class LostToFlakyTests {
 public:
  explicit LostToFlakyTests(const RequestScope& scope) {
    boost::unordered_flat_set<std::int64_t> repositories;
    for (const auto& block : scope.census.blocks) {
      for (const CountedJob* job : block->tested) repositories.insert(job->kind->repository_id);
    }
    for (const std::int64_t id : repositories) {
      if (scope.filter.repository_id.value_or(id) != id) continue;
      for (const auto& [test, runs] : scope.test_history(id)->flaky_failures({})) {
        for (const TestRun& run : runs) {
          if (run.result == RunResult::failed && run.job->has_failures()) jobs_.insert(run.job);
        }
      }
    }
  }

  [[nodiscard]] CountedJobs among(const Selection& selection) const {
    CountedJobs jobs;
    std::ranges::copy_if(selection.diagnosed, std::back_inserter(jobs),
                         [&](const CountedJob* job) { return jobs_.contains(job); });
    return jobs;
  }

 private:
  boost::unordered_flat_set<const CountedJob*> jobs_;
};

Json encode_totals(const PeriodTotals& totals, std::size_t lost_to_flaky_tests) {
  return {{"jobs", totals.jobs},
          {"failed", totals.failed},
          {"flakes", totals.count(Verdict::flake)},
          {"environment", totals.count(Verdict::environment)},
          {"code", totals.count(Verdict::code)},
          {"unknown", totals.count(Verdict::unknown)},
          {"seconds_lost", whole_seconds(totals.time_lost)},
          {"untimed", totals.untimed},
          {"reruns", totals.reruns},
          {"flaky_tests", lost_to_flaky_tests},
          {"recovered", totals.count(Verdict::passed)}};
}

/// Those that cover the times from `first` to `last`. `unit` is settled if it is "auto".
Buckets cover_with_buckets(Time first, Time last, std::string& unit) {
  using namespace std::chrono;
  if (unit == "auto") unit = last - first <= days(3) ? "hour" : last - first <= days(120) ? "day" : "week";
  const sys_days day = floor<days>(first);
  Buckets buckets{day, days(1)};
  if (unit == "hour") buckets = {floor<hours>(first), hours(1)};
  if (unit == "week") buckets = {day - (weekday(day) - Monday), weeks(1)};
  buckets.count = last < first ? 0 : (last - buckets.start) / buckets.width + 1;
  return buckets;
}

/// Buckets for a chart of the whole period. A period that is too long for that starts at its first job, and
/// if it still is, each bucket takes several weeks.
Buckets fit_buckets(Time first, Time last, const Selection& selection, std::string& unit) {
  unit = "auto";
  Buckets buckets = cover_with_buckets(first, last, unit);
  if (buckets.count > max_chart_columns && !selection.jobs.empty()) {
    unit = "auto";
    buckets = cover_with_buckets(selection.first, last, unit);
  }
  const std::int64_t joined = buckets.count / (max_chart_columns + 1) + 1;
  return {buckets.start, buckets.width * joined, (buckets.count + joined - 1) / joined};
}

using JobsByName = boost::unordered_flat_map<Interned, std::int64_t>;

/// The busiest names that contain `part`, and how many do.
Json encode_busiest(const std::string& member_name, const JobsByName& jobs, const std::string& part) {
  std::vector<std::pair<std::int64_t, std::string_view>> ranked;
  for (const auto& [name, count] : jobs) {
    if (!name->empty() && contains(to_lower(*name), part)) ranked.emplace_back(-count, *name);
  }
  std::ranges::sort(ranked);
  return {{member_name, encode_each(first_items(ranked, max_filter_values),
                                    [](const auto& entry) { return entry.second; })},
          {"total_" + member_name, ranked.size()}};
}

}  // namespace

Response get_overview(const Services& services, const Request& request) {
  Query query(request);
  return answer_in_scope(services, query, Filters::jobs, [&](RequestScope& scope) {
    const Selection selection = select(scope.census, scope.filter);
    // On a long history, this takes as long as all the rest.
    std::shared_future machines =
        std::async(std::launch::async, judge_machines, std::cref(selection)).share();
    const Time until = scope.filter.until.value_or(services.clock());
    const LostToFlakyTests lost(scope);
    const auto totals_of = [&](const Selection& jobs) {
      return encode_totals(add_up(jobs), lost.among(jobs).size());
    };
    Json previous;
    bool is_comparable = false;
    if (JobFilter before = scope.filter; before.since) {
      before.until = before.since;
      before.since = *before.until - (until - *before.until);
      previous = totals_of(select(scope.census, before));
      is_comparable = has_history(scope.census, before, *before.since, *before.until);
    }

    std::vector<ProblemCost> problems = rank_problems(selection, ProblemOrder::cost);
    note_novelty(scope.census, problems);
    const Json current = totals_of(selection);
    const auto problems_that_are = [&](Novelty wanted) {
      std::vector<ProblemCost> chosen;
      for (const ProblemCost& problem : problems) {
        if (problem.novelty == wanted && chosen.size() < max_novelties) chosen.push_back(problem);
      }
      return encode_problems(scope, chosen, machines);
    };
    const Json first_hits = problems_that_are(Novelty::first_hit);
    const Json returns = problems_that_are(Novelty::back);
    const auto machines_that_are = [&](Health wanted) {
      std::vector<PlaceRecord> chosen;
      std::ranges::copy_if(machines.get(), std::back_inserter(chosen),
                           [&](const PlaceRecord& record) { return record.health == wanted; });
      return encode_each(chosen, encode_machine);
    };
    const auto uncompared = std::ranges::count(machines.get(), Health::uncompared, &PlaceRecord::health);
    return Json{
        {"since", or_null(scope.filter.since)},
        {"until", format_time(until)},
        {"current", current},
        {"previous", previous},
        {"comparable", is_comparable},
        {"new", first_hits},
        {"back", returns},
        {"total_new", std::ranges::count(problems, std::optional(Novelty::first_hit), &ProblemCost::novelty)},
        {"total_back", std::ranges::count(problems, std::optional(Novelty::back), &ProblemCost::novelty)},
        {"suspects", machines_that_are(Health::suspect)},
        {"standing_out", machines_that_are(Health::stands_out)},
        {"machines", machines.get().size()},
        {"compared_machines", std::ssize(machines.get()) - uncompared}};
  });
}

Response get_trends(const Services& services, const Request& request) {
  Query query(request);
  const RankedPage page(query, Query::max_limit);
  std::string unit = query.word("bucket", "hour, day, week, auto, fit");
  if (unit.empty()) unit = "day";
  return answer_in_scope(services, query, Filters::failures, [&](RequestScope& scope) {
    const JobFilter& filter = scope.filter;
    const Selection selection = select(scope.census, filter);
    Time last = filter.since ? std::max(selection.last, services.clock()) : selection.last;
    if (filter.until) last = *filter.until - Duration(1);
    const Time first = filter.since.value_or(selection.jobs.empty() ? services.clock() : selection.first);
    last = std::max(last, first - Duration(1));
    Buckets buckets =
        unit == "fit" ? fit_buckets(first, last, selection, unit) : cover_with_buckets(first, last, unit);
    const std::int64_t total = buckets.count;
    buckets.start += buckets.width * std::min(page.offset, total);
    buckets.count = std::clamp<std::int64_t>(total - page.offset, 0, page.limit);

    std::vector<std::size_t> lost(static_cast<std::size_t>(buckets.count));
    for (const CountedJob* job : LostToFlakyTests(scope).among(selection)) {
      if (const auto index = buckets.index_of(job->finished_at)) ++lost[*index];
    }
    auto next_lost = lost.begin();
    Time start = buckets.start;
    const auto encode_bucket = [&](const PeriodTotals& totals) {
      Json bucket{{"start", format_time(std::exchange(start, start + buckets.width))}};
      bucket.update(encode_totals(totals, *next_lost++));
      bucket["signatures"] = encode_tallies(totals.signatures);
      return bucket;
    };
    Json object = page.encode("buckets", encode_each(add_up(selection, buckets), encode_bucket), total);
    object.update({{"bucket", unit},
                   {"bucket_seconds", whole_seconds(buckets.width)},
                   {"signatures", encode_signature_hits(scope, flaky_jobs(selection))}});
    return object;
  });
}

Response get_filters(const Services& services, const Request& request) {
  Query query(request);
  const std::string part = to_lower(query.text("q"));
  return answer_in_scope(services, query, Filters::period, [&](RequestScope& scope) {
    boost::unordered_flat_map<const JobKind*, std::int64_t> kinds;
    JobsByName branches;
    const auto chosen = std::exchange(scope.filter.repository_id, std::nullopt);
    const auto is_chosen = [&](const JobKind* kind) { return !chosen || kind->repository_id == *chosen; };
    for (const CountedJob* job : select(scope.census, scope.filter).jobs) {
      ++kinds[job->kind];
      if (is_chosen(job->kind)) ++branches[job->branch];
    }
    JobsByName repositories;
    JobsByName workflows;
    for (const auto& [kind, jobs] : kinds) {
      repositories[&scope.census.repositories.at(kind->repository_id).name] += jobs;
      if (is_chosen(kind)) workflows[kind->workflow] += jobs;
    }
    Json object = encode_busiest("repos", repositories, part);
    object.update(encode_busiest("workflows", workflows, part));
    object.update(encode_busiest("branches", branches, part));
    return object;
  });
}

}  // namespace redherring
