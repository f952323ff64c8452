#include "judge/step_report.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include <fmt/core.h>

#include "judge/describe.hpp"
#include "judge/failure_hosts.hpp"
#include "judge/fingerprint.hpp"
#include "judge/new_lines.hpp"
#include "judge/step_failures.hpp"
#include "judge/tries.hpp"
#include "model/mention.hpp"
#include "read/bytes/line_splitter.hpp"
#include "read/output/alarm.hpp"
#include "read/output/message.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

/// Further failures with one fingerprint hold only their cause.
constexpr std::size_t repeats_in_full = 20;
constexpr std::size_t failures_read_for_hosts = 100;
constexpr std::size_t max_repeatable = 100;

std::vector<Mention> mention_others(const StepObservations& observed, const Judgement& gravest,
                                    const Failure& failure) {
  std::set<const Observation*> effects;
  for (const Weighing& each : gravest.weighings) {
    if (each.fault != nullptr && each.fault == gravest.cause) effects.insert(each.observation);
  }
  std::vector<Mention> mentions;
  std::map<const Signature*, std::size_t> places;
  for (const Observation& observation : observed.observations) {
    const Signature& signature = *observation.signature;
    const bool is_the_cause = gravest.verdict != Verdict::unknown && gravest.cause->signature == &signature;
    if (is_the_cause || observation.role() == Role::blocker) continue;
    const Mention mention{signature.id, signature.title,
                          effects.contains(&observation) ? Role::consequence : signature.role,
                          signature.verdict, observation.line.number};
    if (restates_cause(mention, failure)) continue;
    const auto [place, is_new] = places.try_emplace(&signature, mentions.size());
    if (is_new) mentions.push_back(mention);
    mentions[place->second].count += observation.count;
  }
  return mentions;
}

std::set<std::string> signatures_matched(const StepObservations& observed,
                                         const std::vector<Judgement>& judgements) {
  std::set<const Observation*> survived;
  for (const Judgement& judgement : judgements) {
    for (const Weighing& each : judgement.weighings) {
      if (each.part == Part::survived) survived.insert(each.observation);
    }
  }
  std::set<std::string> matched;
  for (const Observation& observation : observed.observations) {
    if (!survived.contains(&observation) && !observation.is_doubtful)
      matched.insert(observation.signature->id);
  }
  for (const Signature* marker : observed.markers) matched.insert(marker->id);
  return matched;
}

std::vector<std::string> notices_of(const LostEvidence& lost, std::int64_t unnamed_tests) {
  std::vector<std::string> notices;
  if (lost.cut_lines > 0) {
    notices.push_back(fmt::format(
        "Line {} is longer than {} KiB, and its end was not read.{}", lost.first_cut_line,
        max_line_bytes >> 10U,
        lost.cut_lines > 1 ? " The same goes for " + counted(lost.cut_lines - 1, "later line") + '.' : ""));
  }
  if (lost.first_dropped_error != not_ended) {
    notices.emplace_back("A step printed too many errors to keep, and the later ones were not weighed.");
  } else if (unnamed_tests > 0) {
    notices.push_back(fmt::format("The test runner counted {} that the log does not name.",
                                  counted(unnamed_tests, "failed test")));
  }
  return notices;
}

/// A program that ran well often mentions errors, so one that is only hinted at must be among its last words.
bool shows_error(const std::vector<Judgement>& judgements, const StepObservations& observed) {
  constexpr std::size_t last_words = 10;
  if (std::ranges::any_of(judgements, &Judgement::cause)) return true;
  const std::span<const OutputLine> tail = observed.tail;
  const Guess last = likeliest_line(tail.last(std::min(tail.size(), last_words))).value_or(Guess{});
  return likeliest_line(tail).value_or(Guess{}).states_error || last.reads_as_error || last.says_it_failed;
}

/// Describes each judgement, and drops those that repeat another: a test or a command that was tried
/// again, or a fault that struck tests and shows between them too. Each failure keeps its judgement's index.
std::vector<Failure> describe_failures(std::vector<Judgement>& judgements, const JudgedStep& judged,
                                       std::size_t& left_out) {
  std::vector<Failure> failures;
  std::vector<Judgement> kept;
  std::vector<std::set<Position>> tries;
  std::map<std::string, std::size_t> places;
  std::set<std::string> fingerprints;
  for (Judgement& judgement : judgements) {
    if (kept.size() == max_failures) {
      ++left_out;
      continue;
    }
    Failure failure = describe_failure(judgement, judged);
    const std::string key = failure.parent + '\n' + failure.test + '\n' + failure.fingerprint;
    const bool is_new_problem = fingerprints.insert(failure.fingerprint).second;
    if (const auto known = places.find(key); known != places.end()) {
      tries[known->second].merge(failed_tries(judgement, judged.observed));
    } else if (is_new_problem || !failure.test.empty()) {
      places[key] = failures.size();
      tries.push_back(failed_tries(judgement, judged.observed));
      failures.push_back(std::move(failure));
      kept.push_back(std::move(judgement));
    }
  }
  judgements = std::move(kept);
  merge_common_reasons(failures);

  std::map<std::string, std::size_t> repeats;
  for (std::size_t index = 0; index < failures.size(); ++index) {
    Failure& failure = failures[index];
    failure.tries = std::ssize(tries[index]);
    if (++repeats[failure.fingerprint] <= repeats_in_full) {
      add_advice(failure, judgements[index], judged);
      show_new_lines(failure, judgements[index], judged);
      failure.observations = list_weighings(judgements[index]);
    } else if (failure.cause) {
      failure.evidence = std::vector{failure.cause->line};
    }
  }
  return failures;
}

}  // namespace

StepReport report_step(const Step& step, const StepObservations& observed, TextKind text) {
  StepScopes scopes = find_scopes(observed);
  auto [judgements, recovered] = judge_step(observed, scopes, text);
  StepReport report{.kept = {step},
                    .outer_runs = observed.outer_runs,
                    .notices = notices_of(observed.lost, count_unnamed_tests(scopes)),
                    .matched = signatures_matched(observed, judgements)};

  std::size_t recovered_left_out = 0;
  report.recovered = describe_failures(recovered, {step, observed, true}, recovered_left_out);
  report.failures =
      describe_failures(judgements, {step, observed, judgements.size() > 1}, report.failures_left_out);
  const FailedStep failed_step{quote(step.header.text), quote(step.name), step.exit_code,
                               observed.has_passed ? Verdict::passed : report.verdict()};
  for (auto* failures : {&report.failures, &report.recovered}) {
    for (Failure& failure : *failures) failure.step = failed_step;
  }
  for (std::size_t index = 0; index < judgements.size() && report.repeatable.size() < max_repeatable;
       ++index) {
    if (const OuterTestRun* outer = judgements[index].scope->outer)
      report.repeatable.push_back({report.failures[index], outer->run});
  }
  if (observed.has_passed) {
    judgements.clear();
    report.failures.clear();
    report.failures_left_out = 0;
  }
  for (const auto* some : {&judgements, &recovered}) {
    for (const Judgement& judgement : *some | std::views::take(failures_read_for_hosts)) {
      report.winners.push_back(judgement.cause != nullptr ? judgement.cause->signature->id : "");
      std::ranges::move(hosts_of(judgement), std::back_inserter(report.hosts));
    }
  }
  if (observed.has_passed) return report;

  report.shows_error = step.ending != StepEnding::cut_short || shows_error(judgements, observed);
  add_hosts_of_ending(report.hosts, observed);
  report.also = mention_others(observed, judgements.front(), report.failures.front());
  return report;
}

}  // namespace redherring
