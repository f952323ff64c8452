#include "store/tables/problems.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "api/encode.hpp"
#include "api/handlers.hpp"
#include "api/job_json.hpp"
#include "api/test_json.hpp"
#include "history/problems/confirm.hpp"
#include "render/host_wording.hpp"
#include "render/next_step.hpp"
#include "store/tables/fix_checks.hpp"
#include "store/tables/hits.hpp"
#include "store/tables/lists.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

constexpr std::int64_t sparkline_parts = 24;

/// The hosts or nodes that have more than half of the hits. Nodes that share jobs share their hits.
std::set<std::pair<Attribute, PlaceName>> find_main_machines(const CountedJobs& hits) {
  std::map<std::pair<Attribute, PlaceName>, std::size_t> counts;
  std::set<std::pair<Attribute, PlaceName>> machines;
  for (const CountedJob* job : hits) {
    const Attribute attribute = job->place->nodes.empty() ? Attribute::host : Attribute::node;
    for (const Interned name : charged_at(*job->place, attribute)) {
      const std::pair machine(attribute, PlaceName(*job->place, attribute, name));
      if (++counts[machine] * 2 > hits.size()) machines.insert(machine);
    }
  }
  return machines;
}

/// Without `since`, from the first hit of any problem to the last.
std::pair<Time, Time> period_of(const RequestScope& scope) {
  if (scope.filter.since) return {*scope.filter.since, scope.filter.until.value_or(scope.services.clock())};
  const CountedJobs hits = select_hits(scope.census, whole_pools(scope.filter)).diagnosed;
  if (hits.empty()) return {};
  const auto [first, last] = std::ranges::minmax(hits, {}, order_of);
  return {first->finished_at, last->finished_at};
}

/// Whether to count the jobs before a fix too, which takes far longer than all the rest.
enum class FixCounts { since, before_and_since };

class ProblemEncoder {
 public:
  ProblemEncoder(const RequestScope& scope, JudgedMachines machines, FixCounts fix_counts)
      : scope_(scope), machines_(std::move(machines)), fix_counts_(fix_counts) {}

  Json encode(const std::vector<ProblemCost>& problems) {
    return encode_each(problems, [&](const ProblemCost& cost) { return encode(cost); });
  }

  Json encode(const ProblemCost& cost, const std::optional<ImageOnset>& onset = {}) {
    const Problem problem = load_problem(scope_.db, cost.id).value();
    const Repository& repository = scope_.census.repositories.at(problem.repository_id);
    const Hit hit =
        cost.latest != nullptr ? load_hit(scope_.db, cost.latest->diagnosis->key, cost.id) : Hit{};
    const Failure& latest = hit.failure;
    const bool is_of_one_test = hit.failure_count == 1 && !blames_infrastructure(latest.verdict);
    const Cause cause = latest.cause.value_or(Cause{});
    const NextStep step =
        next_step({problem, latest, blames_infrastructure(latest.verdict) ? suspect_of(cost) : "", onset});
    const bool has_hits = !cost.hits.empty();
    return {{"id", problem.id},
            {"fingerprint", problem.fingerprint},
            {"signature", or_null(cause.signature)},
            {"title", or_null(cause.title)},
            {"text", or_null(cause.line.text)},
            {"test", or_null(is_of_one_test ? latest.test : "")},
            {"verdict", name_of(cost.verdict)},
            {"repo", repository.name},
            {"repo_url", repository_url(scope_.services, repository)},
            {"hits", cost.hits.size()},
            {"recovered", cost.recovered},
            {"state", name_of(problem.state)},
            {"muted", problem.rulings.is_muted},
            {"overruled", problem.rulings.is_overruled},
            {"issue", or_null(issue_of(scope_.db, problem))},
            {"fix", encode_fix(problem)},
            {"seconds_lost", whole_seconds(cost.time_lost)},
            {"untimed", cost.untimed},
            {"reruns", cost.reruns},
            {"first_seen", has_hits ? or_null(cost.first_seen) : Json()},
            {"last_seen", has_hits ? or_null(cost.latest->finished_at) : Json()},
            {"novelty", or_null(cost.novelty)},
            {"sparkline", sparkline(cost)},
            {"next_step", {{"action", step.action}, {"text", step.text}}}};
  }

 private:
  [[nodiscard]] Json encode_fix(const Problem& problem) const {
    if (!problem.fix) {
      if (problem.state != ProblemState::fix_proposed) return nullptr;
      return {{"pull_request", or_null(problem.proposal)},
              {"sha", nullptr},
              {"fixed_at", nullptr},
              {"jobs_since", 0},
              {"hits_since", 0},
              {"before", nullptr},
              {"passes_needed", nullptr}};
    }
    const bool has_before = fix_counts_ == FixCounts::before_and_since;
    const FixRecord record =
        has_before ? load_fix_record(scope_.db, problem) : load_record_since_fix(scope_.db, problem);
    const bool is_due = has_before && problem.state == ProblemState::watching;
    const std::int64_t passes = std::max<std::int64_t>(passes_needed(record) - record.jobs_since, 0);
    return {
        {"pull_request", or_null(problem.fix->pull_request)},
        {"sha", or_null(problem.fix->sha)},
        {"fixed_at", format_time(problem.fix->at)},
        {"jobs_since", record.jobs_since},
        {"hits_since", record.own_hits_since},
        {"before", has_before ? Json{{"hits", record.hits_before}, {"jobs", record.jobs_before}} : Json()},
        {"passes_needed", is_due ? Json(passes) : Json()}};
  }

  std::string suspect_of(const ProblemCost& cost) {
    JobFilter anywhere = whole_pools(scope_.filter);
    anywhere.problems = std::set{cost.id};
    const bool is_narrowed = !scope_.filter.host.empty() || !scope_.filter.node.empty();
    const auto machines =
        find_main_machines(is_narrowed ? select_hits(scope_.census, anywhere).diagnosed : cost.hits);
    // One hit makes no host suspect, and judging them all takes a while.
    if (machines.empty() || (!is_narrowed && cost.hits.size() < 2)) return {};
    if (!machines_.valid()) {
      machines_ = std::async(std::launch::deferred, [this] {
        return judge_machines(select(scope_.census, whole_pools(scope_.filter)));
      });
    }
    for (const PlaceRecord& record : machines_.get()) {
      if (record.health != Health::suspect) break;
      for (const auto& [attribute, key] : machines) {
        if (record.attribute == attribute && record.name == *key.name &&
            record.cluster_name == key.cluster_name())
          return record.name;
      }
    }
    return {};
  }

  [[nodiscard]] std::vector<std::int64_t> sparkline(const ProblemCost& cost) const {
    const auto [start, end] = period_;
    std::vector<std::int64_t> parts(sparkline_parts);
    for (const CountedJob* job : cost.hits) {
      const std::int64_t part =
          (job->finished_at - start) * sparkline_parts / std::max(end - start, Duration(1));
      ++parts.at(static_cast<std::size_t>(std::min(part, sparkline_parts - 1)));
    }
    return parts;
  }

  const RequestScope& scope_;
  JudgedMachines machines_;
  FixCounts fix_counts_;
  std::pair<Time, Time> period_ = period_of(scope_);
};

Json encode_onset(const ImageOnset& onset) {
  return {{"image", onset.image},
          {"version", onset.version},
          {"previous_version", onset.previous_version},
          {"first_seen", format_time(onset.first_hit)},
          {"text", describe_onset(onset)}};
}

/// The words of a parameter that takes several, separated by commas.
template <typename Enum>
std::set<Enum> take_words(Query& query, const std::string& name) {
  std::set<Enum> values;
  const std::string text = to_lower(query.text(name));
  if (text.empty()) return values;
  for (const std::string_view word : split(text, ',')) {
    const auto value = from_name<Enum>(trim(word));
    if (!value) Query::refuse(name, fmt::format("one or more of {}", fmt::join(Names<Enum>::words, ", ")));
    values.insert(*value);
  }
  return values;
}

/// For a period without hits, given the problem's cost in all time.
ProblemCost without_hits(const ProblemCost& ever) {
  return {.id = ever.id, .latest = ever.latest, .verdict = ever.verdict};
}

/// A fix that works leaves no hit, so problems with a fix are added even where the period has none.
void keep_states(const RequestScope& scope, const std::set<ProblemState>& states,
                 std::vector<ProblemCost>& problems) {
  const std::map<std::int64_t, ProblemState> fixed = problems_with_fixes(scope.db);
  std::erase_if(problems, [&](const ProblemCost& problem) {
    return !states.contains(fixed.contains(problem.id) ? fixed.at(problem.id) : ProblemState::active);
  });
  std::set<std::int64_t> quiet;
  for (const auto& [id, state] : fixed) {
    if (states.contains(state) && (!scope.filter.problems || scope.filter.problems->contains(id)))
      quiet.insert(id);
  }
  for (const ProblemCost& problem : problems) quiet.erase(problem.id);
  JobFilter ever = scope.filter;
  ever.since = ever.until = std::nullopt;
  ever.problems = quiet;
  for (const ProblemCost& problem : rank_problems(select_hits(scope.census, ever), ProblemOrder::last_seen))
    problems.push_back(without_hits(problem));
}

/// Those that are back come first.
void keep_novelty(const std::set<Novelty>& wanted, std::vector<ProblemCost>& problems) {
  std::erase_if(problems,
                [&](const ProblemCost& each) { return !each.novelty || !wanted.contains(*each.novelty); });
  std::ranges::stable_sort(problems, std::greater(), &ProblemCost::novelty);
}

}  // namespace

Json encode_problems(const RequestScope& scope, const std::vector<ProblemCost>& problems,
                     JudgedMachines machines) {
  return ProblemEncoder(scope, std::move(machines), FixCounts::since).encode(problems);
}

Response get_problems(const Services& services, const Request& request) {
  Query query(request);
  const RankedPage page(query);
  const auto order =
      from_name<ProblemOrder>(query.word("sort", "hits, cost, last_seen")).value_or(ProblemOrder::hits);
  const auto states = take_words<ProblemState>(query, "state");
  const auto novelty = take_words<Novelty>(query, "novelty");
  return answer_in_scope(services, query, Filters::failures, [&](RequestScope& scope) {
    scope.filter.hit_verdict = std::exchange(scope.filter.job_verdict, std::nullopt);
    std::vector<ProblemCost> problems = rank_problems(select_hits(scope.census, scope.filter), order);
    if (!states.empty()) keep_states(scope, states, problems);
    note_novelty(scope.census, problems);
    if (!novelty.empty()) keep_novelty(novelty, problems);
    ProblemEncoder encoder(scope, {}, states.empty() ? FixCounts::since : FixCounts::before_and_since);
    return page.encode("problems", encoder.encode(page.of(problems)), std::ssize(problems));
  });
}

Response get_problem(const Services& services, const Request& request) {
  Query query(request);
  const std::int64_t id = query.number("id", "a problem's id").value_or(0);
  const std::size_t max_places = inner_limit(query, usual_places);
  return answer_in_scope(services, query, Filters::jobs, [&](RequestScope& scope) {
    const auto problem = load_problem(scope.db, id);
    if (!problem)
      throw HttpError(404, "no problem has this id",
                      "This problem does not exist. It may have been merged with another.");
    const JobFilter ever{.repository_id = problem->repository_id, .problems = std::set{id}};
    const Selection history = select(scope.census, ever);
    scope.filter.repository_id = ever.repository_id;
    scope.filter.problems = ever.problems;
    const Selection period = select(scope.census, scope.filter);

    const std::vector<ProblemCost> costs = rank_problems(period, ProblemOrder::hits);
    ProblemCost cost = costs.empty() ? ProblemCost{.id = id} : costs.front();
    const std::vector<ProblemCost> all_time = rank_problems(history, ProblemOrder::hits);
    const CountedJob* latest = all_time.empty() ? nullptr : all_time.front().latest;
    if (costs.empty() && latest != nullptr) cost = without_hits(all_time.front());
    note_novelty(scope.census, {&cost, 1});
    const auto onset = find_image_onset(history);
    const auto encode_job_hit = [&](const CountedJob* job) {
      return job != nullptr
                 ? encode_hit(scope.services, scope.db, load_hit(scope.db, job->diagnosis->key, id))
                 : Json();
    };
    const HitLocations where = locate_hits(period);
    Json object = ProblemEncoder(scope, {}, FixCounts::before_and_since).encode(cost, onset);
    object.update({{"jobs", period.jobs.size()},
                   {"latest", encode_job_hit(latest)},
                   {"latest_in_period", encode_job_hit(costs.empty() ? nullptr : cost.latest)},
                   {"where", encode_locations(where, max_places)},
                   {"where_totals", encode_location_totals(where)},
                   {"began_with_image", onset ? encode_onset(*onset) : Json()}});
    object["known_tests"] = encode_known_tests(scope.db, problem->repository_id, object.at("latest"), id);
    return object;
  });
}

}  // namespace redherring
