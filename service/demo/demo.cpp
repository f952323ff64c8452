#include "demo/demo.hpp"

#include <random>

#include <fmt/core.h>

#include "daemon/recording/record.hpp"
#include "demo/demo_logs.hpp"
#include "history/problems/confirm.hpp"
#include "store/tables/audit.hpp"
#include "store/tables/fix_checks.hpp"
#include "store/tables/issues.hpp"
#include "store/tables/jobs.hpp"
#include "store/tables/problems.hpp"
#include "store/tables/pull_requests.hpp"
#include "store/tables/repositories.hpp"
#include "util/digest.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

using std::chrono::days;
using std::chrono::minutes;

// The story, in days before the present.
constexpr int first_day = 70;
constexpr int mana_begins = 58;
constexpr int mana_is_tracked = 54;
constexpr int mana_is_fixed = 26;
constexpr int image_changes = 5;
constexpr int poisson_breaks = 1;
constexpr std::int64_t mana_issue = 41;
constexpr std::int64_t mana_pull_request = 57;
constexpr std::int64_t download_pull_request = 58;

class DemoDice {
 public:
  unsigned below(unsigned bound) { return static_cast<unsigned>(engine_() % bound); }
  bool percent(unsigned chance) { return below(100) < chance; }

 private:
  std::mt19937 engine_{7};
};

/// Where a job runs, and what strikes it there.
struct Placement {
  Runner runner;
  DemoFault fault = DemoFault::none;
};

Placement place_on_hosted(DemoDice& dice, int day, const std::string& job) {
  constexpr std::array regions{"westus", "eastus2", "centralus", "northcentralus"};
  const unsigned region = dice.below(regions.size());
  Placement placement{{.name = fmt::format("GitHub Actions {}", 1'000'000'000 + dice.below(999'999)),
                       .image = "ubuntu-24.04",
                       .image_version = day <= image_changes ? "20260803.2.0"
                                        : day <= 40          ? "20260720.1.0"
                                                             : "20260615.1.0",
                       .region = regions.at(region)}};
  if (dice.percent(2)) placement.fault = DemoFault::download;
  if (job.ends_with("mpich)") && day <= mana_begins && day > mana_is_fixed && region < 2 && dice.percent(80))
    placement.fault = DemoFault::mana;
  if (job == "parallel" && region < 2 && dice.percent(30)) placement.fault = DemoFault::mana;
  if (job == "package" && day <= image_changes && dice.percent(60))
    placement.fault = DemoFault::missing_library;
  return placement;
}

Placement place_on_gpu(DemoDice& dice, int day, const std::string& /*job*/) {
  const unsigned number = 1 + dice.below(12);
  const std::string host = fmt::format("gpu-{:02}", number);
  Placement placement{{.hostname = host, .name = host + "-runner"}};
  if (dice.percent(number == 3 && day < 30 && day > 24 ? 70 : 1)) placement.fault = DemoFault::lost_runner;
  if (number == 7 && day <= 16 && dice.percent(35)) placement.fault = DemoFault::gpu_memory;
  if (number == 11 && day <= 28 && dice.percent(18)) placement.fault = DemoFault::segfault;
  return placement;
}

/// A job takes up to four neighbouring nodes, so a bad one shares its failures with sound ones.
Placement place_on_slurm(DemoDice& dice, int day, const std::string& job) {
  constexpr unsigned cluster_size = 20;
  const std::string login = fmt::format("login-{}", 1 + dice.below(2));
  const unsigned node = 1 + dice.below(cluster_size);
  const unsigned size = job == "restart" ? 1 : job == "channel" ? 2 : 4;
  const unsigned before = std::min(static_cast<unsigned>(day) % size, node - 1);
  const unsigned first = std::min(node - before, cluster_size - size + 1);
  Placement placement{{.hostname = login, .name = login}};
  for (unsigned each = first; each < first + size; ++each)
    placement.runner.nodes.push_back(fmt::format("cn{:03}", each));
  if (dice.percent(node == 17 && day <= 25 ? 50 : 1)) {
    placement.fault = DemoFault::node_failure;
    placement.runner.nodes_at_fault = {fmt::format("cn{:03}", node)};
  }
  if (day <= 9 && dice.percent(3)) placement.fault = DemoFault::unheard_of;
  return placement;
}

/// Only the jobs that are called "test (...)" run the CTest suite.
DemoFault fault_of_tests(DemoDice& dice, int day, const std::string& job) {
  if (job == "test (3.13, mpich)" && day <= poisson_breaks) return DemoFault::broken_test;
  if (job != "test (openmpi)" || !dice.percent(16)) return DemoFault::none;
  return dice.percent(25) ? DemoFault::race : DemoFault::recovered_race;
}

struct DemoProject {
  Repository repository;
  std::string workflow;
  std::vector<std::string> labels;
  std::vector<std::string> jobs;
  Placement (*place)(DemoDice&, int day, const std::string& job);
};

class DemoWriter {
 public:
  DemoWriter(Connection& db, const Matcher& matcher, Time now) : db_(db), matcher_(matcher), now_(now) {}

  void write_history(DemoProject project) {
    project.repository = save_repository(db_, project.repository);
    for (int day = first_day; day > 0; --day) {
      const int runs = 5 + static_cast<int>(dice_.below(4));
      for (int run = 0; run < runs; ++run)
        write_run(project, day, now_ - days(day) + minutes(150 * run) + minutes(dice_.below(60)));
    }
  }

  void retire_mana() {
    const Repository repository = find_repository(db_, "example-lab/heat").value();
    Problem problem = problems_named(db_, repository, "ucx-mana-ud-qp").at(0);
    const auto note = [&](ActionKind kind, std::int64_t number, const std::string& reason, int day) {
      save_action(db_, repository,
                  {.kind = kind,
                   .number = number,
                   .reason = reason,
                   .problem_id = problem.id,
                   .outcome = ActionOutcome::done},
                  now_ - days(day));
    };
    const Time fixed_at = now_ - days(mana_is_fixed);
    save_issue(db_, repository,
               {.number = mana_issue, .is_open = false, .updated_at = fixed_at, .fixed_at = fixed_at},
               {{problem.fingerprint, FoundAs::table}});
    note(ActionKind::open_issue, mana_issue, "It has struck more than once.", mana_is_tracked);
    note(ActionKind::propose_fix, mana_pull_request, "A maintainer asked for the fix.", mana_is_fixed + 1);

    problem.issue_number = mana_issue;
    problem.fix = MergedFix{mana_pull_request, fixed_at, sha256("the fix").substr(0, 40)};
    for (const std::string& sha : unchecked_passing_commits(db_, problem, 40))
      save_fix_check(db_, problem, sha, true);
    problem.state = next_state(problem, load_fix_record(db_, problem));
    problem.state_since = fixed_at + days(4);
    save_progress(db_, problem);
    note(ActionKind::announce, mana_issue, "It has not struck since its fix.", mana_is_fixed - 4);
  }

  /// It was rare, so it takes many more jobs to show that it is gone.
  void watch_download_fix() {
    const Repository repository = find_repository(db_, "example-lab/mesh").value();
    Problem problem = problems_named(db_, repository, "download-failed").at(0);
    const Time fixed_at = latest_hits(db_, problem.id, 1).at(0).job.finished_at + minutes(30);
    problem.fix = MergedFix{download_pull_request, fixed_at, sha256("a mirror").substr(0, 40)};
    for (const std::string& sha : unchecked_passing_commits(db_, problem, 40))
      save_fix_check(db_, problem, sha, true);
    problem.state = next_state(problem, load_fix_record(db_, problem));
    problem.state_since = fixed_at;
    save_progress(db_, problem);
  }

 private:
  void write_run(const DemoProject& project, int day, Time start) {
    constexpr std::array topics{"adaptive-mesh", "faster-halo", "netcdf-output", "tidy-build", "new-solver"};
    const std::int64_t run_id = ++last_id_;
    const bool is_pull_request = dice_.percent(60);
    const unsigned topic = dice_.below(topics.size());
    const PullRequest pull_request{.number = 60 + (first_day - day) / 7 * 5 + std::int64_t{topic},
                                   .branch = is_pull_request ? topics.at(topic) : "main",
                                   .head_sha = sha256(std::to_string(run_id)).substr(0, 40),
                                   .base_branch = "main",
                                   .is_open = day <= 7};
    DemoFault bug = DemoFault::none;
    if (is_pull_request && dice_.percent(10))
      bug = dice_.percent(70) ? DemoFault::failed_test : DemoFault::compile_error;

    if (bug == DemoFault::failed_test && topic == 1) bug = DemoFault::several_tests;

    for (const std::string& name : project.jobs) {
      Job job{.name = name,
              .run_id = run_id,
              .workflow = project.workflow,
              .sha = pull_request.head_sha,
              .branch = pull_request.branch,
              .labels = project.labels,
              .started_at = start,
              .trigger = {".github/workflows/" + to_lower(project.workflow) + ".yml",
                          is_pull_request ? "pull_request" : "push"}};
      for (bool is_tried_again = true; is_tried_again; ++job.attempt) {
        Placement placement = project.place(dice_, day, name);
        if (bug != DemoFault::none && name == project.jobs.front()) placement.fault = bug;
        if (placement.fault == DemoFault::none) placement.fault = fault_of_tests(dice_, day, name);
        job.finished_at = *job.started_at + minutes(6 + dice_.below(20));
        const StoredJob stored = write_job(project.repository, job, placement);
        if (stored.outline && is_pull_request) {
          save_pull_request(db_, project.repository, pull_request);
          link_job(db_, project.repository, pull_request, stored.key);
        }
        is_tried_again = stored.outline && verdict_of(*stored.outline) == Verdict::flake && job.attempt < 3 &&
                         dice_.percent(80);
        job.started_at = job.finished_at + minutes(15);
      }
    }
  }

  StoredJob write_job(const Repository& repository, Job job, const Placement& placement) {
    const bool has_failed =
        placement.fault != DemoFault::none && placement.fault != DemoFault::recovered_race;
    job.id = std::to_string(++last_id_);
    job.conclusion = has_failed ? Conclusion::failure : Conclusion::success;
    job.runner_name = placement.runner.name;
    job.url = fmt::format("{}/{}/actions/runs/{}/job/{}", demo_web_url, repository.name,
                          job.run_id.value_or(0), job.id);
    StoredJob stored = record_job(db_, repository, {.job = job});
    LogRecord log{.diagnosis = {.runner = placement.runner}};
    if (placement.fault != DemoFault::none) {
      const std::string text =
          demo_log(job, placement.runner, placement.fault, static_cast<unsigned>(last_id_ * 7));
      log = prepare_record(
          diagnose_text(matcher_, text,
                        {.facts = {.conclusion = job.conclusion}, .keep_log = true, .list_tests = true}),
          matcher_);
    } else if (job.name.starts_with("test (")) {
      log.tests = demo_suite_passing();
    }
    log.allocation = placement.runner.nodes;
    if (!log.allocation.empty()) log.cluster = "meridian";
    stored.job.trigger = job.trigger;
    record_log(db_, repository, stored, log);
    return load_job(db_, stored.key);
  }

  Connection& db_;
  const Matcher& matcher_;
  Time now_;
  DemoDice dice_;
  std::int64_t last_id_ = 1000;
};

}  // namespace

void fill_demo(const Services& services) {
  services.database.write([&](Connection& db) {
    DemoWriter writer(db, services.configs.shared_matcher(), services.clock());
    writer.write_history({{.forge_id = 1, .name = "example-lab/heat"},
                          "CI",
                          {"ubuntu-24.04"},
                          {"test (openmpi)", "test (3.12, mpich)", "test (3.13, mpich)", "package"},
                          place_on_hosted});
    writer.write_history({{.forge_id = 2, .name = "example-lab/multigrid"},
                          "GPU",
                          {"self-hosted", "gpu"},
                          {"unit", "single-gpu", "multi-gpu", "mixed-precision", "benchmarks"},
                          place_on_gpu});
    writer.write_history({{.forge_id = 3, .name = "example-lab/ocean"},
                          "Cluster",
                          {"self-hosted", "slurm"},
                          {"gyre", "channel", "tides", "restart"},
                          place_on_slurm});
    writer.write_history({{.forge_id = 4, .name = "example-lab/mesh"},
                          "CI",
                          {"ubuntu-24.04"},
                          {"serial", "parallel"},
                          place_on_hosted});
    writer.retire_mana();
    writer.watch_download_fix();
  });
}

}  // namespace redherring
