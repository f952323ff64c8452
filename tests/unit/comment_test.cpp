/// Random commits, from their hits and histories to the comment. It is read as its reader would read it.
#include "render/comment.hpp"

#include <algorithm>
#include <random>
#include <sstream>

#include <doctest/doctest.h>
#include <fmt/core.h>
#include <re2/re2.h>

#include "catalog/catalog.hpp"
#include "history/problems/assess.hpp"
#include "util/text.hpp"

namespace redherring::comments {
namespace {

const std::vector<std::string> job_names{
    "test", "test (ubuntu-24.04, gcc-13, openmpi, Debug)",
    "Build and test / Linux, Intel oneAPI 2025.1, Intel MPI, 4 ranks, Release", "a | b ` c\n@d"};
const std::vector<std::string> test_names{
    "", "halo", "tests/parallel/test_stokes.py::TestStokes::test_converges[quadratic-free slip-4 ranks]",
    "Scenario: a halo exchange on a periodic mesh keeps every ghost cell equal to its owner"};

class RandomCommit {
 public:
  RandomCommit(unsigned seed, std::size_t job_count, std::size_t problem_count) : random_(seed) {
    const bool is_fork = one_in(4);
    const bool is_mirrored = one_in(8);
    const bool has_faults_only = one_in(3);
    for (std::size_t index = 0; index < problem_count; ++index) add_problem(has_faults_only, is_mirrored);
    const unsigned reruns = one_in(2) ? 0 : one_in(2) ? 1 : 2;
    const std::string name = pick(job_names);
    for (std::size_t index = 0; index < job_count; ++index) {
      Job job{.name = name + std::to_string(index), .run_id = 1, .sha = "abc1234", .branch = "topic"};
      job.trigger = {.from_fork = is_fork, .base_branch = "main"};
      add_job(job, one_in(40) && reruns == 0 ? std::vector<std::size_t>{} : problems_for(index), true);
      if (reruns == 0 || !one_in(reruns)) continue;
      job.attempt = 2;
      const bool fails = reruns == 2 && one_in(2);
      add_job(job, fails ? problems_for(index + random_() % 2) : std::vector<std::size_t>{}, fails);
    }
  }

  /// `more_hits` are on other branches, and change only counts.
  CommentContent content(std::int64_t more_hits) {
    const HitLookups lookups{[&](const Hit& hit) { return problem_of(hit).is_muted; },
                             [&](const Hit& hit) { return assess(hit, context_of(hit, more_hits)); }};
    CommentContent content{.head = state_of_commit("abc1234", jobs_, lookups),
                           .takes_commands = takes_commands_,
                           .settings_error = has_mistake_ ? "a mistake" : "",
                           .now = Time(std::chrono::days(more_hits))};
    for (ProblemGroup& group : content.head.groups) {
      group.history = problem_of(group.example).history;
      group.history.hits += more_hits;
      group.has_fix = problem_of(group.example).has_fix;
    }
    if (was_rerun_) content.reruns = {report_rerun(rerun_, jobs_)};
    if (takes_commands_) content.commands = {{.answer = "- `/redherring track`, by `ada`: It is tracked.\n"}};
    return content;
  }

 private:
  enum class Base { none, passes, fails_alike, fails_otherwise };

  struct KnownProblem {
    Failure failure;
    HitContext context;
    Base base = Base::none;
    bool is_muted = false;
    ProblemHistory history;
    std::optional<bool> has_fix;
  };

  bool one_in(unsigned count) { return random_() % count == 0; }

  template <typename Choices>
  const typename Choices::value_type& pick(const Choices& choices) {
    return choices[random_() % choices.size()];
  }

  void add_problem(bool is_fault, bool is_mirrored) {
    static const Catalog catalog = builtin_catalog();
    const Signature* signature = nullptr;
    while (signature == nullptr || !signature->verdict ||
           (is_fault && !blames_infrastructure(*signature->verdict)))
      signature = &pick(catalog.signatures());
    const Verdict verdict = !is_fault && one_in(5) ? Verdict::unknown : *signature->verdict;
    const LogLine line{
        7, is_mirrored ? "" : "rank 1 of 4: the value at i = 0 , j = 3 is 0.1 , but 1.0 was expected | 9"};
    KnownProblem& problem = problems_.emplace_back();
    const std::string test = pick(test_names);
    problem.failure = {
        .test = test.empty() ? "" : test + std::to_string(problems_.size()),
        .verdict = verdict,
        .cause = Cause{verdict == Verdict::unknown ? "" : signature->id, signature->title, line},
        .signature = signature->id,
        .evidence = {line},
        .fixes = signature->fixes,
        .is_distinctive = true,
        .manner = "manner"};
    problem.base = static_cast<Base>(random_() % 4);
    problem.is_muted = one_in(40);
    problem.context = {.jobs_elsewhere = one_in(2) ? 50 : 0,
                       .setup_change = one_in(4) ? "environment.yml" : "",
                       .is_overruled = one_in(30)};
    if (one_in(2))
      problem.context.other_hits = {{{.sha = "b2", .branch = "main"}, false, Likeness::same_failure}};
    if (verdict == Verdict::code && !test.empty() && one_in(4))
      problem.context.flaky_tests = {{.test = {.name = problem.failure.test}, .failures = 4, .runs = 24}};
    if (one_in(3)) problem.history.issues = {{.number = 461}};
    if (one_in(10)) problem.history.problem = {.state = ProblemState::fix_proposed, .proposal = 529};
    if (one_in(10)) {
      problem.history.problem = {.state = ProblemState::watching, .fix = MergedFix{529}};
      problem.has_fix = one_in(2);
    }
  }

  std::vector<std::size_t> problems_for(std::size_t job) {
    std::vector<std::size_t> indices{job % problems_.size()};
    if (problems_.size() > 1 && one_in(4)) indices.push_back((job + 1) % problems_.size());
    return indices;
  }

  void add_job(Job job, const std::vector<std::size_t>& problems, bool has_failed) {
    JobWithHits& stored = jobs_.emplace_back();
    stored.key = std::ssize(jobs_);
    job.id = std::to_string(stored.key);
    job.url = "https://forge.example.org/lab/heat/actions/runs/100000000001/job/10000000000" + job.id;
    job.conclusion = has_failed ? Conclusion::failure : Conclusion::success;
    stored.job = job;
    Diagnosis outline;
    if (one_in(40)) outline.notices = {"Line 9 was cut."};
    stored.outline = std::make_shared<Diagnosis>(outline);
    for (const std::size_t index : problems) {
      Hit hit{stored, static_cast<std::int64_t>(index), problems_[index].failure};
      if (!hit.failure.test.empty()) hit.tests = {hit.failure.test};
      stored.hits.push_back(hit);
    }
  }

  KnownProblem& problem_of(const Hit& hit) { return problems_.at(static_cast<std::size_t>(hit.problem_id)); }

  HitContext context_of(const Hit& hit, std::int64_t more_hits) {
    const KnownProblem& problem = problem_of(hit);
    HitContext context = problem.context;
    for (std::int64_t count = 0; count < more_hits && !context.other_hits.empty(); ++count)
      context.other_hits.push_back(context.other_hits.front());
    context.failures = {{hit.failure.test, "manner"}};
    if (problem.base != Base::none) context.base = BaseJob{.has_failed = problem.base != Base::passes};
    if (problem.base > Base::passes)
      context.base->failures = {{hit.failure.test, problem.base == Base::fails_alike ? "manner" : "another"}};
    for (const JobWithHits& job : jobs_) {
      const bool is_alike = std::ranges::count(job.hits, hit.problem_id, &Hit::problem_id) > 0;
      if (job.job.name == hit.job.name)
        context.attempts.push_back({job.job, is_alike ? Likeness::same_failure : Likeness::none});
    }
    return context;
  }

  std::mt19937 random_;
  std::vector<KnownProblem> problems_;
  std::vector<JobWithHits> jobs_;
  bool takes_commands_ = one_in(3);
  bool has_mistake_ = one_in(10);
  bool was_rerun_ = one_in(3);
  Action rerun_{.kind = ActionKind::rerun, .number = 1, .subject = "1", .outcome = ActionOutcome::done};
};

std::string replaced(std::string text, const RE2& pattern, const char* with) {
  RE2::GlobalReplace(&text, pattern, with);
  return text;
}

/// A comment, taken apart without the renderer's help.
struct Page {
  explicit Page(const std::string& comment) : whole(comment) {
    static const RE2 fold(R"((?s)<details><summary>(.*?)</summary>.*?</details>)");
    static const RE2 unseen(R"((?m)^<!--.*-->$|^\|( --- \|)+$|^```\w*$)");
    static const RE2 border(R"(^\| | \| | \|$)");
    std::istringstream shown(replaced(replaced(comment, fold, R"(\1)"), unseen, ""));
    for (std::string line; std::getline(shown, line);) {
      if (line.empty()) continue;
      lines.push_back(line);
      if (line.starts_with("| ")) {
        line = replaced(line, border, "\t");
        const std::vector<std::string_view> cells = split(trim(line), '\t');
        if (cells.front() != "What failed") rows.emplace_back(cells.begin(), cells.end());
      }
      words += split(squeeze(line), ' ').size();
    }
  }

  [[nodiscard]] bool says(std::string_view phrase) const { return contains(whole, phrase); }
  [[nodiscard]] bool opens_with(std::string_view phrase) const { return lines.front().starts_with(phrase); }

  /// Each problem's part of the evidence, in the order of the rows.
  [[nodiscard]] std::vector<std::string> sections() const {
    static const RE2 heading(R"(\n#### (Flake|Set-up|Unexplained|Real|Intermittent))");
    const std::string marked = replaced(
        whole.substr(0, std::min(whole.find("</details>"), whole.find("#### More"))), heading, "\f\\1");
    const std::vector<std::string_view> parts = split(marked, '\f');
    return {parts.begin() + 1, parts.end()};
  }

  std::string whole;
  std::vector<std::string> lines;
  std::vector<std::vector<std::string>> rows;
  std::size_t words = 0;
};

bool has_any(std::string_view text, const std::vector<std::string_view>& phrases) {
  return std::ranges::any_of(phrases, [&](std::string_view phrase) { return contains(text, phrase); });
}

const std::vector<std::string_view> accusing{"The code under test is at fault", "Suspect the change",
                                             "Treat it as a real failure", "points to this change",
                                             "look there first"};

void check_section(const std::string& section) {
  CAPTURE(section);
  CHECK_FALSE((has_any(section, accusing) &&
               has_any(section, {"did not come with your change", "says nothing of the other failures"})));
  CHECK_FALSE((contains(section, "The base branch fails the same way") &&
               has_any(section, {"only this pull request", "The code under test is at fault", "(new)"})));
  CHECK_FALSE((contains(section, "will probably get past it") &&
               has_any(section, {"will not help", "not be enough", "Update the branch",
                                 "same way on a re-run", "Suspect the change"})));
  CHECK_FALSE(
      (contains(section, "will not help") && has_any(section, {"passed on a re-run", "is intermittent"})));
}

void check_row(const std::vector<std::string>& row, const std::string& section) {
  CAPTURE(section);
  const bool is_own = contains(row[2], "yours");
  if (has_any(section, accusing)) CHECK(is_own);
  if (has_any(section, {"did not come with your change", "says nothing of the other"})) CHECK_FALSE(is_own);
  if (has_any(row[2], {"runner", "Runner"})) CHECK(section.starts_with("Flake"));
  CHECK(row[3].starts_with("Re-run") == has_any(section, {"probably get past it", "another may pass"}));
  CHECK(row[3].starts_with("Update") == contains(section, "Update the branch"));
}

void check_table(const Page& page, const CommitState& head) {
  if (head.groups.size() <= 20) REQUIRE(page.rows.size() == head.groups.size());
  const std::vector<std::string> sections = page.sections();
  bool has_left_own = false;
  for (std::size_t index = 0; index < std::min<std::size_t>(page.rows.size(), 20); ++index) {
    const std::vector<std::string>& row = page.rows[index];
    REQUIRE(row.size() == 4);
    const bool is_open_and_own = contains(row[2], "yours") && row[3] != "None";
    CHECK_FALSE((is_open_and_own && has_left_own));
    has_left_own = !is_open_and_own;
    if (is_open_and_own) CHECK((page.opens_with("**Probably your") || page.opens_with("**Possibly your")));
    if (sections.size() == page.rows.size()) check_row(row, sections[index]);
  }
  CHECK(page.opens_with("**Probably your change") == page.says("**Probably yours**"));
}

/// Judged by the hits themselves, and not by what the renderer made of them.
void check_excuses(const Page& page, const CommitState& head) {
  if (page.says("did not come with your change")) CHECK(page.opens_with("**Not your change"));
  const bool is_cleared = page.opens_with("**Not your change");
  if (!is_cleared && !page.opens_with("**Probably not")) return;
  CHECK(head.unread + head.failures.muted == 0);
  for (const ProblemGroup& group : head.groups) {
    const Assessment& assessment = group.assessment;
    for (const Hit& hit : group.red) {
      CHECK(hit.outline->notices.empty());
      if (is_cleared || (hit.job.trigger.from_fork && !assessment.flaky_test))
        CHECK(assessment.is_known_elsewhere);
    }
    if (!blames_infrastructure(assessment.verdict))
      CHECK((assessment.fails_on_base || assessment.flaky_test));
  }
}

TEST_CASE("a comment is short, and says one thing of each problem, whatever failed") {
  std::map<std::string, int> answers;
  // The draws depend on the catalog, so it goes on until the rarest first line has come up too.
  constexpr std::size_t kinds_of_first_line = 11;
  for (unsigned seed = 0; seed < (answers.size() < kinds_of_first_line ? 6000U : 600U); ++seed) {
    constexpr std::array<std::pair<std::size_t, std::size_t>, 6> sizes{
        {{1, 1}, {1, 1}, {20, 1}, {3, 3}, {20, 6}, {20, 20}}};
    const auto [jobs, problems] = sizes.at(seed % sizes.size());
    RandomCommit commit(seed, jobs, problems);
    const CommentContent content = commit.content(0);
    const Page page(render_comment(content));
    CAPTURE(seed);
    CAPTURE(page.whole.substr(0, page.whole.find("<details>")));
    ++answers[page.lines.front().substr(0, page.lines.front().find_first_of(":.,"))];

    CHECK(page.words <= (content.head.groups.size() > 1 ? 250 : 80));
    CHECK(page.whole.size() < 65'536);
    CHECK_FALSE(has_any(page.whole, {"safe to merge", "\n`` ", " `  `", "```text\n> 7 | \n"}));
    const CommitState& head = content.head;
    if (head.red.empty() && head.flaky_tests + head.muted + head.unread == 0) {
      CHECK(page.lines.size() == 2);
      CHECK_FALSE(has_any(page.whole, {"Real failure", "probably get past", "will not help"}));
      if (page.opens_with("**Nothing to do."))
        CHECK_FALSE(has_any(page.whole, {"real bug", "Suspect the change"}));
    } else {
      check_table(page, head);
    }
    check_excuses(page, head);
    for (const std::string& section : page.sections()) check_section(section);

    const std::string later = render_comment(commit.content(3));
    CHECK(later != page.whole);
    CHECK(gives_same_advice(page.whole, later));
  }
  CHECK_MESSAGE(answers.size() >= kinds_of_first_line, "some kinds of first line were never tried");
}

TEST_CASE("two comments that show something else give other advice") {
  for (unsigned seed = 0; seed < 200; ++seed) {
    CommentContent content = RandomCommit(seed, 2, 2).content(0);
    const Page before(render_comment(content));
    for (ProblemGroup& group : content.head.groups) {
      if (seed % 3 == 0) group.assessment.is_known_elsewhere = !group.assessment.is_known_elsewhere;
      if (seed % 3 == 1 && !group.red.empty()) group.history.problem.issue_number = 9;
      if (seed % 3 == 2) group.has_fix = group.has_fix != true;
    }
    const Page after(render_comment(content));
    CAPTURE(before.whole);
    CAPTURE(after.whole);
    const auto advice_in = [](const Page& page) {
      std::vector<std::string> advice{page.lines.front()};
      for (const auto& row : page.rows) advice.push_back(row[3].starts_with("None") ? "" : row[2] + row[3]);
      return advice;
    };
    if (advice_in(before) != advice_in(after)) CHECK_FALSE(gives_same_advice(before.whole, after.whole));
  }
}

}  // namespace
}  // namespace redherring::comments
