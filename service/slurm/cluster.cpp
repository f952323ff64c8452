#include "slurm/cluster.hpp"

#include <algorithm>
#include <system_error>

#include <fmt/chrono.h>
#include <fmt/format.h>
#include <re2/re2.h>

#include "read/batch/messages.hpp"
#include "slurm/accounting.hpp"
#include "slurm/program.hpp"
#include "util/digest.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

/// What the command printed. Throws SlurmError.
std::string ask_slurm(const std::vector<std::string>& command) {
  const std::string& name = command.front();
  try {
    ProgramResult result = run_program(command, {"SLURM_TIME_FORMAT=%s"});
    if (result.has_succeeded) return std::move(result.output);
    throw SlurmError(name + " failed: " + shorten(squeeze(result.errors + ' ' + result.output), 300));
  } catch (const std::system_error& error) {
    throw SlurmError(error.code() == std::errc::no_such_file_or_directory
                         ? name + " is not on the PATH; run this on one of the cluster's login nodes"
                         : name + " could not be run: " + error.code().message());
  }
}

std::vector<SlurmJob> ask_accounting(const std::vector<std::string>& choice) {
  static const std::vector<std::string> fields = accounting_fields(ask_slurm({"sacct", "--helpformat"}));
  const std::string delimiter = '|' + random_id();
  std::vector<std::string> command{"sacct",
                                   "--parsable",
                                   "--noheader",
                                   "--duplicates",
                                   "--delimiter=" + delimiter,
                                   fmt::format("--format={}", fmt::join(fields, ","))};
  command.insert(command.end(), choice.begin(), choice.end());
  return read_accounting(ask_slurm(command), fields, delimiter);
}

/// None where the controller has forgotten them, as it does five minutes after a job's end.
std::vector<SlurmAttempt> ask_controller(const std::vector<std::string>& choice) {
  std::vector<std::string> command{"scontrol", "show", "job"};
  command.insert(command.end(), choice.begin(), choice.end());
  try {
    return read_shown_jobs(ask_slurm(command));
  } catch (const SlurmError&) {
    return {};
  }
}

/// The controller knows the files' names. And for some seconds accounting lags: it may lack a job's end, or
/// have only what it could tell from the job's first step.
void add_shown_attempt(SlurmJob& job, const SlurmAttempt& shown) {
  SlurmAttempt& last = job.back();
  if (slurm_state(shown.state) && (shown.started_at == last.started_at || shown.number == last.number)) {
    for (const auto text : {&SlurmAttempt::name, &SlurmAttempt::user, &SlurmAttempt::partition,
                            &SlurmAttempt::nodes, &SlurmAttempt::work_folder})
      last.*text = shown.*text;
    last.user_id = shown.user_id;
    last.started_at = shown.started_at;
    if (!slurm_state(last.state)) {
      last.state = shown.state;
      last.exit_code = shown.exit_code;
      last.ended_at = shown.ended_at;
    }
  }
  for (SlurmAttempt& attempt : job) {
    attempt.output_file = shown.output_file;
    attempt.error_file = shown.error_file;
  }
}

/// Before 23.02, only the nodes' own history tells which one failed.
void find_failed_node(SlurmAttempt& attempt) {
  if (attempt.state != "NODE_FAIL" || !attempt.failed_node.empty() || !attempt.ended_at) return;
  const Time start = *attempt.ended_at - std::chrono::minutes(1);
  const std::tm local = fmt::localtime(std::chrono::system_clock::to_time_t(start));
  try {
    attempt.failed_node = nodes_down_at(
        ask_slurm({"sacctmgr", "--noheader", "--parsable2", "show", "event", "Nodes=" + attempt.nodes,
                   fmt::format("Start={:%FT%T}", local), "Format=NodeName,TimeStart,State"}),
        *attempt.ended_at);
  } catch (const SlurmError&) {
    // A site may keep that history to its administrators. The node is then found across allocations.
  }
}

void complete(std::vector<SlurmJob>& jobs, const std::vector<SlurmAttempt>& shown) {
  for (SlurmJob& job : jobs) {
    const auto same = std::ranges::find(shown, job.back().id, &SlurmAttempt::id);
    if (same != shown.end()) add_shown_attempt(job, *same);
    std::ranges::for_each(job, find_failed_node);
  }
}

}  // namespace

FoundJobs find_slurm_job(const std::string& id) {
  static const RE2 job_id(R"(\d{1,10}(?:[_+]\d{1,10})?)");
  if (!RE2::FullMatch(id, job_id)) throw SlurmError("expected a job's id, such as 4117 or 4117_3");
  FoundJobs found;
  std::string obstacle;
  try {
    found.jobs = ask_accounting({"--jobs=" + id});
  } catch (const SlurmError& error) {
    obstacle = error.what();
  }
  const std::vector<SlurmAttempt> shown = ask_controller({id});
  if (!found.jobs.empty()) {
    complete(found.jobs, shown);
    return found;
  }
  if (shown.empty()) {
    throw SlurmError(obstacle.empty() ? "Slurm knows no such job, or does not show it to you"
                                      : obstacle +
                                            ". scontrol does not know the job either. Give its output "
                                            "file to `redherring classify --exit-code N` instead");
  }
  for (const SlurmAttempt& attempt : shown) found.jobs.push_back({attempt});
  found.notice =
      fmt::format("Accounting {}, so earlier attempts and the job's steps are not known.",
                  obstacle.empty() ? "does not have this job yet" : "is not available (" + obstacle + ')');
  return found;
}

std::vector<SlurmJob> list_slurm_jobs(const SlurmQuery& query) {
  std::vector<std::string> choice{"--starttime=" + query.since};
  if (!query.partition.empty()) choice.push_back("--partition=" + query.partition);
  if (!query.user.empty()) {
    choice.push_back("--user=" + query.user);
  } else if (!query.partition.empty()) {
    choice.emplace_back("--allusers");
  }
  std::vector<SlurmJob> jobs = ask_accounting(choice);
  complete(jobs, ask_controller({}));
  return jobs;
}

}  // namespace redherring
