#include "render/first_line.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "model/run.hpp"
#include "render/history_markdown.hpp"
#include "render/markdown.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

/// The first problem is the one that the author has most to answer for, so its owner speaks for all.
std::string_view whose_fault(Owner first) {
  switch (first) {
    case Owner::change:
      return "Probably your change";
    case Owner::maybe_change:
      return "Possibly your change";
    case Owner::setup_or_change:
      return "Possibly your change, if it touches the set-up";
    case Owner::runner_by_fork:
      return "It looks like the runner, but only a fork's log says so";
    case Owner::flaky_test:
    case Owner::likely_runner:
      return "Probably not your fault";
    case Owner::base_branch:
    case Owner::setup:
    case Owner::runner:
      break;
  }
  return "Not your change";
}

/// The test of the one problem with the most urgent remedy. Empty where that is not one test.
std::string test_to_start_with(const Advice& advice) {
  if (std::ranges::count(advice.problems, advice.remedy, &ProblemAdvice::remedy) != 1) return {};
  const Hit& hit = std::ranges::find(advice.problems, advice.remedy, &ProblemAdvice::remedy)->group->example;
  return hit.failure_count == 1 && !hit.failure.test.empty() ? name_span(hit.failure.test, {3, 36}) : "";
}

std::string what_to_do(const Advice& advice) {
  const std::string test = test_to_start_with(advice);
  const bool is_one = std::ranges::count(advice.problems, advice.remedy, &ProblemAdvice::remedy) == 1;
  switch (advice.remedy) {
    case Remedy::fix_code:
      if (!test.empty()) return "fix " + test;
      return advice.problems.size() == 1 ? "fix the failure below"
             : is_one                    ? "fix the first failure below"
                                         : "fix the failures marked as yours";
    case Remedy::read_log:
      return test.empty() ? "read the log" : "read the log of " + test;
    case Remedy::find_race:
      return test.empty() ? "look for a race" : "look for a race in " + test;
    case Remedy::fix_setup:
      return "the set-up needs a fix";
    case Remedy::check_setup:
      return "check the set-up";
    case Remedy::update_branch:
      return "update the branch to get the fix";
    case Remedy::wait_for_base:
      return "the base branch needs a fix first";
    case Remedy::apply_fix:
      return "apply the fix, since a re-run failed too";
    case Remedy::rerun:
      return advice.red_jobs == 1 ? "re-run the job" : "re-run the failed jobs";
    case Remedy::queue_again:
      return "add it to the merge queue again";
    case Remedy::wait_for_rerun:
      return "wait for the re-run";
    case Remedy::others_first:
    case Remedy::nothing:
      break;
  }
  return "read the log";
}

std::string answer_while_red(const Advice& advice) {
  const bool may_be_own =
      advice.remedy != Remedy::nothing && advice.problems.front().owner <= Owner::setup_or_change;
  if (may_be_own || (advice.gap == Gap::none && advice.remedy != Remedy::nothing))
    return fmt::format("{}: {}.", whose_fault(advice.problems.front().owner), what_to_do(advice));
  if (advice.gap == Gap::unread_log) return "Too early to tell: wait until every log has been read.";
  if (advice.gap == Gap::partly_read_log) return "Cannot tell, since a log was only partly read: check it.";
  return "Cannot tell, since a failure is muted: read its log.";
}

std::string where_jobs_failed(const CommitState& head) {
  bool in_queue = false;
  bool on_head = false;
  for (const ProblemGroup& group : head.groups) {
    for (const Hit& hit : group.red) (is_for_merge_queue(hit.job.trigger) ? in_queue : on_head) = true;
  }
  if (!in_queue) return "at " + commit_span(head.sha);
  return fmt::format("at {}, {}in the merge queue", commit_span(head.sha), on_head ? "some " : "");
}

std::string line_once_green(const CommitState& head, const Advice& advice) {
  const std::string commit = commit_span(head.sha);
  if (advice.problems.empty()) {
    return fmt::format("**Nothing to report so far.** No {}job has failed on the latest commit, {}.",
                       head.is_partial ? "watched " : "", commit);
  }
  if (advice.remedy != Remedy::nothing)
    return fmt::format("**Possibly a real bug: {}.** It took a re-run to pass {}.", what_to_do(advice),
                       commit);
  const bool hides_bug = std::ranges::any_of(
      advice.problems, [](const ProblemAdvice& problem) { return !is_fault(*problem.group); });
  return fmt::format("**{}.** The failed jobs passed when they were re-run on {}.",
                     hides_bug ? "Nothing to do here, but an older bug remains" : "Nothing to do", commit);
}

}  // namespace

std::string first_line(const CommitState& head, const Advice& advice) {
  if (advice.red_jobs == 0) return line_once_green(head, advice);
  return fmt::format("**{}** {} failed {}.", answer_while_red(advice), counted(advice.red_jobs, "job"),
                     where_jobs_failed(head));
}

}  // namespace redherring
