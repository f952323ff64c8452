#include "slurm/accounting.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <re2/re2.h>

#include "read/batch/quantities.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

using SlurmValues = std::map<std::string, std::string, std::less<>>;

std::string value_in(const SlurmValues& values, std::string_view name) {
  const auto found = values.find(name);
  const bool is_absent =
      found == values.end() || found->second == "(null)" || found->second == "None assigned";
  return is_absent ? "" : found->second;
}

std::optional<Time> time_from_seconds(std::string_view text) {
  const auto seconds = parse_integer(text);
  return seconds ? std::optional(Time(std::chrono::seconds(*seconds))) : std::nullopt;
}

SlurmAttempt accounted_attempt(const SlurmValues& row) {
  const auto value = [&](std::string_view name) { return value_in(row, name); };
  const std::string state = value("State");
  return {.id = value("JobID"),
          .raw_id = value("JobIDRaw"),
          .number = parse_integer(value("Restarts")).value_or(0) + 1,
          .name = value("JobName"),
          .user = value("User"),
          .user_id = parse_integer(value("UID")),
          .cluster = value("Cluster"),
          .partition = value("Partition"),
          .state = state.substr(0, state.find(' ')),
          .exit_code = value("ExitCode"),
          .nodes = value("NodeList"),
          .failed_node = value("FailedNode"),
          .elapsed = value("Elapsed"),
          .time_limit = value("Timelimit"),
          .memory_limit = value("ReqMem"),
          .started_at = time_from_seconds(value("Start")),
          .ended_at = time_from_seconds(value("End")),
          .work_folder = value("WorkDir"),
          .submit_line = value("SubmitLine"),
          .output_file = value("StdOut"),
          .error_file = value("StdErr")};
}

void add_step(SlurmAttempt& attempt, const SlurmAttempt& step, const std::string& memory) {
  static const RE2 numbered(R"(\.\d+$)");
  static const RE2 status(R"((\d+):(\d+))");
  if (bytes_in(memory) > bytes_in(attempt.most_memory)) attempt.most_memory = memory;
  int code = 0;
  int signal = 0;
  if (!RE2::PartialMatch(step.id, numbered) || !RE2::FullMatch(step.exit_code, status, &code, &signal) ||
      (code == 0 && signal == 0))
    return;
  const std::string ending = step.state == "OUT_OF_MEMORY" ? "ran out of memory"
                             : code != 0                   ? fmt::format("exited with {}", code)
                                                           : fmt::format("was ended by signal {}", signal);
  attempt.failed_steps.push_back(fmt::format("step {} ({}) {}", step.id, step.name, ending));
}

SlurmAttempt shown_attempt(const SlurmValues& job) {
  static const RE2 user(R"((.*)\((\d+)\))");
  static const RE2 memory(R"(\bmem=([^,]+))");
  const auto value = [&](std::string_view name) { return value_in(job, name); };
  SlurmAttempt attempt{.id = value("JobId"),
                       .raw_id = value("JobId"),
                       .number = parse_integer(value("Restarts")).value_or(0) + 1,
                       .name = value("JobName"),
                       .partition = value("Partition"),
                       .state = value("JobState"),
                       .exit_code = value("ExitCode"),
                       .nodes = value("NodeList"),
                       .failed_node = value("FailedNode"),
                       .elapsed = value("RunTime"),
                       .time_limit = value("TimeLimit"),
                       .started_at = time_from_seconds(value("StartTime")),
                       .ended_at = time_from_seconds(value("EndTime")),
                       .work_folder = value("WorkDir"),
                       .output_file = value("StdOut"),
                       .error_file = value("StdErr")};
  if (!value("ArrayJobId").empty()) attempt.id = value("ArrayJobId") + '_' + value("ArrayTaskId");
  if (!value("HetJobId").empty()) attempt.id = value("HetJobId") + '+' + value("HetJobOffset");
  if (std::int64_t id = 0; RE2::FullMatch(value("UserId"), user, &attempt.user, &id)) attempt.user_id = id;
  RE2::PartialMatch(value("TRES") + ',' + value("AllocTRES"), memory, &attempt.memory_limit);
  // Those of a job that waits or runs are a plan.
  if (attempt.state == "PENDING") attempt.started_at.reset();
  return attempt;
}

}  // namespace

std::vector<std::string> accounting_fields(std::string_view help) {
  std::vector<std::string> fields{"JobID",     "JobIDRaw",   "JobName",  "User",     "UID",        "Cluster",
                                  "Partition", "State",      "ExitCode", "NodeList", "FailedNode", "Elapsed",
                                  "Timelimit", "MaxRSS",     "ReqMem",   "Start",    "End",        "Restarts",
                                  "WorkDir",   "SubmitLine", "StdOut",   "StdErr"};
  const std::string listed = ' ' + squeeze(help) + ' ';
  std::erase_if(fields, [&](const std::string& field) { return !contains(listed, ' ' + field + ' '); });
  return fields;
}

std::vector<SlurmJob> read_accounting(std::string_view text, const std::vector<std::string>& fields,
                                      std::string_view delimiter) {
  std::vector<SlurmJob> jobs;
  std::map<std::string, std::size_t> places;
  SlurmAttempt* latest = nullptr;
  SlurmValues row;
  for (std::size_t end = 0; !fields.empty() && (end = text.find(delimiter)) != std::string_view::npos;
       text.remove_prefix(end + delimiter.size())) {
    const std::string& field = fields[row.size()];
    row[field] = trim(text.substr(0, end));
    if (row.size() < fields.size()) continue;

    SlurmAttempt attempt = accounted_attempt(row);
    if (!contains(attempt.id, ".")) {
      const auto [place, is_new] = places.try_emplace(attempt.cluster + ' ' + attempt.id, jobs.size());
      SlurmJob& job = is_new ? jobs.emplace_back() : jobs[place->second];
      // Ids start again from 1 after some millions, so an earlier row can be another job's.
      if (!job.empty() && (job.back().user != attempt.user || job.back().name != attempt.name)) job.clear();
      if (!job.empty()) attempt.number = std::max(attempt.number, job.back().number + 1);
      latest = &job.emplace_back(std::move(attempt));
    } else if (latest != nullptr) {
      add_step(*latest, attempt, value_in(row, "MaxRSS"));
    }
    row.clear();
  }
  return jobs;
}

std::vector<SlurmAttempt> read_shown_jobs(std::string_view text) {
  // These stand last on their lines, and may hold spaces.
  static const RE2 free_text(
      R"((?:^JobId=\d+ (?:\w+=\S* )*?|^ +)(JobName|WorkDir|StdOut|StdErr|Command|Comment)=(.*))");
  static const RE2 assignment(R"((?:^| )([\w:/]+)=(\S*))");
  std::vector<SlurmValues> jobs;
  for (std::string_view line : split(text, '\n')) {
    if (line.starts_with("JobId=")) jobs.emplace_back();
    if (jobs.empty()) continue;
    std::string name;
    std::string value;
    if (RE2::PartialMatch(line, free_text, &name, &value)) {
      line.remove_suffix(value.size());
      jobs.back().try_emplace(name, trim(value));
    }
    for (re2::StringPiece rest(line); RE2::FindAndConsume(&rest, assignment, &name, &value);)
      jobs.back().try_emplace(name, value);
  }
  std::vector<SlurmAttempt> attempts;
  std::ranges::transform(jobs, std::back_inserter(attempts), shown_attempt);
  return attempts;
}

std::string nodes_down_at(std::string_view events, Time time) {
  std::vector<std::string_view> nodes;
  for (const std::string_view row : split(events, '\n')) {
    const auto cells = split(row, '|');
    const auto start = cells.size() == 3 ? time_from_seconds(cells[1]) : std::nullopt;
    if (start && std::chrono::abs(*start - time) <= std::chrono::minutes(1) && contains(cells[2], "DOWN") &&
        std::ranges::count(nodes, cells[0]) == 0)
      nodes.push_back(cells[0]);
  }
  return fmt::format("{}", fmt::join(nodes, ","));
}

std::string record_of(const SlurmAttempt& attempt) {
  const auto line_of = [](std::initializer_list<std::pair<std::string_view, std::string>> pairs) {
    std::string line;
    for (const auto& [name, value] : pairs) {
      if (!value.empty()) line += fmt::format("{}{}={}", line.empty() ? "" : " ", name, value);
    }
    return line + '\n';
  };
  return line_of({{"SLURM_JOB_ID", attempt.id},
                  {"Cluster", attempt.cluster},
                  {"Restarts", std::to_string(attempt.number - 1)},
                  {"NodeList", attempt.nodes},
                  {"RunTime", attempt.elapsed},
                  {"TimeLimit", attempt.time_limit},
                  {"MaxRSS", attempt.most_memory},
                  {"ReqMem", attempt.memory_limit}}) +
         line_of({{"JobState", attempt.state},
                  {"ExitCode", attempt.exit_code},
                  {"FailedNode", attempt.failed_node}});
}

}  // namespace redherring
