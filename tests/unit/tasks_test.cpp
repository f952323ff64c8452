/// The daemon's tasks, from a delivery to the forge, with a real database and the fake forge.
#include "daemon/queue/tasks.hpp"

#include <algorithm>

#include <doctest/doctest.h>
#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "daemon/intake/index_issues.hpp"
#include "daemon/queue/run_task.hpp"
#include "forge/fake/fake_forge.hpp"
#include "forge/own_comments.hpp"
#include "logs.hpp"
#include "store/tables/audit.hpp"
#include "store/tables/repositories.hpp"
#include "util/scratch_folder.hpp"
#include "util/text.hpp"

namespace redherring::tasks {
namespace {

using namespace std::chrono_literals;

const std::string everything =
    "track: {enabled: true}\nrerun: {enabled: true}\nfix_pull_requests: true\ncommands: true\n";

std::string mana_step() {
  return step("make check", mana + exit_1);
}

/// A step that fails in a way of its own.
std::string failing_test(int number) {
  return step("pytest",
              fmt::format("FAILED tests/test_flux.py::test_case_{} - assert 1.02 == 1.0\n", number) + exit_1);
}

struct Project {
  Project() {
    spdlog::set_level(spdlog::level::off);
    forge.commits["root"].files = {
        {".github/redherring.yml", everything},
        {".github/workflows/ci.yml",
         "on: push\njobs:\n  test:\n    runs-on: ubuntu-24.04\n    steps:\n      - run: make check\n"}};
  }

  /// Opens a pull request whose run has the same number.
  void open_pull_request(std::int64_t number) {
    const PullRequest& opened = forge.pull_requests[number] = {.number = number,
                                                               .branch = fmt::format("topic{}", number),
                                                               .head_sha = fmt::format("head{}", number),
                                                               .base_branch = "main"};
    forge.runs[number] = {.id = number,
                          .created_at = now,
                          .branch = opened.branch,
                          .sha = opened.head_sha,
                          .trigger = {.workflow_file = ".github/workflows/ci.yml", .event = "pull_request"},
                          .pull_requests = {opened}};
  }

  /// Ends the run's present attempt with one job, which passes where it has no failed steps.
  void end_run(std::int64_t id, const std::string& failed_steps) {
    deliver_end_of_run(id, failed_steps);
    work_off_queue();
  }

  void deliver_end_of_run(std::int64_t id, const std::string& failed_steps) {
    now += 10min;
    Run& run = forge.runs.at(id);
    run.is_completed = true;
    run.has_failed = !failed_steps.empty();
    const std::string job_id = std::to_string(forge.jobs.size() + 1);
    forge.jobs[job_id] = {.id = job_id,
                          .name = "test",
                          .conclusion = run.has_failed ? Conclusion::failure : Conclusion::success,
                          .run_id = id,
                          .attempt = run.attempt,
                          .sha = run.sha,
                          .branch = run.branch,
                          .started_at = now - 5min,
                          .finished_at = now};
    forge.logs[job_id] = job(failed_steps);
    database.write([&](Connection& db) { enqueue(db, delivery_task("job", job_id), now); });
  }

  void fail_pull_request(std::int64_t number, const std::string& failed_steps) {
    open_pull_request(number);
    end_run(number, failed_steps);
  }

  void say(std::int64_t number, const std::string& text) {
    now += 1min;
    forge.writers.insert("ada");
    const Comment comment{++last_comment, number, true, {"ada"}, now, text};
    index_updates(services, repository(), {.comments = {comment}, .is_new = true});
    work_off_queue();
  }

  /// A task that fails is tried again at once, with nothing but what it had stored, as after a crash.
  void work_off_queue() {
    while (auto task = database.write([&](Connection& db) { return claim_task(db, now, 1min); })) {
      now += 1s;
      ++tasks_run[task->kind];
      try {
        Forges forges(services, ForgeKind::github, {&forge, [](Forge* /*not_owned*/) {}});
        run_task(forges, *task);
        database.write([&](Connection& db) { complete_task(db, *task, now); });
      } catch (const std::runtime_error& error) {
        REQUIRE_MESSAGE(++task->attempts <= 3, error.what());
        if (dynamic_cast<const ForgeError*>(&error) != nullptr) ++failed_requests;
        database.write([&](Connection& db) { release_task(db, *task, now); });
      }
    }
  }

  Repository repository() {
    return database.write([&](Connection& db) { return save_repository(db, forge.described); });
  }

  std::int64_t count_actions(ActionOutcome outcome) {
    const auto all = database.read([](Connection& db) { return list_actions(db, {}, 1000); });
    return std::ranges::count(all, outcome, &Action::outcome);
  }

  std::string comment_on(std::int64_t number) {
    const std::vector<Comment> comments = forge.list_comments(forge.described, number);
    REQUIRE(comments.size() == 1);
    return comments.front().body;
  }

  [[nodiscard]] std::int64_t writes_of(const std::string& call) const {
    return std::ranges::count(forge.writes, call);
  }

  Time now = system_time();
  Clock clock = [this] { return now; };
  FakeForge forge{clock};
  ScratchFolder folder{"redherring-test-"};
  Database database{folder.path / "test.db", Opener::command};
  ConfigCache configs{database, builtin_matcher().catalog(), clock};
  Services services{database, configs, clock};
  std::map<TaskKind, std::int64_t> tasks_run;
  std::int64_t failed_requests = 0;
  std::int64_t last_comment = 0;
};

/// Returns the number of writes.
std::size_t check_story_of_flake(std::optional<std::size_t> lost_reply) {
  Project project;
  project.forge.lose_reply_to = lost_reply;
  project.fail_pull_request(1, mana_step());
  project.fail_pull_request(2, mana_step());

  CHECK(project.failed_requests == (lost_reply ? 1 : 0));
  CHECK(project.writes_of("rerun_failed_jobs") == 2);
  CHECK(project.writes_of("post_comment") == 2);
  CHECK(project.writes_of("open_pull_request") == 1);
  REQUIRE(project.writes_of("open_issue") == 1);
  const auto& [number, issue] = *project.forge.issues.begin();
  const PullRequest& fix = project.forge.pull_requests.rbegin()->second;
  CHECK(contains(project.forge.commits.at(fix.head_sha).files.at(".github/workflows/ci.yml"), "UCX_TLS"));
  CHECK(contains(issue.body, fmt::format("#{}", fix.number)));
  CHECK(contains(project.comment_on(2), fmt::format("#{}", number)));
  return project.forge.writes.size();
}

TEST_CASE("a flake gets each write once, whichever reply is lost") {
  const std::size_t writes = check_story_of_flake(std::nullopt);
  for (std::size_t lost = 0; lost < writes; ++lost) {
    CAPTURE(lost);
    check_story_of_flake(lost);
  }
}

TEST_CASE_FIXTURE(Project, "planning everything again writes nothing") {
  for (const std::int64_t number : {1, 2}) fail_pull_request(number, mana_step());
  const Repository stored = repository();
  const auto plan_again = [&] {
    database.write([&](Connection& db) {
      for (const TaskKind kind : {TaskKind::problem, TaskKind::comment})
        enqueue(db, task_for(kind, stored, 1), now);
    });
    work_off_queue();
    return forge.writes.size();
  };
  const std::size_t writes = forge.writes.size();
  CHECK(plan_again() == writes);
  CHECK(count_actions(ActionOutcome::intended) == 0);
}

TEST_CASE_FIXTURE(Project, "a dry run shows each write once, and makes none") {
  std::vector<std::string> shown;
  services.print_dry_run = [&](std::string_view text) { shown.emplace_back(text.substr(0, text.find(','))); };
  for (const std::int64_t number : {1, 2, 3}) fail_pull_request(number, mana_step());
  CHECK(forge.writes.empty());
  CHECK(std::ranges::count(shown, "Would open an issue in lab/heat") == 1);
  CHECK(std::ranges::count(shown, "Would open a pull request in lab/heat") == 1);
  CHECK(count_actions(ActionOutcome::dry_run) == std::ssize(shown));
}

/// A flake strikes `main` and a pull request. The task that makes that read waits until all others are done.
/// Returns the number of reads.
std::int64_t check_overlapping_dry_run(std::int64_t first_run, std::int64_t slow_read) {
  Project project;
  std::vector<std::string> shown;
  project.services.print_dry_run = [&](std::string_view text) {
    shown.emplace_back(text.substr(0, text.find(" lab/")));
  };
  project.forge.during_read = [&] {
    if (project.forge.reads == slow_read) project.work_off_queue();
  };
  project.open_pull_request(1);
  project.forge.runs[2] = {.id = 2,
                           .branch = "main",
                           .sha = "root",
                           .trigger = {.workflow_file = ".github/workflows/ci.yml", .event = "push"}};
  for (const std::int64_t run : {first_run, 3 - first_run}) project.deliver_end_of_run(run, mana_step());
  project.work_off_queue();

  CHECK(project.count_actions(ActionOutcome::declined) == 0);
  CHECK(std::ranges::count(shown, "Would re-run the failed jobs of") == 2);
  CHECK(std::ranges::count(shown, "Would open an issue in") == 1);
  CHECK(std::ranges::count(shown, "Would open a pull request in") == 1);
  return project.forge.reads;
}

TEST_CASE("a dry run of two flakes declines nothing, whichever reply is slow") {
  for (const std::int64_t first_run : {1, 2}) {
    for (std::int64_t slow_read = check_overlapping_dry_run(first_run, 0); slow_read > 0; --slow_read) {
      CAPTURE(first_run);
      CAPTURE(slow_read);
      check_overlapping_dry_run(first_run, slow_read);
    }
  }
}

TEST_CASE_FIXTURE(Project,
                  "a comment that has just been found is not searched for again, nor edited in vain") {
  open_pull_request(1);
  const std::int64_t id = forge.post_comment(forge.described, 1, "<!-- marker -->\nold");
  const auto put = [&](const std::string& body) {
    return put_comment(forge, forge.described,
                       {.number = 1, .body = body, .id = id, .present_body = comment_on(1)});
  };
  CHECK(put("<!-- marker -->\nold") == id);
  CHECK(writes_of("edit_comment") == 0);
  CHECK(put("<!-- marker -->\nnew") == id);
  CHECK(forge.reads == 2);  // Both are this test's own.
  CHECK(comment_on(1).ends_with("new"));
}

TEST_CASE_FIXTURE(Project, "a fix that is refused leaves no branch, and the issue shows it") {
  forge.refused_calls = {"commit_file"};
  for (const std::int64_t number : {1, 2, 3}) fail_pull_request(number, mana_step());
  CHECK(count_actions(ActionOutcome::refused) == 1);
  CHECK(forge.branches.size() == 1);
  CHECK(contains(forge.issues.begin()->second.body, "+  UCX_TLS:"));
}

TEST_CASE_FIXTURE(Project, "a real failure beside a flake forbids the re-run, and hides no problem") {
  for (const std::int64_t number : {1, 2}) fail_pull_request(number, mana_step() + failing_test(1));
  CHECK(writes_of("rerun_failed_jobs") == 0);
  CHECK(contains(comment_on(1), "- Not re-run: `"));
  CHECK(contains(comment_on(1), "` is a real failure."));
  REQUIRE(forge.issues.size() == 1);
  CHECK(contains(forge.issues.begin()->second.body, "mana_0"));

  say(1, "/redherring mute");
  CHECK(contains(comment_on(1), "test_case_1"));
  CHECK_FALSE(contains(comment_on(1), "mana_0"));
}

TEST_CASE_FIXTURE(Project, "tests that pass on a re-run get an issue each, unless they are many") {
  int tests = 0;
  std::size_t issues = 0;
  SUBCASE("a few") {
    tests = 3;
    issues = 4;
  }
  SUBCASE("many") {
    tests = 40;
    issues = 1;
  }
  std::string steps = mana_step();
  for (int number = 0; number < tests; ++number) steps += failing_test(number);
  for (const std::int64_t number : {1, 2}) {
    fail_pull_request(number, steps);
    ++forge.runs.at(number).attempt;
    end_run(number, "");
  }
  CHECK(forge.issues.size() == issues);
  CHECK(tasks_run[TaskKind::problem] <= 6 * static_cast<std::int64_t>(issues));
}

}  // namespace
}  // namespace redherring::tasks
