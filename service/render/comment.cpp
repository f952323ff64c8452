#include "render/comment.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include <fmt/core.h>

#include "render/advice.hpp"
#include "render/diagnosis_markdown.hpp"
#include "render/excerpt.hpp"
#include "render/first_line.hpp"
#include "render/history_markdown.hpp"
#include "render/markdown.hpp"
#include "render/markers.hpp"
#include "render/overview.hpp"
#include "render/problem_markdown.hpp"
#include "render/wording.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

constexpr std::size_t max_comment_bytes = 65'000;
constexpr std::size_t list_bytes = 2'000;  // Each of three.
constexpr std::size_t answers_bytes = 3'000;
constexpr std::size_t framing_bytes = 2'000;  // The first line, headings, and single sentences.
static_assert(Excerpt::max_bytes + max_overview_bytes + 3 * list_bytes + answers_bytes + framing_bytes <
                  max_comment_bytes,
              "the fixes get the rest");
constexpr std::size_t words_for_one_problem = 80;
constexpr std::size_t words_for_several = 250;
constexpr std::size_t max_rerun_names = 3;

struct Fold {
  std::string summary;
  std::string body;
};

/// As many whole parts as fit, and a count of the rest.
std::string fit_into(std::size_t bytes, const std::vector<std::string>& parts) {
  std::string text;
  std::int64_t left_out = 0;
  for (const std::string& part : parts) {
    if (text.size() + part.size() <= bytes) {
      text += part;
    } else {
      ++left_out;
    }
  }
  return left_out == 0 ? text : text + fmt::format("\nThere is no room here for {} more.\n\n", left_out);
}

/// " on an error in the code", or ": 2 on an error in the code and 1 on a known runner fault"
std::string why_jobs_failed(const CommitState& head, std::int64_t failed) {
  std::vector<std::string> parts;
  const auto add = [&](std::int64_t count, std::string_view phrase) {
    if (count > 0)
      parts.push_back(count == failed ? std::string(phrase) : fmt::format("{} {}", count, phrase));
  };
  const auto red = [&](Verdict verdict) { return head.red.contains(verdict) ? head.red.at(verdict) : 0; };
  add(red(Verdict::code), "on an error in the code");
  add(red(Verdict::unknown), "for an unknown reason");
  add(red(Verdict::environment), "on a fault in the set-up");
  add(head.flaky_tests, "on a known flaky test");
  add(red(Verdict::flake), "on a known runner fault");
  add(head.muted, "on a problem that this repository has muted");
  add(head.unread, "with a log that has not been read yet");
  return (parts.size() > 1 ? ": " : " ") + join_words(parts);
}

/// Empty where each job has one failure, since the heading counts those.
std::string failure_counts(const CommitState& head, std::int64_t failed) {
  const FailureCounts& failures = head.failures;
  if (failures.all + head.unread == failed) return {};
  std::string text = ' ' + counted(failures.all, "failure") + '.';
  if (failures.on_base > 0) {
    text += fmt::format(" The base branch has {} of them too.",
                        failures.on_base == failures.all ? "all" : std::to_string(failures.on_base));
  }
  if (failures.muted > 0) text += fmt::format(" This repository has muted {} of them.", failures.muted);
  return text;
}

std::string job_counts(const CommitState& head, std::int64_t failed) {
  if (failed == 0)
    return head.passed == 0 ? "No job had ended yet." : counted(head.passed, "job") + " had passed.";
  const FailureCounts& failures = head.failures;
  const bool may_have_more = failures.not_compared + failures.muted + head.unread > 0;
  const std::string why =
      has_new_beside_old(head)
          ? fmt::format(", with {}{} that the base branch does not have", may_have_more ? "at least " : "",
                        counted(failures.added, "failure"))
          : why_jobs_failed(head, failed);
  return fmt::format("{} failed{}.{}", counted(failed, "job"), why, failure_counts(head, failed));
}

/// What could not be read of the red jobs' logs.
std::string notices_section(const CommitState& head) {
  std::set<std::int64_t> seen;
  std::vector<std::string> lines;
  for (const ProblemGroup& group : head.groups) {
    for (const Hit& hit : group.red) {
      if (!seen.insert(hit.key).second) continue;
      for (const std::string& notice : hit.outline->notices)
        lines.push_back(fmt::format("- {}: {}\n", job_and_host(hit), plain_text(notice)));
    }
  }
  if (lines.empty()) return {};
  return "**Not all of the logs could be read, so there may be more failures.**\n\n" +
         fit_into(list_bytes, lines) + '\n';
}

std::string rerun_line(const RerunReport& report) {
  std::vector<std::string> names;
  for (const StoredJob& stored : report.jobs) {
    if (names.size() < max_rerun_names) names.push_back(link(code_span(stored.job.name), stored.job.url));
  }
  if (report.jobs.size() > names.size())
    names.push_back(fmt::format("{} more", report.jobs.size() - names.size()));
  const Action& action = report.action;
  if (action.outcome == ActionOutcome::declined || action.outcome == ActionOutcome::refused) {
    return fmt::format(
        "- Not re-run: {}. Failed: {}.\n",
        action.outcome == ActionOutcome::refused ? "the request was refused" : prose(action.reason),
        join_words(names));
  }
  std::string_view ending = "There is no result yet";
  if (report.failed > 0) {
    ending = "That attempt failed too";
  } else if (report.passed >= std::ssize(report.jobs)) {
    ending = "That attempt passed";
  }
  return fmt::format("- redherring re-ran {} after attempt {}. {}.\n", join_words(names), action.subject,
                     ending);
}

std::string reruns_section(const CommentContent& content) {
  std::vector<std::string> lines;
  for (const RerunReport& report : content.reruns) {
    if (!report.jobs.empty()) lines.push_back(rerun_line(report));
  }
  return lines.empty() ? "" : fit_into(list_bytes, lines) + '\n';
}

std::string earlier_section(const CommentContent& content) {
  std::vector<std::string> lines;
  lines.reserve(content.earlier.size());
  for (const ProblemGroup& group : content.earlier) {
    lines.push_back(
        fmt::format("- {}, on {}. {}\n",
                    headline(group.example.failure, group.assessment.verdict, tests_of(group.example)),
                    commit_span(group.example.job.sha), issue_sentence(group.history.issues)));
  }
  return lines.empty() ? "" : "#### On earlier commits\n\n" + fit_into(list_bytes, lines) + '\n';
}

/// Each has a body. `footer` ends the first.
std::vector<Fold> folds_of(const CommentContent& content, const Advice& advice, std::string_view footer) {
  Excerpt problems;
  std::vector<std::string> fixes;
  for (const ProblemAdvice& problem : advice.problems) {
    const ProblemGroup& group = *problem.group;
    std::int64_t failures = 0;
    for (const auto* hits : {&group.red, &group.recovered, &group.unsettled}) {
      for (const Hit& hit : *hits) failures += hit.failure_count;
    }
    const bool is_shown = problems.add(
        group.assessment.verdict, failures, [&] { return problem_section(content, advice, problem); },
        [&] { return problem_line(content, problem); });
    if (is_shown && is_fault(group)) fixes.push_back(maintainers_section(problem));
  }
  const std::string evidence = fmt::format(
      "Results for {}, with counts as of {}: {}\n\n{}{}{}{}{}", commit_span(content.head.sha),
      format_date(content.now), job_counts(content.head, advice.red_jobs), notices_section(content.head),
      reruns_section(content), problems.text(), earlier_section(content), footer);
  std::vector<std::string> answers;
  answers.reserve(content.commands.size());
  for (const CommandComment& command : content.commands) answers.push_back(command.answer);

  const std::size_t room = max_comment_bytes - max_overview_bytes - answers_bytes - framing_bytes;
  std::vector<Fold> folds{
      {"Evidence from redherring", evidence},
      {"Fixes for maintainers", fit_into(room - std::min(room, evidence.size()), fixes)},
      {"Answers to commands", fit_into(answers_bytes, answers)},
      {"A mistake in the settings",
       content.settings_error.empty()
           ? ""
           : "This repository's settings for redherring have a mistake, so the last good ones apply: " +
                 code_span(content.settings_error)}};
  std::erase_if(folds, [](const Fold& fold) { return fold.body.empty(); });
  return folds;
}

Fold as_one_fold(const std::vector<Fold>& folds) {
  Fold whole = folds.front();
  for (const Fold& fold : folds | std::views::drop(1)) {
    whole.summary += "; " + to_lower(fold.summary);
    whole.body = fmt::format("{}\n\n### {}\n\n{}", trim(whole.body), fold.summary, fold.body);
  }
  return whole;
}

std::string findings_text(const CommentContent& content, const Advice& advice, std::string_view footer) {
  std::string text = first_line(content.head, advice) + "\n\n";
  std::vector<Fold> folds = folds_of(content, advice, footer);
  if (advice.red_jobs == 0) {
    folds = {as_one_fold(folds)};
  } else {
    std::size_t words = advice.problems.size() > 1 ? words_for_several : words_for_one_problem;
    words -= count_words(text);
    for (const Fold& fold : folds) words -= count_words(fold.summary);
    text += render_overview(content, advice, words);
  }
  for (const Fold& fold : folds) text += folded(fold.summary, fold.body) + '\n';
  return text;
}

}  // namespace

std::string render_findings(const CommentContent& content) {
  return findings_text(content, advise(content), "");
}

std::string render_comment(const CommentContent& content) {
  const Advice advice = advise(content);
  return fmt::format(
      "{}\n{}{}", comment_marker,
      findings_text(content, advice,
                    "<sub>redherring edits this comment when its advice changes. It reads logs, "
                    "and does not review the change.</sub>"),
      advice_marker(advice_key(content, advice)));
}

bool gives_same_advice(std::string_view old_comment, std::string_view new_comment) {
  const std::optional<std::string_view> old_marker = advice_marker_in(old_comment);
  return old_marker ? old_marker == advice_marker_in(new_comment) : old_comment == new_comment;
}

}  // namespace redherring
