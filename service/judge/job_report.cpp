#include "judge/job_report.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include <fmt/core.h>

#include "judge/failure_hosts.hpp"
#include "judge/fingerprint.hpp"
#include "judge/tries.hpp"
#include "read/bytes/clean.hpp"
#include "read/output/message.hpp"
#include "read/runner_names.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

constexpr std::size_t max_failed_steps = 100;
constexpr std::ptrdiff_t max_steps_awaiting_rerun = 8;

bool has_name(const ReportedStep& reported, const Step& step) {
  return !reported.name.empty() && (reported.name == step.name || reported.name == step.header.text);
}

bool spans(const ReportedStep& reported, const Step& step) {
  // The payload's times are whole seconds, and rounded either way.
  constexpr std::chrono::seconds slack(1);
  return step.ended_at && reported.started_at && reported.completed_at &&
         *step.ended_at >= *reported.started_at && *step.ended_at <= *reported.completed_at + slack;
}

/// A failed one wins a tie.
const ReportedStep* find_step(const Step& step, const std::vector<ReportedStep>& reported,
                              bool (*belongs)(const ReportedStep&, const Step&)) {
  const ReportedStep* found = nullptr;
  for (const ReportedStep& candidate : reported) {
    if (belongs(candidate, step) && (found == nullptr || (candidate.failed && !found->failed)))
      found = &candidate;
  }
  return found;
}

/// The payload's step that a stretch of the log belongs to.
const ReportedStep* locate(const Step& step, const std::vector<ReportedStep>& reported) {
  const ReportedStep* named = find_step(step, reported, has_name);
  const ReportedStep* timed = find_step(step, reported, spans);
  // Two scripts can start with the same line.
  const bool is_namesake = named != nullptr && timed != nullptr && timed->failed && !spans(*named, step);
  return named == nullptr || is_namesake ? timed : named;
}

/// Text that just stops, or the runner's closing lines.
bool is_mere_ending(const Step& step) {
  return step.ending == StepEnding::cut_short || step.is_teardown;
}

StepReport unexplained_step(const std::string& name, const std::string& explanation) {
  const std::string quoted = quote(clean(name));
  Failure failure{.rule = Rule::reported_by_forge,
                  .explanation = explanation,
                  .fingerprint = fingerprint_of_line(explanation, quoted)};
  failure.manner = failure.fingerprint;
  if (!name.empty()) failure.step = FailedStep{.name = quoted};
  return {.failures = {failure}};
}

bool has_failed(const StepReport& report) {
  return !report.failures.empty();
}

bool bears_on_diagnosis(const StepReport& report) {
  return has_failed(report) || !report.recovered.empty() || report.shows_pass;
}

/// Leaves only what recovered in it.
void count_as_passed(StepReport& report) {
  report = {.kept = std::move(report.kept),
            .recovered = std::move(report.recovered),
            .shows_pass = report.shows_pass,
            .hosts = std::move(report.hosts)};
  report.kept.step.ending = StepEnding::quiet;
  for (Failure& failure : report.recovered) failure.step->verdict = Verdict::passed;
}

void pass_tolerated_steps(std::vector<StepReport>& steps, const std::vector<ReportedStep>& reported,
                          std::optional<Time> log_end) {
  // The two clocks are compared only where the log reaches the step that failed.
  const bool trusts_times = std::ranges::any_of(reported, [&](const ReportedStep& step) {
    return step.failed && step.started_at && log_end >= step.started_at;
  });
  for (StepReport& report : steps) {
    const ReportedStep* match = locate(report.step(), reported);
    // The payload calls a step that hung cancelled, so its time falls to a neighbour.
    const bool may_go_by_time = trusts_times && report.step().ending != StepEnding::interrupted;
    if (match != nullptr && !match->failed && (may_go_by_time || has_name(*match, report.step())))
      count_as_passed(report);
  }
}

Runner identify_runner(Runner runner, const JobFacts& facts, const std::vector<NamedHost>& hosts) {
  if (runner.name.empty()) runner.name = quote(clean(facts.runner_name));
  if (runner.kind.empty() && !runner.name.empty()) {
    runner.kind = is_hosted_runner(runner.name) ? "hosted" : "self-hosted";
  }
  name_machines(runner, hosts);
  return runner;
}

/// Leaves failures only in the steps that really failed. Returns whether the log ends inside one that may
/// have.
bool reconcile(std::vector<StepReport>& steps, const JobFacts& facts, std::optional<Time> log_end) {
  pass_tolerated_steps(steps, facts.steps, log_end);
  const bool is_cut = !steps.empty() && steps.back().step().ending == StepEnding::cut_short;
  // It is no second failure, unless it shows one.
  if (std::ranges::count_if(steps, has_failed) > 1 && is_mere_ending(steps.back().step()) &&
      steps.back().verdict() != Verdict::code)
    count_as_passed(steps.back());

  std::set<const ReportedStep*> seen;
  std::size_t unlocated = 0;
  for (StepReport& report : steps | std::views::filter(has_failed)) {
    const ReportedStep* match = locate(report.step(), facts.steps);
    if (match == nullptr || !match->failed) {
      ++unlocated;
      continue;
    }
    seen.insert(match);
    const std::string name = quote(clean(match->name));
    for (Failure& failure : report.failures) failure.step->name = name;
  }
  for (const ReportedStep& reported : facts.steps) {
    if (!reported.failed || seen.contains(&reported)) continue;
    if (unlocated > 0) {
      --unlocated;
    } else {
      steps.push_back(unexplained_step(
          reported.name, "GitHub reports that this step failed, but the log shows no error in it."));
    }
  }
  if (std::ranges::none_of(steps, has_failed) && facts.conclusion) {
    steps.push_back(unexplained_step("", "The job failed, but its log shows no step that did."));
  }
  return is_cut;
}

/// What was not read may have held a failure that the fault does not account for.
void withdraw_excuses(StepReport& report) {
  for (Failure& failure : report.failures) {
    if (failure.step) failure.step->verdict = std::max(failure.step->verdict, Verdict::unknown);
    if (!blames_infrastructure(failure.verdict)) continue;
    failure.verdict = Verdict::unknown;
    failure.rule = Rule::evidence_missing;
    failure.cause->signature.clear();
    failure.tests_lost.reset();
  }
}

/// What a script outlived, if it is more than a line that was picked for want of any other.
std::vector<Failure> tolerated_failures(const std::vector<StepReport>& steps) {
  std::vector<Failure> tolerated;
  const auto is_fatal = [](const Weighed& each) { return each.part != Part::survived; };
  for (const StepReport& report : steps) {
    std::ranges::copy_if(report.failures, std::back_inserter(tolerated), [&](const Failure& failure) {
      return !failure.signature.empty() || std::ranges::any_of(failure.observations, is_fatal);
    });
  }
  return tolerated;
}

/// Such a text is as likely that of a job that passed as of one that failed without a word.
void say_that_no_failure_shows(Failure& failure) {
  failure.rule = Rule::no_failure_shown;
  failure.explanation = "Nothing here reads like an error, and nothing says how the job ended.";
  if (failure.cause) failure.cause->title = "The output shows no failure";
}

void mention_step(Diagnosis& diagnosis, const StepReport& other, const Failure& gravest) {
  std::vector<Mention> mentions = other.also;
  const Failure& failure = other.failures.front();
  if (failure.cause && !failure.cause->signature.empty()) {
    mentions.insert(mentions.begin(), Mention{failure.signature, failure.cause->title, Role::cause,
                                              failure.verdict, failure.cause->line.number, 1});
  }
  for (const Mention& mention : mentions) {
    const bool is_the_cause = gravest.cause && gravest.cause->signature == mention.signature;
    if (mention.role == Role::cause && !is_the_cause &&
        std::ranges::count(diagnosis.also, mention.signature, &Mention::signature) == 0) {
      diagnosis.also.push_back(mention);
    }
  }
}

JobReport combine_steps(std::vector<StepReport> steps, std::vector<std::string> notices,
                        const JobOutline& job, const JobFacts& facts) {
  JobReport result{.diagnosis = {.job = quote(job.name), .batch = job.batch}};
  Diagnosis& diagnosis = result.diagnosis;
  std::erase_if(steps, [](const StepReport& each) { return !bears_on_diagnosis(each); });
  auto failed = steps | std::views::filter(has_failed);
  for (const StepReport& report : failed)
    std::ranges::copy(report.notices, std::back_inserter(diagnosis.notices));
  std::ranges::move(notices, std::back_inserter(diagnosis.notices));
  if (!diagnosis.notices.empty() && std::ranges::all_of(failed, blames_infrastructure, &StepReport::verdict))
    std::ranges::for_each(failed, withdraw_excuses);

  std::vector<NamedHost> hosts;
  if (const auto deciding = std::ranges::max_element(steps, {}, &StepReport::verdict);
      deciding != steps.end()) {
    diagnosis.also = deciding->also;
    hosts = deciding->hosts;
    result.winners = deciding->winners;
    result.matched = deciding->matched;
    for (const StepReport& report : steps) {
      if (&report == &*deciding) continue;
      if (has_failed(report)) mention_step(diagnosis, report, deciding->failures.front());
      std::ranges::copy(report.hosts, std::back_inserter(hosts));
    }
  }
  if (job.batch) {
    for (const std::string& node : job.batch->nodes) hosts.push_back({node, HostRole::bystander});
  }
  diagnosis.runner = identify_runner(job.runner, facts, hosts);
  for (StepReport& report : steps) {
    const Failure* first = has_failed(report) ? &report.failures.front() : nullptr;
    if (first != nullptr && first->step) diagnosis.failed_steps.push_back(*first->step);
    if (first == nullptr || first->rule != Rule::reported_by_forge)
      result.steps.push_back(std::move(report.kept));
    std::ranges::move(report.recovered, std::back_inserter(diagnosis.recovered));
    if (diagnosis.failures.empty()) {
      diagnosis.failures = std::move(report.failures);
    } else {
      std::ranges::move(report.failures, std::back_inserter(diagnosis.failures));
    }
  }
  if (steps.size() > 1) std::ranges::stable_sort(diagnosis.failures, std::greater(), &Failure::verdict);
  std::ranges::stable_sort(diagnosis.recovered, std::greater(), &Failure::verdict);
  return result;
}

}  // namespace

std::size_t FailedSteps::count_like(const StepReport& report) const {
  return static_cast<std::size_t>(std::ranges::count(reports_, has_failed(report), has_failed));
}

bool FailedSteps::awaits_rerun() const {
  return std::ranges::any_of(reports_, [](const StepReport& report) { return !report.repeatable.empty(); });
}

/// The earlier step keeps its failure too, unless the forge says that the step was tolerated.
void FailedSteps::find_reruns(StepReport& later) {
  const auto runs = std::exchange(later.outer_runs, {});
  for (StepReport& earlier : reports_) {
    std::erase_if(earlier.repeatable, [&](const RepeatableFailure& each) {
      const std::string& name = each.failure.parent.empty() ? each.failure.test : each.failure.parent;
      const auto passes_it = [&](const auto& run) {
        return run->passed.contains(name) && reruns_failed_tests(*run, *each.run);
      };
      if (recovered_ == max_failures || std::ranges::none_of(runs, passes_it)) return false;
      earlier.recovered.push_back(each.failure);
      ++recovered_;
      return later.shows_pass = true;
    });
  }
}

void FailedSteps::add(StepReport report) {
  find_reruns(report);
  const bool is_gravest = would_decide(report);
  gravest_ = std::max(gravest_, report.verdict());
  const bool has_room = is_gravest || count_like(report) < max_failed_steps;
  // Each step keeps its gravest failure.
  const std::size_t room = has_room ? std::max(max_failures, failures_ + 1) - failures_ : 0;
  const std::size_t kept = std::min(room, report.failures.size());
  failures_left_out_ += report.failures_left_out + report.failures.size() - kept;
  report.recovered.resize(std::min(report.recovered.size(), has_room ? max_failures - recovered_ : 0));
  if (!has_room || (!bears_on_diagnosis(report) && report.repeatable.empty())) return;
  // Each holds the names of a whole run.
  if (std::ranges::count_if(reports_, [](const StepReport& each) { return !each.repeatable.empty(); }) >=
      max_steps_awaiting_rerun)
    report.repeatable.clear();
  if (kept < report.failures.size()) {
    report.failures.resize(kept);
    report.failures.shrink_to_fit();
  }
  failures_ += kept;
  recovered_ += report.recovered.size();
  reports_.push_back(std::move(report));
}

JobReport FailedSteps::finish(const JobOutline& job, const JobFacts& facts, MissingParts missing) && {
  const bool has_exited_well =
      !facts.conclusion && !reports_.empty() && reports_.back().step().exit_code == 0;
  if (facts.conclusion == Conclusion::success || has_exited_well) {
    std::vector<Failure> tolerated = has_exited_well ? tolerated_failures(reports_) : std::vector<Failure>();
    std::ranges::for_each(reports_, count_as_passed);
    JobReport report = combine_steps(std::move(reports_), {}, job, facts);
    report.diagnosis.tolerated = std::move(tolerated);
    return report;
  }
  if (job.is_excerpt && !facts.conclusion && reports_.size() == 1 && !reports_.front().shows_error)
    say_that_no_failure_shows(reports_.front().failures.front());
  std::vector<std::string> notices;
  if (missing.start)
    notices.emplace_back("The log starts after the job did, so its first part was not read.");
  const bool ends_in_step = reconcile(reports_, facts, log_end_);
  if (missing.end || (ends_in_step && !job.is_excerpt)) notices.emplace_back(log_ends_early);
  if (failures_left_out_ > 0)
    notices.push_back(fmt::format("The job had too many failures to list: {} left out.", failures_left_out_));
  return combine_steps(std::move(reports_), std::move(notices), job, facts);
}

Diagnosis diagnose_passed_job(const JobFacts& facts) {
  return combine_steps({}, {}, {}, facts).diagnosis;
}

Diagnosis diagnose_without_log(const JobFacts& facts, const std::string& reason) {
  const auto failed = std::ranges::find(facts.steps, true, &ReportedStep::failed);
  return combine_steps({unexplained_step(failed != facts.steps.end() ? failed->name : "", reason)}, {}, {},
                       facts)
      .diagnosis;
}

}  // namespace redherring
