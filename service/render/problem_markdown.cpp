#include "render/problem_markdown.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/core.h>

#include "render/diagnosis_markdown.hpp"
#include "render/history_markdown.hpp"
#include "render/markdown.hpp"
#include "render/test_wording.hpp"
#include "render/wording.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

constexpr std::size_t max_named_jobs = 8;

/// The tests of its hits, if they are the same in all.
std::optional<FailedTests> common_tests(const ProblemGroup& group) {
  FailedTests tests = tests_of(group.example);
  for (const auto* hits : {&group.red, &group.recovered, &group.unsettled}) {
    if (std::ranges::any_of(*hits, [&](const Hit& hit) { return tests_of(hit) != tests; }))
      return std::nullopt;
  }
  return tests;
}

std::string group_headline(const CommitState& head, const ProblemAdvice& problem) {
  const ProblemGroup& group = *problem.group;
  const Assessment& assessment = group.assessment;
  const FailedTests tests = common_tests(group).value_or(FailedTests{});
  if (problem.has_passed && !is_fault(group))
    return labelled_headline("Intermittent failure", group.example.failure, tests);
  std::string_view mark;
  if (has_new_beside_old(head) && !group.red.empty()) {
    if (assessment.fails_on_base) mark = " (also on the base branch)";
    if (problem.on_base != OnBase::not_known)
      mark = problem.on_base == OnBase::partly ? " (partly new)" : " (new)";
  }
  if (problem.owner == Owner::flaky_test) mark = " (flaky)";
  return headline(group.example.failure, assessment.verdict, tests) + std::string(mark);
}

std::string job_list(const ProblemGroup& group) {
  const std::optional<FailedTests> common = common_tests(group);
  const bool heading_names_test = common && common->count == 1;
  std::string text;
  const auto add = [&](const std::vector<Hit>& hits, std::string_view sequel) {
    for (const Hit& hit : hits | std::views::take(max_named_jobs)) {
      text += fmt::format("- {} failed{}{}\n", job_and_host(hit),
                          heading_names_test ? "" : in_named_tests(tests_of(hit), code_span), sequel);
    }
    if (hits.size() > max_named_jobs)
      text += fmt::format("- {} more failed{}\n", hits.size() - max_named_jobs, sequel);
  };
  add(group.red, "");
  add(group.unsettled, ", and its re-run met a fault before it could show whether this is gone");
  add(group.recovered, ", and passed on a re-run");
  return text;
}

/// It does not clear the change, which may have made the test fail more often.
std::string flaky_test_sentences(const ProblemAdvice& problem) {
  const ProblemGroup& group = *problem.group;
  const FlakyTest& flaky = group.assessment.flaky_test.value();
  std::string text = fmt::format("{} is a known flaky test: it failed {}{}.", code_span(flaky.test.name),
                                 flaky_rate(flaky, code_span),
                                 problem.issue ? fmt::format("; see #{}", *problem.issue) : "");
  if (group.example.tests.size() > 1) text += " The other tests here are known to be flaky too.";
  for (const TestPlace& place : flaky.places) text += ' ' + place_sentence(place, code_span);
  return text + " It failed the same way here. That is still a real bug, such as a race.";
}

/// For a failure that has a witness on another branch. Unless all have one, "not your change" would be read
/// as said of the whole job.
std::string witness_sentence(const Advice& advice, const ProblemAdvice& problem) {
  return fmt::format("{}, {}.",
                     problem.owner == Owner::base_branch ? "The base branch fails the same way"
                                                         : "It has struck other branches too",
                     advice.clears_change ? "so it did not come with your change"
                                          : "but that says nothing of the other failures");
}

std::string owner_sentences(const Advice& advice, const ProblemAdvice& problem) {
  const ProblemGroup& group = *problem.group;
  const Verdict verdict = group.assessment.verdict;
  if (problem.owner == Owner::flaky_test) return flaky_test_sentences(problem);
  if (problem.has_passed && !is_fault(group))
    return "A failure that comes and goes may still be a real bug, such as a race.";
  if (problem.remedy == Remedy::nothing) return "The fault itself remains, and can strike again.";

  std::string blamed = blame(group.example.failure, verdict);
  switch (problem.owner) {
    case Owner::maybe_change:
      if (verdict == Verdict::flake)
        return "The log shows a known flake, but its history points to this change.";
      return verdict == Verdict::code ? "It is a real failure, which may be older than this change." : blamed;
    case Owner::setup_or_change:
      return blamed + " If you changed the workflow or the dependencies, look there first.";
    case Owner::runner_by_fork:
      return blamed + " So far that rests on logs from forks alone.";
    case Owner::base_branch:
      return witness_sentence(advice, problem);
    case Owner::setup:
    case Owner::runner:
      return blamed + ' ' + witness_sentence(advice, problem);
    case Owner::change:
    case Owner::flaky_test:
    case Owner::likely_runner:
      break;
  }
  return blamed;
}

std::string merged_fix_sentence(const ProblemGroup& group) {
  const std::optional<MergedFix>& fix = group.history.problem.fix;
  if (!fix) return {};
  if (!needs_update(group)) return fmt::format(" The failure is back, in spite of {}.", fix_phrase(*fix));
  return fmt::format(" {} {}.",
                     group.has_fix ? "This commit lacks" : "Either the failure is back, or this commit lacks",
                     fix_phrase(*fix));
}

std::string remedy_sentences(const CommentContent& content, const ProblemAdvice& problem) {
  const ProblemGroup& group = *problem.group;
  const std::string how_to_rerun =
      fmt::format(" If you cannot re-run jobs, {}.",
                  content.takes_commands ? "comment `/redherring rerun`" : "ask a maintainer, or push again");
  switch (problem.remedy) {
    case Remedy::update_branch:
      return fmt::format(
          " **Update the branch:** a re-run tests the old commit again, and can meet the same {}.",
          is_fault(group) ? "fault" : "failure");
    case Remedy::fix_setup:
      return " A re-run will not help.";
    case Remedy::apply_fix:
      return " It has failed the same way on a re-run, so the fix is the surer way." + how_to_rerun;
    case Remedy::rerun:
      return (group.failed_again ? " It has failed the same way on a re-run, but another may pass."
                                 : " A re-run will probably get past it.") +
             how_to_rerun;
    case Remedy::queue_again:
      return " Another turn in the merge queue will probably get past it.";
    case Remedy::wait_for_rerun:
      return " It is being re-run.";
    case Remedy::others_first:
      return " A re-run will not be enough, since the job has a graver failure too.";
    case Remedy::fix_code:
    case Remedy::read_log:
    case Remedy::find_race:
    case Remedy::check_setup:
    case Remedy::wait_for_base:
    case Remedy::nothing:
      break;
  }
  return {};
}

/// What the author should make of it.
std::string advice_paragraph(const CommentContent& content, const Advice& advice,
                             const ProblemAdvice& problem) {
  const ProblemGroup& group = *problem.group;
  const Verdict of_log = group.example.failure.verdict;
  std::string text;
  if (group.assessment.verdict != of_log)
    text = fmt::format("The log alone reads as `{}`, but its history speaks against that. ", name_of(of_log));
  text += owner_sentences(advice, problem);
  if (const BaseComparison& base = group.assessment.base;
      problem.on_base == OnBase::partly && !base.added_tests.empty())
    text +=
        " The base branch does not have it in " + name_tests({base.added, base.added_tests}, code_span) + '.';
  return text + merged_fix_sentence(group) + remedy_sentences(content, problem);
}

/// Empty where `run` could not have helped, as with a lost runner, or where the step has it already.
std::string retry_within_job(const ProblemGroup& group) {
  const std::optional<FailedStep>& step = group.example.failure.step;
  if (group.assessment.verdict != Verdict::flake || group.red.empty() || !step || !step->exit_code ||
      contains(step->header, "redherring run"))
    return {};
  return "Under `redherring run -- COMMAND`, a command that meets this flake is tried again within the "
         "job.\n\n";
}

}  // namespace

bool has_new_beside_old(const CommitState& head) {
  return head.failures.added > 0 && resembles_base(head);
}

std::string problem_section(const CommentContent& content, const Advice& advice,
                            const ProblemAdvice& problem) {
  const ProblemGroup& group = *problem.group;
  const Failure& failure = group.example.failure;
  std::string text = "#### " + group_headline(content.head, problem) + "\n\n";
  if (const std::string message = message_span(failure); !message.empty() && !is_fault(group))
    text += message + "\n\n";
  text += fmt::format("{}\n{}\n\n", job_list(group), advice_paragraph(content, advice, problem));
  if (!failure.explanation.empty()) text += prose(failure.explanation) + "\n\n";
  text += evidence_markdown(failure) + retry_within_job(group) + interruption_markdown(failure);
  if (!group.shares_a_job) text += mentions_markdown(failure, group.example.outline->also);

  const bool has_rate = is_fault(group) && group.history.jobs > 0;
  const std::string history = (has_rate ? dated_rate_sentence(group.history, content.now) + ' ' : "") +
                              (group.assessment.flaky_test ? "" : issue_sentence(group.history.issues));
  if (!history.empty()) text += std::string(trim(history)) + "\n\n";
  text += reasons_markdown(group.assessment);
  if (!group.suspicion.empty()) text += group.suspicion + "\n\n";
  if (!is_fault(group) && !failure.fixes.empty()) text += "**What to try:** " + unfolded_fixes(failure);
  return text;
}

std::string problem_line(const CommentContent& content, const ProblemAdvice& problem) {
  const ProblemGroup& group = *problem.group;
  const std::size_t others = group.red.size() + group.recovered.size() + group.unsettled.size() - 1;
  return fmt::format("- {}. {} In {}{}{}.\n", group_headline(content.head, problem),
                     message_span(group.example.failure), job_and_host(group.example),
                     others > 0 ? fmt::format(" and {} more", others) : "",
                     group.red.empty() ? ", before a re-run" : "");
}

std::string maintainers_section(const ProblemAdvice& problem) {
  const ProblemGroup& group = *problem.group;
  const Failure& failure = group.example.failure;
  std::string text = unfolded_fixes(failure) + occurrences(group.history);
  if (text.empty() || !failure.cause || (needs_update(group) && group.has_fix)) return {};
  if (problem.proposal)
    text.insert(0, fmt::format("Review #{}, which proposes the fix. ", *problem.proposal));
  return fmt::format("#### To end \"{}\"\n\n{}", prose(failure.cause->title), text);
}

}  // namespace redherring
