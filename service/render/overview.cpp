#include "render/overview.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <set>
#include <span>

#include <fmt/format.h>

#include "render/diagnosis_markdown.hpp"
#include "render/failed_tests.hpp"
#include "render/markdown.hpp"
#include "render/wording.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

constexpr std::size_t max_table_rows = 20;
/// Further jobs are named only while the cell stays this short.
constexpr std::size_t words_for_job_names = 8;

/// How much a row may say.
struct RowForm {
  std::size_t job_names = 0;  ///< With none, the jobs are only counted.
  std::size_t name_words = 0;
  std::size_t title_words = 0;    ///< With none, the signature's id stands for the title.
  std::size_t message_words = 0;  ///< With none, all of its cells are as short as they can be.

  [[nodiscard]] bool is_wordy() const { return message_words > 0; }
};

constexpr RowForm full_row{3, 10, 16, 14};
constexpr RowForm medium_row{1, 8, 16, 10};
constexpr RowForm brief_row{1, 6, 14, 0};
constexpr RowForm row_without_title{1, 6, 0, 0};
constexpr RowForm least_row{0, 3, 0, 0};

enum class FixForm { with_cost, whole, opening_words };

constexpr std::array<std::pair<RowForm, FixForm>, 9> overview_forms{{
    {full_row, FixForm::with_cost},
    {medium_row, FixForm::with_cost},
    {medium_row, FixForm::whole},
    {brief_row, FixForm::with_cost},
    {brief_row, FixForm::whole},
    {row_without_title, FixForm::whole},
    {brief_row, FixForm::opening_words},
    {least_row, FixForm::whole},
    {least_row, FixForm::opening_words},
}};

/// A cell's wordy form, and its short one.
struct CellWords {
  std::string_view wordy;
  std::string_view brief;

  [[nodiscard]] std::string in(const RowForm& form) const {
    return std::string(form.is_wordy() ? wordy : brief);
  }
};

CellWords words_for(Owner owner) {
  constexpr std::array<CellWords, 9> words{{
      {"Probably yours", "Probably yours"},
      {"Possibly yours", "Possibly yours"},
      {"The set-up's, or yours", "Possibly yours"},
      {"The runner's, unconfirmed", "Runner, unconfirmed"},
      {"A known flaky test's", "Flaky test"},
      {"Probably the runner's", "Probably runner"},
      {"The base branch's", "Base branch"},
      {"The set-up's", "Set-up"},
      {"The runner's", "Runner"},
  }};
  static_assert(words.size() == static_cast<std::size_t>(Owner::runner) + 1);
  return words.at(static_cast<std::size_t>(owner));
}

CellWords words_for(Remedy remedy) {
  constexpr std::array<CellWords, 13> words{{
      {"Fix it", "Fix it"},
      {"Read the log", "Read log"},
      {"Look for a race", "Find race"},
      {"Fix the set-up; a re-run will not help", "Fix set-up"},
      {"Check the set-up", "Check set-up"},
      {"Update the branch", "Update branch"},
      {"Wait, or fix it there", "Await fix"},
      {"Apply the fix", "Apply fix"},
      {"Re-run", "Re-run"},
      {"Queue it again", "Queue again"},
      {"Wait for the re-run", "Await re-run"},
      {"Fix the other failure first", "Others first"},
      {"None", "None"},
  }};
  static_assert(words.size() == static_cast<std::size_t>(Remedy::nothing) + 1);
  return words.at(static_cast<std::size_t>(remedy));
}

/// The jobs that a row is about: those that have not passed, if there are any.
std::vector<const Hit*> hits_in_row(const ProblemAdvice& problem) {
  const ProblemGroup& group = *problem.group;
  std::vector<const Hit*> hits;
  for (const Hit& hit : problem.has_passed ? group.recovered : group.red) hits.push_back(&hit);
  for (const Hit& hit : group.unsettled) hits.push_back(&hit);
  return hits;
}

/// "`flux`" or "251 tests". Empty outside tests, and where they differ from job to job.
std::string tests_in_row(const ProblemAdvice& problem, const RowForm& form) {
  const FailedTests tests = tests_of(problem.group->example);
  if (tests.names.empty() ||
      std::ranges::any_of(hits_in_row(problem), [&](const Hit* hit) { return tests_of(*hit) != tests; }))
    return {};
  return tests.count == 1 ? name_span(tests.names.front(), {form.name_words, 60})
                          : counted(tests.count, "test");
}

/// Its title or, where there is no room for that, its signature or its line.
std::string name_of_cause(const Failure& failure, const RowForm& form) {
  const Cause cause = failure.cause.value_or(Cause{});
  if (cause.signature.empty() && !cause.line.text.empty() && !form.is_wordy())
    return opening_span(cause.line.text, {form.name_words, 60});
  if (form.title_words == 0 && !failure.signature.empty()) return name_span(failure.signature, {1, 60});
  if (cause.title.empty()) return "A failure";
  return prose(opening_of(cause.title, {std::max(form.title_words, form.name_words), 160}));
}

std::string what_cell(const ProblemAdvice& problem, const RowForm& form) {
  const Failure& failure = problem.group->example.failure;
  const bool names_fault = blames_infrastructure(failure.verdict);
  const std::string tests = tests_in_row(problem, form);
  if (!form.is_wordy()) {
    const bool is_one_test = !names_fault && !tests.empty() && problem.group->example.failure_count == 1;
    return is_one_test ? tests : name_of_cause(failure, form);
  }
  std::string text = (tests.empty() ? "" : tests + ": ") + name_of_cause(failure, form);
  if (!names_fault && failure.cause && !failure.cause->line.text.empty())
    text += " <br>" + opening_span(failure.cause->line.text, {form.message_words, 100});
  return text;
}

std::string jobs_cell(const ProblemAdvice& problem, const RowForm& form) {
  const std::vector<const Hit*> hits = hits_in_row(problem);
  if (form.job_names == 0) return link(counted(std::ssize(hits), "job"), hits.front()->job.url);
  std::vector<std::string> names;
  std::size_t words = 0;
  for (const Hit* hit : hits | std::views::take(form.job_names)) {
    const Job& job = hit->job;
    names.push_back(link(job.name.empty() ? "A job" : name_span(job.name, {form.name_words, 60}), job.url));
    words += count_words(names.back());
    if (words > words_for_job_names && names.size() > 1) names.pop_back();
  }
  std::string text = fmt::format("{}", fmt::join(names, " <br>"));
  if (const std::size_t more = hits.size() - names.size(); more > 0)
    text += form.is_wordy() ? fmt::format(" and {} more", more) : fmt::format(" +{}", more);
  return problem.has_passed && form.is_wordy() ? text + ", before a re-run passed" : text;
}

std::string whose_cell(const ProblemAdvice& problem, const RowForm& form) {
  constexpr std::array remarks{"", "; not on the base branch", "; the base branch has only some",
                               "; the base branch fails it differently"};
  std::string text = words_for(problem.owner).in(form);
  if (problem.owner == Owner::change) text = "**" + text + "**";
  return form.is_wordy() ? text + remarks.at(static_cast<std::size_t>(problem.on_base)) : text;
}

std::string next_cell(const CommentContent& content, const ProblemAdvice& problem, const RowForm& form) {
  std::string text = words_for(problem.remedy).in(form);
  if (form.is_wordy() && problem.remedy == Remedy::rerun) {
    if (content.takes_commands) {
      text += " with `/redherring rerun`";
    } else if (problem.group->example.job.trigger.from_fork) {
      text += ", or ask a maintainer";
    }
  }
  if (problem.issue && form.job_names > 0 && !problem.has_passed)
    text += fmt::format(fmt::runtime(form.is_wordy() ? "; see #{}" : " (#{})"), *problem.issue);
  return text;
}

std::string row_for_rest(std::span<const ProblemAdvice> rest) {
  std::set<std::int64_t> jobs;
  for (const ProblemAdvice& problem : rest) {
    for (const Hit* hit : hits_in_row(problem)) jobs.insert(hit->key);
  }
  const Owner owner = rest.front().owner;
  const bool is_shared = std::ranges::count(rest, owner, &ProblemAdvice::owner) == std::ssize(rest);
  return table_row({counted(std::ssize(rest), "more problem"), counted(std::ssize(jobs), "job"),
                    is_shared ? words_for(owner).in(least_row) : "Various", "See below"});
}

std::string table_of(const CommentContent& content, const Advice& advice, std::size_t rows,
                     const RowForm& form) {
  std::string text = table_head({"What failed", "Jobs", "Whose", "Next step"});
  for (const ProblemAdvice& problem : advice.problems | std::views::take(rows)) {
    text += table_row({what_cell(problem, form), jobs_cell(problem, form), whose_cell(problem, form),
                       next_cell(content, problem, form)});
  }
  if (rows < advice.problems.size()) text += row_for_rest(std::span(advice.problems).subspan(rows));
  return text + '\n';
}

/// Null where it has none that is still worth a try.
const Fix* fix_to_show(const ProblemAdvice& problem) {
  const ProblemGroup& group = *problem.group;
  const Failure& failure = group.example.failure;
  // A fault's fix is no cure once history has ruled that fault out.
  if (problem.has_passed || problem.remedy == Remedy::update_branch ||
      blames_infrastructure(failure.verdict) != is_fault(group))
    return nullptr;
  const auto found = std::ranges::find_if(
      failure.fixes, [](const Fix& fix) { return !fix.already_set || !fix.pass_through.empty(); });
  return found != failure.fixes.end() ? &*found : nullptr;
}

/// A fault's fix ends it, so it goes before the hints for finding a bug. Null where no problem has either.
const ProblemAdvice* problem_with_fix(const Advice& advice) {
  const ProblemAdvice* first = nullptr;
  for (const ProblemAdvice& problem : advice.problems) {
    if (fix_to_show(problem) == nullptr) continue;
    if (is_fault(*problem.group)) return &problem;
    if (first == nullptr) first = &problem;
  }
  return first;
}

std::string fix_below_table(const Advice& advice, const RowForm& row, FixForm form) {
  const ProblemAdvice* problem = problem_with_fix(advice);
  if (problem == nullptr) return {};
  const ProblemGroup& group = *problem->group;
  std::string label = !is_fault(group)                             ? "Hint"
                      : group.assessment.verdict == Verdict::flake ? "Lasting fix"
                                                                   : "Fix";
  if (advice.problems.size() > 1) {
    const std::string name = is_fault(group) ? name_of_cause(group.example.failure, row)
                                             : what_cell(*problem, row.is_wordy() ? brief_row : row);
    label += name.starts_with('`') ? " for " + name : " for \"" + name + '"';
  }
  const std::string opening = "**" + label + ":** ";
  if (problem->proposal) return fmt::format("{}Review and merge #{}.\n\n", opening, *problem->proposal);

  const Fix& fix = *fix_to_show(*problem);
  if (form == FixForm::opening_words) return opening + prose(opening_of(fix.summary, {12, 200})) + "\n\n";
  const std::string notes = fix_notes({.cost = form == FixForm::with_cost ? fix.cost : "",
                                       .already_set = fix.already_set,
                                       .pass_through = fix.pass_through});
  return opening + prose(squeeze(fix.summary + ' ' + notes)) + "\n\n" + fix_blocks(fix);
}

}  // namespace

std::string render_overview(const CommentContent& content, const Advice& advice, std::size_t max_words) {
  if (advice.problems.empty()) return {};
  for (std::size_t rows = std::min(advice.problems.size(), max_table_rows);; --rows) {
    std::string text;
    for (const auto& [row, fix] : overview_forms) {
      text = table_of(content, advice, rows, row) + fix_below_table(advice, row, fix);
      if (count_words(text) <= max_words && text.size() <= max_overview_bytes) return text;
    }
    if (rows == 1) return text;
  }
}

}  // namespace redherring
