#include <algorithm>
#include <fstream>

#include <re2/re2.h>
#include <spdlog/spdlog.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/credentials.hpp"
#include "cli/inputs.hpp"
#include "cli/load_catalog.hpp"
#include "cli/upgraded_database.hpp"
#include "daemon/queue/retry.hpp"
#include "daemon/queue/sweep.hpp"
#include "daemon/report/catch_up.hpp"
#include "daemon/report/summaries.hpp"
#include "daemon/report/unsaved_report.hpp"
#include "forge/github/addresses.hpp"
#include "forge/github/github.hpp"
#include "forge/gitlab/addresses.hpp"
#include "render/diagnosis_markdown.hpp"
#include "render/test_list.hpp"
#include "store/tables/repositories.hpp"

namespace redherring {
namespace {

/// GitHub takes 1 MiB, and the list of tests follows.
constexpr std::size_t max_summary_bytes = 600'000;

void print_notice(const std::string& message) {
  print_error(defuse_commands(message));
}

/// Does nothing outside a workflow, where the variable is not set.
void append_to_runner_file(const char* variable, const std::string& text) {
  const std::string path = environment_variable(variable);
  if (!path.empty() && !(std::ofstream(path, std::ios::app) << text << std::flush))
    throw std::runtime_error(std::string(variable) + ": cannot write to " + path);
}

void publish(const Summary& summary) {
  if (environment_variable("GITHUB_STEP_SUMMARY").empty()) print(defuse_commands(summary.markdown));
  append_to_runner_file("GITHUB_STEP_SUMMARY", summary.markdown);
  if (environment_variable("GITHUB_ACTIONS") != "true") return;
  print(annotations_for(summary.failures));
}

void publish_with_outputs(const Summary& summary) {
  publish(summary);
  append_to_runner_file("GITHUB_OUTPUT", outputs_for(summary.failures));
}

/// The job's workflow and its twin: NAME.yml and NAME-schedule.yml. None outside a workflow.
std::set<std::string> own_workflows() {
  static const RE2 path(R"(^[^/]+/[^/]+/([^@]+?)(?:-schedule)?(\.ya?ml)@)");
  std::string name;
  std::string extension;
  if (!RE2::PartialMatch(environment_variable("GITHUB_WORKFLOW_REF"), path, &name, &extension)) return {};
  return {name + extension, name + "-schedule" + extension};
}

/// Whether later reports get this one's database. In a workflow that takes a cache of the default branch,
/// which GitHub lets only some events save.
bool is_history_kept(const Database& database, const Repository& repository) {
  static const std::set<std::string> trusted{"schedule", "workflow_dispatch", "repository_dispatch",
                                             "delete",   "registry_package",  "page_build"};
  const std::string event = environment_variable("GITHUB_EVENT_NAME");
  return event.empty() || database.is_shared() || trusted.contains(event) ||
         (event == "push" && repository.is_default_branch(environment_variable("GITHUB_REF_NAME")));
}

/// Without a run, its id is 0.
PageAddress parse_subject(const std::string& subject, const GitHubAccess& access) {
  if (!is_address(subject)) return {require_repository_name(subject)};
  if (is_gitlab_page(subject))
    throw std::invalid_argument("report works only with GitHub; for GitLab, use classify or serve");
  PageAddress address = parse_page_address(subject, access.api_url);
  if (address.kind != PageAddress::Kind::run)
    throw std::invalid_argument("expected the address of a run, or OWNER/REPO");
  return address;
}

/// A file that passed is mentioned only where all did.
int report_files(const Paths& signature_folders, const Paths& paths) {
  const Matcher matcher(load_catalog(signature_folders));
  Summary summary;
  TestResults tests;
  std::string passed;
  for (const std::string& path : paths) {
    const auto on_job = [&](const std::string& member, DiagnosedJob job) {
      const bool is_clean = job.diagnosis.failures.empty() && job.diagnosis.recovered.empty();
      std::string markdown = render_markdown(job.diagnosis, member.empty() ? path : path + '/' + member);
      if (is_clean) {
        passed = std::move(markdown);
      } else if (summary.markdown.size() < max_summary_bytes) {
        summary.markdown += markdown;
      }
      std::ranges::move(reported_failures(job.diagnosis), std::back_inserter(summary.failures));
      std::ranges::move(job.tests.named, std::back_inserter(tests.named));
      tests.unnamed_passes += job.tests.unnamed_passes;
    };
    const auto on_error = [&](const std::string& member, const std::string& reason) {
      throw std::runtime_error(defuse_commands(path + (member.empty() ? "" : '/' + member) + ": " + reason));
    };
    for (const Reading& read : plan_readings(path, {.list_tests = true})) read(matcher, {on_job, on_error});
  }
  if (summary.markdown.empty()) summary.markdown = passed;
  if (!tests.named.empty()) summary.markdown += test_list_markdown(tests, ListedTests::troubled);
  publish_with_outputs(summary);
  return exit_ok;
}

}  // namespace

int report(const Flags& flags, const ReportOptions& options) {
  if (!options.logs.empty()) return report_files(flags.signatures, options.logs);
  // A runner reads standard error for commands too, so only defused notices go there.
  spdlog::set_level(spdlog::level::off);
  Settings settings = read_settings(flags, environment_variable);
  const PageAddress address = parse_subject(options.subject, settings.github);
  require_credentials(settings.github);
  GitHubAccount account(settings.github, system_time);
  UpgradedDatabase database(settings.database, Opener::command);
  ConfigCache configs(database, load_catalog(settings.signatures), system_time);
  Services services{database, configs, system_time, settings.dry_run ? print : nullptr};
  services.passing_logs = settings.passing_logs;

  GitHub forge(account);
  TaskContext context{services, forge};
  CatchUp plan{.history = std::chrono::days(options.days), .on_notice = print_notice};
  call_with_retry(
      3,
      [&] {
        const Repository described = forge.get_repository(address.repository);
        context.repository = database.write([&](Connection& db) { return save_repository(db, described); });
        if (address.id != 0) plan.run = forge.get_run(context.repository, address.id);
      },
      nullptr);
  plan.own_workflows = own_workflows();
  if (plan.run && plan.own_workflows.contains(plan.run->trigger.workflow_file)) plan.own_workflows.clear();

  const bool is_kept = is_history_kept(database, context.repository);
  services.has_history = is_kept || database.read([&](Connection& db) {
    return repository_status(db, context.repository).polled_at.has_value();
  });
  if (is_kept) append_to_runner_file("GITHUB_OUTPUT", "keep-history=true\n");
  const bool is_done =
      is_kept ? catch_up(context, account, plan) : report_without_saving(context, account, plan);
  if (is_kept) sweep(services, std::chrono::days(settings.keep_logs_days));

  Summary summary = plan.run ? summarise_run(context, *plan.run) : summarise_history(context, plan.history);
  if (!is_kept) summary.markdown += warn_of_missing_history(context);
  plan.run ? publish_with_outputs(summary) : publish(summary);
  return is_done ? exit_ok : exit_failed;
}

}  // namespace redherring
