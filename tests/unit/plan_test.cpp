#include <doctest/doctest.h>

#include "logs.hpp"
#include "plan/command.hpp"
#include "plan/new_issue.hpp"
#include "plan/problem.hpp"
#include "plan/pull_request.hpp"
#include "plan/run.hpp"
#include "render/markers.hpp"
#include "util/text.hpp"

namespace redherring::planning {
namespace {

using namespace std::chrono_literals;

constexpr Time noon(1'786'000'000'000ms);

template <typename Wanted>
const Wanted& only_effect(const Plan& plan) {
  REQUIRE_FALSE(plan.question);
  REQUIRE(plan.steps.size() == 1);
  REQUIRE(std::holds_alternative<Wanted>(plan.steps.front().effect));
  return std::get<Wanted>(plan.steps.front().effect);
}

bool is_idle(const Plan& plan) {
  return plan.steps.empty() && !plan.question && plan.is_final;
}

Action as_done(const Plan& plan) {
  Action action = plan.steps.at(0).action.value();
  action.outcome = ActionOutcome::done;
  return action;
}

AssessedHit hit_of_mana(std::int64_t key) {
  Hit hit;
  hit.key = key;
  hit.problem_id = 1;
  hit.job = {.name = "test",
             .run_id = key,
             .sha = "c" + std::to_string(key),
             .finished_at = noon,
             .trigger = {.workflow_file = ".github/workflows/ci.yml", .base_branch = "main"}};
  hit.outline = std::make_shared<Diagnosis>(diagnose_output(mana));
  hit.failure = hit.outline->failures.front();
  return {hit, {.verdict = Verdict::flake}};
}

struct FlakeOnPullRequest : PullRequestSnapshot {
  FlakeOnPullRequest() {
    pull_request = {.number = 7, .head_sha = "c1"};
    const AssessedHit hit = hit_of_mana(1);
    content.head.sha = "c1";
    content.head.groups = {{.example = hit.stored, .assessment = hit.assessment, .red = {hit.stored}}};
    content.head.red[Verdict::flake] = 1;
  }
};

TEST_CASE_FIXTURE(FlakeOnPullRequest, "a comment is due until it says what is known") {
  const Plan first = plan_pull_request(*this);
  CHECK(only_effect<effect::PutPullRequestComment>(first).may_post);
  audit = {as_done(first)};
  CHECK(is_idle(plan_pull_request(*this)));

  content.head = {.sha = "c2"};
  CHECK_FALSE(only_effect<effect::PutPullRequestComment>(plan_pull_request(*this)).may_post);
  pull_request.is_locked = true;
  CHECK(is_idle(plan_pull_request(*this)));
}

TEST_CASE_FIXTURE(FlakeOnPullRequest, "a closed pull request gets no comment, but keeps one current") {
  pull_request.is_open = false;
  const auto question = std::get<ask::OwnCommentOn>(plan_pull_request(*this).question.value());
  SUBCASE("it has none") {
    facts.add(question, std::nullopt);
    CHECK(is_idle(plan_pull_request(*this)));
  }
  SUBCASE("the database has forgotten it") {
    facts.add(question, Comment{.id = 9, .body = "as it was"});
    const auto put = only_effect<effect::PutPullRequestComment>(plan_pull_request(*this));
    CHECK_FALSE(put.may_post);
    CHECK(put.id == 9);
    CHECK(put.present_body == "as it was");
  }
}

struct FailedRun : RunSnapshot {
  FailedRun() { run = {.id = 5, .is_completed = true, .has_failed = true, .sha = "c1"}; }

  /// For one job with these failures, on the head of a pull request.
  RunPlan plan_for(const std::vector<AssessedFailure>& failures, const std::string& head = "c1") {
    facts = {};
    facts.add(ask::FreshSettings{}, {.rerun = true, .rerun_daily_budget = 3});
    facts.add(ask::FailuresOfRun{.run_id = 5}, {{{{.name = "mpi"}, true, failures}}, {7}});
    facts.add(ask::PullRequestNumbered{.number = 7}, {.number = 7, .head_sha = head});
    return plan_run(*this);
  }

  std::string refusal_for(const std::vector<AssessedFailure>& failures) {
    const Action action = plan_for(failures).steps.at(0).action.value();
    CHECK(action.outcome == ActionOutcome::declined);
    return action.reason;
  }

  AssessedFailure flake{"init", Verdict::flake};
};

TEST_CASE_FIXTURE(FailedRun, "a run is re-run once, and only if every failure is a flake") {
  CHECK(refusal_for({flake, {"cg_converges", Verdict::code}}) == "`cg_converges` is a real failure");
  CHECK(refusal_for({{"a", Verdict::unknown}, {"b", Verdict::code}, flake}) == "`b` is a real failure");
  CHECK(refusal_for({flake, {"", Verdict::environment}}) == "`mpi` failed on a fault in the set-up");
  CHECK(refusal_for({flake, {"a", Verdict::code, "", true}}) == "`a` is a real failure");
  CHECK(refusal_for({flake, {"a", Verdict::flake, "", true}}) == "one of its failures is muted");
  CHECK(is_idle(plan_for({flake}, "c2")));

  const RunPlan plan = plan_for({flake, flake});
  CHECK(only_effect<effect::RerunJobs>(plan).budget.value().daily == 3);
  CHECK(plan.decision.kind == RerunDecision::Kind::rerun);
  audit = {as_done(plan)};
  CHECK(is_idle(plan_for({flake})));
}

TEST_CASE_FIXTURE(FailedRun, "a test's name stays text in the reason for no re-run") {
  const RerunDecision decision = plan_for({{"a`\n@team [x](y)", Verdict::code}}).decision;
  CHECK(describe_reruns({}, {decision}) == "Not re-run: `a' @team [x](y)` is a real failure.");
}

TEST_CASE_FIXTURE(FailedRun, "re-runs are limited, but not for those who could press the button") {
  // As an older release stored them.
  reruns_today.assign(3, "Counts against the daily budget.");
  CHECK(refusal_for({flake}) == "the daily budget of 3 is used up");
  audit = {{.kind = ActionKind::rerun, .number = 5, .subject = "1"}};
  CHECK(plan_for({flake}).decision.kind == RerunDecision::Kind::rerun);

  audit.clear();
  run.attempt = 3;
  CHECK(refusal_for({flake}) == "the run has been re-run twice");
  requester = {"ada", true};
  facts = {};
  CHECK_FALSE(only_effect<effect::RerunJobs>(plan_run(*this)).budget.has_value());
}

TEST_CASE_FIXTURE(FailedRun, "a run waits for its end and for commands") {
  has_open_commands = true;
  CHECK(only_effect<effect::Postpone>(plan_run(*this)).reason == "commands are still to be carried out");
  run = {.id = 5};
  CHECK(is_idle(plan_run(*this)));
  may_await_end = true;
  CHECK(only_effect<effect::Postpone>(plan_run(*this)).reason == "the run has not ended yet");
}

struct TwiceHitProblem : ProblemSnapshot {
  TwiceHitProblem() {
    now = noon;
    settings.track = true;
    problem = {.id = 1, .fingerprint = "new"};
    details.hits = {hit_of_mana(2), hit_of_mana(1)};
    details.content = {.history = {.hits = 2, .jobs = 9}, .failure = details.hits.front().stored.failure};
    for (const AssessedHit& hit : details.hits) details.content.occurrences.push_back({hit});
    facts.has_indexed_issues = true;
    facts.add(ask::BranchHead{.branch = "main"}, "base");
    facts.add(
        ask::FileAtCommit{.path = ".github/workflows/ci.yml", .sha = "base"},
        RemoteFile{
            {"ci.yml",
             "on: push\njobs:\n  test:\n    runs-on: ubuntu-24.04\n    steps:\n      - run: make check\n"},
            "blob"});
    facts.add(ask::IsSelf{.login = "redherring"}, true);
    facts.add(ask::IsSelf{.login = "ada"}, false);
  }

  Plan plan() {
    ProblemSnapshot snapshot = *this;
    details.content.history.problem = problem;
    snapshot.facts.add(ask::FreshSettings{}, settings);
    snapshot.facts.add(ask::DetailsOfProblem{.problem_id = 1}, details);
    return plan_problem(snapshot);
  }

  void add_issue(const std::string& author, const std::string& body) {
    facts.add(ask::IssueNumbered{.number = 4}, Issue{.number = 4, .author = {author}, .body = body});
  }

  ProblemDetails details;
};

TEST_CASE_FIXTURE(TwiceHitProblem, "a problem asks nothing where the repository wants nothing") {
  settings.track = false;
  facts = {};
  CHECK(is_idle(plan_problem(*this)));
}

TEST_CASE_FIXTURE(TwiceHitProblem, "an issue is opened only after a look for one to adopt") {
  facts.has_indexed_issues = false;
  only_effect<effect::IndexIssues>(plan());
  facts.has_indexed_issues = true;
  const Plan opening = plan();
  only_effect<effect::OpenIssue>(opening);
  CHECK(contains(as_done(opening).body, "+  UCX_TLS:"));
  CHECK_FALSE(opening.is_final);

  issues = {{.number = 2, .is_duplicate = true}, {.number = 3, .is_open = false}, {.number = 4}};
  CHECK(only_effect<effect::TakeIssue>(plan()).number == 4);
}

TEST_CASE_FIXTURE(TwiceHitProblem, "some hits earn no issue") {
  SUBCASE("one among many") {
    for (AssessedHit& hit : details.hits) hit.is_one_of_many = true;
  }
  SUBCASE("a fork's") {
    for (AssessedHit& hit : details.hits) hit.stored.job.trigger.from_fork = true;
  }
  SUBCASE("muted") {
    details.is_muted = true;
  }
  SUBCASE("too few") {
    settings.track_after_hits = 3;
  }
  CHECK(is_idle(plan()));
}

TEST_CASE_FIXTURE(TwiceHitProblem, "the table of release 0.1 is taken over, and keeps its marker") {
  details.content.failure.former_fingerprint = "old";
  details.tables = {{4, "old"}};
  SUBCASE("by the first problem that finds it") {
    add_issue("redherring", "Mine\n" + marked_table("old", "earlier\n"));
    CHECK(only_effect<effect::TakeIssue>(plan()).table_fingerprint == "old");
    problem.issue_number = 4;
    problem.former_fingerprint = "old";
    const std::string body = only_effect<effect::EditIssue>(plan()).body;
    CHECK((body.starts_with("Mine\n" + table_marker("old")) && !contains(body, "earlier\n")));
  }
  SUBCASE("and the next opens no issue unless it is asked to") {
    details.tables.front().is_taken = true;
    CHECK(is_idle(plan()));
    problem.rulings.wants_issue = true;
    only_effect<effect::OpenIssue>(plan());
  }
  SUBCASE("but not where somebody else pasted it") {
    add_issue("ada", marked_table("old", "earlier\n"));
    facts.add(std::get<ask::OwnCommentOn>(plan().question.value()), std::nullopt);
    only_effect<effect::OpenIssue>(plan());
  }
}

TEST_CASE_FIXTURE(TwiceHitProblem, "a fix is proposed unless a branch of any of its names had one") {
  settings = {.fix_pull_requests = true};
  details.hits.back().stored.failure.former_fingerprint = "old";
  const Plan proposing = plan();
  const auto& fix = only_effect<effect::ProposeFix>(proposing);
  CHECK(fix.branches == std::vector<std::string>{"redherring/fix-new", "redherring/fix-old"});
  CHECK((fix.draft.branch == "redherring/fix-new" && fix.files.at(0).sha == "blob"));

  audit = {as_done(proposing)};
  audit.front().outcome = ActionOutcome::refused;
  audit.front().at = noon - 23h;
  CHECK(is_idle(plan()));
  now += 2h;
  only_effect<effect::ProposeFix>(plan());
}

TEST_CASE_FIXTURE(TwiceHitProblem, "a merged fix is checked on each commit before the state changes") {
  last_merge = MergedFix{9, noon};
  facts.add(std::get<ask::PullRequestNumbered>(plan().question.value()), {.merge_sha = "merged"});
  const auto question = std::get<ask::EvidenceOfFix>(plan().question.value());
  facts.add(question, {.unchecked_hits = {details.hits.front().stored}, .unchecked_passes = {"c3"}});
  CHECK(only_effect<effect::CheckCommit>(plan()).sha == "c2");

  facts.forget_stored();
  facts.add(question,
            {.record = {.hits_since = 1, .jobs_since = 1, .own_hits_since = 1}, .unchecked_passes = {"c3"}});
  const effect::SaveProgress progress = only_effect<effect::SaveProgress>(plan());
  CHECK(progress.problem.fix == MergedFix{9, noon, "merged"});
  CHECK(progress.change_of_state.value().body == "regressed");
}

TEST_CASE("a new issue is answered once, for what was known before it") {
  NewIssueSnapshot snapshot;
  snapshot.settings.answer_duplicates = true;
  snapshot.number = 4;
  only_effect<effect::IndexIssues>(plan_new_issue(snapshot));
  snapshot.facts.has_indexed_issues = true;
  const Failure real = diagnose_output(failed_assertion).failures.front();
  snapshot.failures = {{{hit_of_mana(1).stored.failure}, true}, {{real, {{.number = 4}, {.number = 5}}}}};
  CHECK(is_idle(plan_new_issue(snapshot)));

  snapshot.failures.back().known.earlier_issues.front().number = 3;
  snapshot.audit = {as_done(plan_new_issue(snapshot))};
  const std::string& answer = snapshot.audit.front().body;
  CHECK((contains(answer, "#3") && !contains(answer, "#5") && !contains(answer, "mana")));
  CHECK(is_idle(plan_new_issue(snapshot)));
}

struct CommandOnPullRequest : CommandSnapshot {
  CommandOnPullRequest() {
    source.comment = {.id = 1, .number = 7, .is_on_pull_request = true, .author = {"ada"}};
    pull_request = PullRequest{.number = 7, .author = {"grace"}};
    may_write = true;
  }

  CommandPlan give(const std::string& verb) {
    command = commands_in("/redherring " + verb).at(0);
    return plan_command(*this);
  }
};

TEST_CASE_FIXTURE(CommandOnPullRequest, "a mute spares the real failure beside a flake") {
  candidates = {{{.id = 1, .fingerprint = "real"}, true}, {{.id = 2, .signature = "flaky"}}};
  const CommandPlan plan = give("mute");
  const Problem& muted = only_effect<effect::SaveRulings>(plan).problem;
  CHECK((muted.id == 2 && muted.rulings.is_muted));
  CHECK(plan.answer == "`flaky` is muted.");
  CHECK(give("reset").steps.size() == 2);
}

TEST_CASE_FIXTURE(CommandOnPullRequest, "a mute asks which of a job's real failures is meant") {
  candidates = {{{.id = 1, .fingerprint = "f1"}, true, false, "halo"},
                {{.id = 2, .fingerprint = "f2"}, true, true, "cg"}};
  CHECK(is_idle(give("mute")));
  CHECK(give("mute").answer.ends_with("such as `f1` for `halo`, `f2` for `cg`."));
}

TEST_CASE_FIXTURE(CommandOnPullRequest, "one command opens no flood of issues") {
  for (std::int64_t id = 1; id <= 300; ++id)
    candidates.push_back({{.id = id, .fingerprint = std::to_string(id)}, true});
  CHECK(is_idle(give("track")));
  CHECK(give("track").answer.starts_with("That could mean any of 300 problems."));
  CHECK(give("reset").answer.ends_with("The same holds for 290 more."));
}

TEST_CASE_FIXTURE(CommandOnPullRequest, "a stranger's command is declined without an answer") {
  may_write = false;
  const CommandPlan plan = give("rerun");
  CHECK(plan.steps.at(0).action.value().outcome == ActionOutcome::declined);
  CHECK((plan.answer.empty() && !plan.reruns));
  source.comment.author.login = "grace";
  CHECK(give("mute").answer == "It needs write permission.");
  CHECK(std::holds_alternative<ask::RunsOfCommit>(give("rerun").question.value()));
}

}  // namespace
}  // namespace redherring::planning
