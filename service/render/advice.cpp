#include "render/advice.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "model/run.hpp"
#include "util/digest.hpp"

namespace redherring {
namespace {

Owner owner_of_problem(const ProblemGroup& group, bool has_passed) {
  const Assessment& assessment = group.assessment;
  if (assessment.flaky_test) return Owner::flaky_test;
  if (assessment.verdict == Verdict::environment) {
    const bool has_mended_itself = has_passed && !assessment.suspects_change;
    return assessment.is_known_elsewhere || has_mended_itself ? Owner::setup : Owner::setup_or_change;
  }
  if (assessment.verdict == Verdict::flake) {
    if (assessment.is_known_elsewhere) return Owner::runner;
    if (assessment.suspects_change) return Owner::maybe_change;
    return group.example.job.trigger.from_fork ? Owner::runner_by_fork : Owner::likely_runner;
  }
  if (assessment.is_known_elsewhere) return Owner::base_branch;
  const bool may_be_older = has_passed || assessment.is_intermittent || needs_update(group) ||
                            (assessment.has_witness && assessment.base.added == 0);
  return assessment.verdict == Verdict::code && !may_be_older ? Owner::change : Owner::maybe_change;
}

bool is_being_rerun(const CommentContent& content, const Hit& hit) {
  return std::ranges::any_of(content.reruns, [&](const RerunReport& report) {
    return report.action.outcome == ActionOutcome::done &&
           std::ranges::count(report.jobs, hit.key, &StoredJob::key) > 0;
  });
}

Remedy remedy_for_chance(const CommentContent& content, const ProblemGroup& group) {
  if (group.is_beside_worse || group.red.empty()) return Remedy::others_first;
  if (std::ranges::all_of(group.red, [&](const Hit& hit) { return is_being_rerun(content, hit); }))
    return Remedy::wait_for_rerun;
  if (group.failed_again && is_fault(group) && !group.example.failure.fixes.empty()) return Remedy::apply_fix;
  const bool is_queued =
      std::ranges::all_of(group.red, [](const Hit& hit) { return is_for_merge_queue(hit.job.trigger); });
  return is_queued ? Remedy::queue_again : Remedy::rerun;
}

Remedy remedy_for(const CommentContent& content, const ProblemAdvice& problem) {
  const ProblemGroup& group = *problem.group;
  if (problem.has_passed) {
    if (problem.owner == Owner::setup_or_change) return Remedy::check_setup;
    if (problem.owner != Owner::maybe_change) return Remedy::nothing;
    return group.assessment.verdict == Verdict::code ? Remedy::find_race : Remedy::read_log;
  }
  if (needs_update(group)) return Remedy::update_branch;
  switch (problem.owner) {
    case Owner::change:
      return Remedy::fix_code;
    case Owner::maybe_change:
      return Remedy::read_log;
    case Owner::base_branch:
      return Remedy::wait_for_base;
    case Owner::setup_or_change:
    case Owner::setup:
      return group.assessment.is_intermittent || !group.recovered.empty() ? Remedy::check_setup
                                                                          : Remedy::fix_setup;
    case Owner::runner_by_fork:
    case Owner::flaky_test:
    case Owner::likely_runner:
    case Owner::runner:
      break;
  }
  return remedy_for_chance(content, group);
}

OnBase standing_on_base(const BaseComparison& base) {
  if (base.added == 0) return OnBase::not_known;
  if (base.shared > 0) return OnBase::partly;
  return base.fails_test_otherwise ? OnBase::otherwise : OnBase::absent;
}

std::optional<std::int64_t> issue_of(const ProblemHistory& history) {
  if (history.problem.issue_number || history.issues.empty()) return history.problem.issue_number;
  const auto open = std::ranges::find_if(history.issues, &Issue::is_open);
  return (open != history.issues.end() ? *open : history.issues.front()).number;
}

ProblemAdvice advise_on(const CommentContent& content, const ProblemGroup& group) {
  ProblemAdvice problem{.group = &group, .has_passed = group.red.empty() && group.unsettled.empty()};
  problem.owner = owner_of_problem(group, problem.has_passed);
  problem.remedy = remedy_for(content, problem);
  if (problem.owner <= Owner::setup_or_change) problem.on_base = standing_on_base(group.assessment.base);
  problem.issue = issue_of(group.history);
  if (group.history.problem.state == ProblemState::fix_proposed)
    problem.proposal = group.history.problem.proposal;
  return problem;
}

/// A log breaks off where its runner is lost. Where the forge reports that loss, nothing is left to read.
bool is_partly_read(const Hit& hit) {
  const bool is_lost_with_runner =
      hit.failure.rule == Rule::reported_by_forge && blames_infrastructure(hit.failure.verdict);
  return hit.outline->notices.size() > (is_lost_with_runner ? 1U : 0U);
}

Gap gap_in(const CommitState& head) {
  if (head.unread > 0) return Gap::unread_log;
  for (const ProblemGroup& group : head.groups) {
    if (std::ranges::any_of(group.red, is_partly_read)) return Gap::partly_read_log;
  }
  return head.failures.muted > 0 ? Gap::muted_failure : Gap::none;
}

std::string key_of_problem(const ProblemAdvice& problem) {
  const ProblemGroup& group = *problem.group;
  std::string key = fmt::format("{} {}", group.example.failure.signature, fmt::underlying(problem.remedy));
  for (const auto* hits : {&group.red, &group.recovered, &group.unsettled}) {
    std::multiset<std::string> jobs;
    for (const Hit& hit : *hits) jobs.insert(hit.job.id);
    key += fmt::format(" [{}]", fmt::join(jobs, " "));
  }
  // What has passed asks nothing more of the author, whatever becomes of it elsewhere.
  if (problem.has_passed) return key;
  return key + fmt::format(" {} {} {} {} {} {} {}", name_of(group.assessment.verdict),
                           fmt::underlying(problem.owner), fmt::underlying(problem.on_base),
                           problem.issue.value_or(0), problem.proposal.value_or(0),
                           group.history.problem.fix.has_value(), group.suspicion.empty());
}

}  // namespace

bool is_fault(const ProblemGroup& group) {
  return blames_infrastructure(group.assessment.verdict);
}

bool needs_update(const ProblemGroup& group) {
  const Problem& problem = group.history.problem;
  return problem.fix && problem.state != ProblemState::regressed && group.has_fix != true;
}

Advice advise(const CommentContent& content) {
  const CommitState& head = content.head;
  Advice advice{.red_jobs = head.unread + head.muted + head.flaky_tests, .gap = gap_in(head)};
  for (const auto& [verdict, jobs] : head.red) advice.red_jobs += jobs;
  for (const ProblemGroup& group : head.groups) {
    advice.problems.push_back(advise_on(content, group));
    advice.remedy = std::min(advice.remedy, advice.problems.back().remedy);
  }
  std::ranges::stable_sort(advice.problems, {}, [](const ProblemAdvice& problem) {
    return std::tuple(problem.remedy == Remedy::nothing, problem.owner, problem.has_passed);
  });
  advice.clears_change = advice.gap == Gap::none && advice.remedy != Remedy::nothing &&
                         advice.problems.front().owner >= Owner::base_branch;
  return advice;
}

std::string advice_key(const CommentContent& content, const Advice& advice) {
  std::multiset<std::string> parts;
  for (const ProblemAdvice& problem : advice.problems) parts.insert(key_of_problem(problem));
  for (const RerunReport& report : content.reruns) {
    const Action& action = report.action;
    parts.insert(fmt::format("{} {} {} {} {} {}", action.number, action.subject, name_of(action.outcome),
                             action.reason, report.failed > 0, report.passed >= std::ssize(report.jobs)));
  }
  for (const CommandComment& command : content.commands) parts.insert(command.answer);
  return sha256(fmt::format("{} {} {} {}\n{}", content.head.sha, advice.red_jobs, fmt::underlying(advice.gap),
                            content.settings_error, fmt::join(parts, "\n")))
      .substr(0, 16);
}

}  // namespace redherring
