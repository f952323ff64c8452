#include "render/diagnosis_markdown.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include <fmt/core.h>

#include "render/batch_wording.hpp"
#include "render/excerpt.hpp"
#include "render/markdown.hpp"
#include "render/wording.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

constexpr std::size_t max_quoted_bytes = 400;
constexpr std::size_t max_cause_bytes = 2000;
constexpr std::size_t max_mentions = 5;
constexpr std::size_t max_notices = 10;
constexpr std::size_t max_recovered = 10;

/// A link to an issue would put a notice on that project's page from every comment.
std::string reference_markdown(const std::string& url) {
  constexpr std::string_view github = "https://github.com/";
  const bool is_thread = url.starts_with(github) && (contains(url, "/issues/") || contains(url, "/pull/"));
  return link(code_span(url.substr(url.find("//") + 2)),
              is_thread ? "https://redirect.github.com/" + url.substr(github.size()) : url);
}

/// With the references.
std::string fixes_from(std::size_t first, const Failure& failure) {
  std::string text;
  for (const Fix& fix : failure.fixes | std::views::drop(first)) text += fix_markdown(fix);
  for (const std::string& url : failure.references) text += "- " + reference_markdown(url) + '\n';
  return text;
}

std::string step_phrase(const Failure& failure) {
  return failure.step && !failure.step->header.empty() ? "step " + code_span(failure.step->header) : "";
}

/// What stands below a problem's heading, without its fixes.
std::string account_of(const LoggedProblem& problem) {
  const Failure& failure = *problem.first;
  const bool names_several = problem.tests.count > 1 && !problem.tests.names.empty();
  const std::string tests =
      names_several ? "The tests are " + name_tests(problem.tests, code_span) + ".\n\n" : "";
  const std::string words =
      prose(failure.explanation) + ' ' + advice(failure) + ' ' + tries_sentence(failure);
  return tests + std::string(trim(words)) + "\n\n" + evidence_markdown(failure) +
         interruption_markdown(failure);
}

std::string several_problems(const std::vector<LoggedProblem>& problems) {
  Excerpt excerpt;
  for (const LoggedProblem& problem : problems) {
    const Failure& failure = *problem.first;
    const auto title = [&] { return headline(failure, failure.verdict, problem.tests); };
    const auto section = [&] {
      const std::string step = step_phrase(failure);
      const std::string fixes = fixes_markdown(failure);
      return fmt::format("#### {}\n\n{}{}{}", title(), step.empty() ? "" : "In " + step + ".\n\n",
                         account_of(problem), fixes.empty() ? "" : folded("What to try", fixes) + '\n');
    };
    excerpt.add(failure.verdict, problem.tests.count, section,
                [&] { return fmt::format("- {}. {}\n", title(), message_span(failure)); });
  }
  return excerpt.text();
}

}  // namespace

std::string headline(const Failure& failure, Verdict verdict, const FailedTests& tests) {
  constexpr std::array labels{"Passed", "Flake", "Set-up fault", "Unexplained failure", "Real failure"};
  if (verdict == Verdict::unknown && failure.rule == Rule::no_failure_shown)
    return labelled_headline("Outcome unknown", failure, tests);
  return labelled_headline(labels.at(static_cast<std::size_t>(verdict)), failure, tests);
}

std::string labelled_headline(std::string_view label, const Failure& failure, const FailedTests& tests) {
  const std::string text = std::string(label) + in_tests(tests, code_span);
  return failure.cause && !failure.cause->title.empty() ? text + ": " + prose(failure.cause->title) : text;
}

std::string message_span(const Failure& failure) {
  return failure.cause && !failure.cause->line.text.empty() ? code_span(failure.cause->line.text) : "";
}

std::string interruption_markdown(const Failure& failure) {
  if (!failure.interruption) return {};
  const std::string& test = failure.interruption->last_test;
  const std::string text = (test.empty() ? "" : "The last test that started was " + code_span(test) + ". ") +
                           silence(*failure.interruption);
  return text.empty() ? "" : std::string(trim(text)) + "\n\n";
}

std::string mentions_markdown(const Failure& failure, const std::vector<Mention>& also) {
  std::string text;
  std::size_t others = 0;
  for (const Mention& mention : also) {
    const bool is_the_cause = failure.cause && failure.cause->title == mention.title;
    if (mention.role != Role::cause || is_the_cause || ++others > max_mentions) continue;
    text += fmt::format("Also in the log, at line {}: {} (`{}`).\n\n", mention.line, prose(mention.title),
                        name_of(mention.verdict.value_or(Verdict::unknown)));
  }
  return text;
}

std::string evidence_markdown(const Failure& failure) {
  if (std::ranges::all_of(failure.evidence, [](const LogLine& line) { return line.text.empty(); })) return {};
  const std::size_t digits = line_label(std::ranges::max(failure.evidence, {}, &LogLine::number)).size();
  std::string lines;
  for (const LogLine& line : failure.evidence) {
    const bool is_cause = failure.cause && failure.cause->line.number == line.number;
    lines += fmt::format("{} {:>{}} | {}\n", is_cause ? '>' : ' ', line_label(line), digits,
                         shorten(line.text, is_cause ? max_cause_bytes : max_quoted_bytes));
  }
  return code_block(lines, "text") + '\n';
}

std::string fix_blocks(const Fix& fix) {
  return (fix.env.empty() ? ""
                          : code_block(env_block(fix), fix.ci == CiSystem::batch ? "sh" : "yaml") + '\n') +
         (fix.command.empty() ? "" : code_block(fix.command, "sh") + '\n');
}

std::string fix_markdown(const Fix& fix) {
  const std::string notes = fix_notes(fix);
  return prose(fix.summary) + "\n\n" + fix_blocks(fix) + (notes.empty() ? "" : prose(notes) + "\n\n");
}

std::string unfolded_fixes(const Failure& failure) {
  return fixes_from(0, failure) + (failure.references.empty() ? "" : "\n");
}

std::string fixes_markdown(const Failure& failure) {
  const std::string more = fixes_from(1, failure);
  std::string text = failure.fixes.empty() ? "" : fix_markdown(failure.fixes.front());
  if (!more.empty()) text += folded(failure.fixes.size() > 1 ? "Other fixes" : "References", more) + '\n';
  return text;
}

std::string recovered_markdown(const std::vector<Failure>& recovered) {
  const std::vector<LoggedProblem> problems = problems_in(recovered);
  if (problems.empty()) return {};
  std::string text = "#### Passed on a later try\n\n";
  for (const auto& [failure, tests] : problems | std::views::take(max_recovered)) {
    const std::string message = message_span(*failure);
    text += fmt::format("- {}. {}{}\n", headline(*failure, failure->verdict, tests),
                        recovery_sentence(*failure), message.empty() ? "" : ' ' + message);
  }
  if (problems.size() > max_recovered)
    text += fmt::format("- And {} more.\n", problems.size() - max_recovered);
  return text + '\n';
}

std::string render_markdown(const Diagnosis& diagnosis, std::string_view source) {
  const std::vector<LoggedProblem> problems = problems_in(diagnosis);
  std::string place = code_span(source);
  if (!diagnosis.job.empty()) place += ", job " + code_span(diagnosis.job);
  if (const std::string step = problems.size() == 1 ? step_phrase(*problems.front().first) : "";
      !step.empty())
    place += ", " + step;
  if (!diagnosis.runner.hostname.empty()) place += ", on " + code_span(diagnosis.runner.hostname);
  place += "\n\n";
  if (const std::string batch = diagnosis.batch ? describe_batch_job(*diagnosis.batch) : ""; !batch.empty())
    place += plain_text(batch) + "\n\n";
  for (const std::string& notice : diagnosis.notices | std::views::take(max_notices))
    place += (problems.empty() ? "" : "**Not all of the log was read.** ") + plain_text(notice) + "\n\n";

  if (problems.empty()) {
    const std::vector<LoggedProblem> tolerated = problems_in(diagnosis.tolerated);
    return "### Passed\n\n" + place + recovered_markdown(diagnosis.recovered) +
           (tolerated.empty() ? ""
                              : "#### Failed, and the script carried on\n\n" + several_problems(tolerated));
  }
  if (problems.size() > 1) {
    return fmt::format("### {} failures, from {} problems\n\n{}{}{}", diagnosis.failures.size(),
                       problems.size(), place, several_problems(problems),
                       recovered_markdown(diagnosis.recovered));
  }
  const Failure& failure = *problems.front().first;
  return fmt::format("### {}\n\n{}{}{}{}{}{}", headline(failure, failure.verdict, problems.front().tests),
                     place, account_of(problems.front()), mentions_markdown(failure, diagnosis.also),
                     failure.fixes.empty() ? "" : "#### Fix\n\n", fixes_markdown(failure),
                     recovered_markdown(diagnosis.recovered));
}

}  // namespace redherring
