#include "render/tracking_issue.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <re2/re2.h>

#include "history/problems/confirm.hpp"
#include "render/diagnosis_markdown.hpp"
#include "render/history_markdown.hpp"
#include "render/markdown.hpp"
#include "render/markers.hpp"
#include "render/test_wording.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

constexpr std::size_t max_part_bytes = 6'000;
constexpr std::size_t max_rows_bytes = 18'000;

/// A part that is cut short could leave a fence open.
std::string unless_too_long(const std::string& part) {
  return part.size() <= max_part_bytes ? part : "";
}

std::string state_sentence(const TrackingContent& content) {
  const Problem& problem = content.history.problem;
  const std::string fix = problem.fix ? fix_phrase(*problem.fix) : "";
  switch (problem.state) {
    case ProblemState::active:
      return problem.is_proposal_declined
                 ? fmt::format("The fix in #{} was declined.", problem.proposal.value_or(0))
                 : "No fix has been merged.";
    case ProblemState::fix_proposed:
      return fmt::format("#{} proposes the fix.", problem.proposal.value_or(0));
    case ProblemState::watching:
      return fmt::format("It is retired once {} have passed with {}.",
                         counted(passes_needed(content.record), "job"), fix);
    case ProblemState::retired:
      return fmt::format("It has not struck a commit with {}.", fix);
    case ProblemState::regressed:
      break;
  }
  return fmt::format("It is back, in spite of {}.", fix);
}

std::string row_of(const Occurrence& occurrence) {
  constexpr std::array reruns{"none", "passed", "failed the same way", "failed otherwise"};
  const Hit& stored = occurrence.hit.stored;
  const Job& job = stored.job;
  const bool is_one_test = !own_test(stored).empty();
  std::string source;
  for (const std::int64_t number : occurrence.pull_requests) source += fmt::format("#{} ", number);
  if (source.empty() && !job.branch.empty()) source = code_span(job.branch);
  return table_row(
      {format_date(job.finished_at), std::string(trim(source)) + (job.trigger.from_fork ? " (fork)" : ""),
       link(job.name.empty() ? "a job" : code_span(job.name), job.url) +
           (is_one_test ? "" : in_tests(tests_of(stored), code_span)),
       stored.own_host.empty() ? "" : code_span(stored.own_host),
       stored.has_recovered ? "passed within the job"
                            : reruns.at(static_cast<std::size_t>(occurrence.hit.assessment.rerun))});
}

std::string occurrence_table(const TrackingContent& content) {
  std::string rows;
  std::int64_t shown = 0;
  for (const Occurrence& occurrence : content.occurrences) {
    if (rows.size() > max_rows_bytes) break;
    rows += row_of(occurrence);
    ++shown;
  }
  return fmt::format("### Occurrences\n\n{}{}\n\n{}{}\n", rate_sentence(content.history),
                     shown < content.history.hits ? fmt::format(" These are the latest {}.", shown) : "",
                     table_head({"Date", "Pull request", "Run", "Host", "Re-run"}), rows);
}

/// The test of the failure that is shown, if the problem is that test's own.
std::string tracked_test(const TrackingContent& content) {
  const bool is_own = std::ranges::any_of(content.occurrences, [&](const Occurrence& each) {
    return own_test(each.hit.stored) == content.failure.test;
  });
  return is_own ? content.failure.test : "";
}

bool comes_and_goes(const TrackingContent& content) {
  return std::ranges::any_of(content.occurrences, [](const Occurrence& each) {
    return each.hit.assessment.is_intermittent || each.hit.assessment.flaky_test;
  });
}

/// Its rate, where it fails, and since when.
std::string test_paragraph(const TrackingContent& content) {
  if (!content.test) return {};
  const FlakyTest& flaky = *content.test;
  std::string text;
  if (flaky.failures > 0)
    text = fmt::format("{} failed {}, up to its latest failure. ", code_span(flaky.test.name),
                       flaky_rate(flaky, code_span));
  for (const TestPlace& place : flaky.places) text += place_sentence(place, code_span) + ' ';
  if (const std::optional<Hit>& first = content.first_hit) {
    text += fmt::format("It first failed this way on {}, in {}{}.", format_date(first->job.finished_at),
                        job_and_host(*first),
                        first->job.sha.empty() ? "" : ", at commit " + commit_span(first->job.sha));
  }
  return std::string(trim(text)) + "\n\n";
}

std::string repeat_section(const TrackingContent& content) {
  const std::string command = content.test ? repeat_command(content.test->test) : "";
  if (command.empty()) return {};
  return "### Repeat it\n\nThis runs the test up to 100 times. Build and launch it as the job does.\n\n" +
         code_block(command, "sh") + '\n';
}

/// A title is not Markdown, but GitHub still links a mention or an address in it.
std::string title_words(std::string text, std::size_t limit) {
  static const RE2 markup(R"(://|[^\pL\pN_.,:/=()\[\]'+-])");
  RE2::GlobalReplace(&text, markup, " ");
  return shorten(squeeze(text), limit);
}

}  // namespace

std::string tracking_title(const TrackingContent& content) {
  const Failure& failure = content.failure;
  const Cause cause = failure.cause.value_or(Cause{});
  if (blames_infrastructure(failure.verdict)) return shorten("CI: " + cause.title, 200);
  const std::string test = tracked_test(content);
  if (!test.empty() && comes_and_goes(content)) return "Flaky test: " + title_words(test, 200);
  return fmt::format("CI: {} failure{}: {}", comes_and_goes(content) ? "intermittent" : "recurring",
                     contains(cause.line.text, test) ? "" : " in " + title_words(test, 80),
                     title_words(cause.line.text.empty() ? cause.title : cause.line.text, 120));
}

std::string tracking_table(const TrackingContent& content) {
  const Problem& problem = content.history.problem;
  const Failure& failure = content.failure;
  const Verdict verdict = problem.rulings.is_overruled ? without_excuse(failure.verdict) : failure.verdict;
  std::string text = fmt::format("### {}\n\n**State: {}.** {}\n\n",
                                 headline(failure, verdict, one_test(tracked_test(content))),
                                 name_of(problem.state), state_sentence(content));
  if (problem.rulings.is_overruled) text += "A maintainer has marked the log's verdict as wrong.\n\n";
  text += unless_too_long(test_paragraph(content));
  if (!blames_infrastructure(verdict) && comes_and_goes(content))
    text += "A failure that comes and goes may still be a real bug, such as a race.\n\n";
  if (!failure.explanation.empty()) text += unless_too_long(prose(failure.explanation) + "\n\n");
  text += unless_too_long(evidence_markdown(failure));
  text += unless_too_long(repeat_section(content));

  if (const std::string fixes = unless_too_long(fixes_markdown(failure)); !fixes.empty()) {
    text += "### Fix\n\n" + fixes;
    if (!content.diff.empty())
      text += unless_too_long("This diff applies the fix, with `git apply`:\n\n" +
                              code_block(content.diff, "diff") + '\n');
  }
  if (!content.drafted_signature.empty()) {
    text += unless_too_long(
        "### Teach it\n\nNo signature knows this failure. Once you know its cause, finish this draft, and "
        "commit it to `.github/redherring/signatures/`.\n\n" +
        code_block(content.drafted_signature, "yaml") + '\n');
  }
  return marked_table(
      problem.fingerprint,
      text + occurrence_table(content) +
          "<sub>redherring rewrites this part as jobs end, and nothing else. It watches for the end of the "
          "problem once a merged pull request refers to this issue.</sub>\n");
}

std::string announcement(const Problem& problem, const FixRecord& record, const StoredJob& latest) {
  const std::string fix = fix_phrase(problem.fix.value());
  if (problem.state == ProblemState::retired)
    return fmt::format("**Retired:** {}. That confirms {}. redherring will say so here if it comes back.\n",
                       record_phrase(record), fix);
  return fmt::format(
      "**Regressed:** the failure is back, in spite of {}: {}. It last struck {}, on commit {}.\n", fix,
      record_phrase(record), job_and_host(latest), commit_span(latest.job.sha));
}

std::string render_answer(const std::vector<KnownFailure>& failures, Time now) {
  std::string text = marker("answer");
  for (const auto& [failure, earlier_issues, history] : failures) {
    text += "### " + headline(failure, failure.verdict, one_test(failure.test)) + "\n\n";
    std::string facts = issue_sentence(earlier_issues);
    if (!earlier_issues.empty() && earlier_issues.front().fixed_at)
      facts += " So either the failure is back, or your branch lacks the fix.";
    if (history && history->hits > 0) facts += ' ' + dated_rate_sentence(*history, now);
    if (!facts.empty()) text += std::string(trim(facts)) + "\n\n";
    if (failure.cause) text += code_span(failure.cause->line.text) + "\n\n";
    if (failure.verdict != Verdict::unknown) text += unless_too_long(prose(failure.explanation) + "\n\n");
    text += unless_too_long(fixes_markdown(failure));
  }
  return text + "<sub>redherring read only the log lines in this issue, and answers once.</sub>\n";
}

}  // namespace redherring
