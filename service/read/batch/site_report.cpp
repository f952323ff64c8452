#include "read/batch/site_report.hpp"

#include <algorithm>
#include <cctype>
#include <map>

#include <re2/re2.h>

#include "read/batch/messages.hpp"
#include "read/batch/node_list.hpp"
#include "read/batch/quantities.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

enum class Field {
  id,
  name,
  cluster,
  restarts,
  nodes,
  state,
  exit,
  seconds,
  time_limit,
  memory,
  memory_limit,
  resources,
};

/// Names in lower case, without spaces and punctuation.
std::optional<Field> field_called(const std::string& name) {
  static const std::vector<std::pair<Field, std::string_view>> names{
      {Field::id, "jobid slurmjobid pbsjobid lsbjobid"},
      {Field::name, "jobname slurmjobname pbsjobname lsbjobname"},
      {Field::cluster, "cluster clustername slurmclustername"},
      {Field::restarts, "restarts slurmrestartcount"},
      {Field::nodes,
       "nodelist nodes slurmnodelist slurmjobnodelist lsbhosts exechost allocatednodes nodesallocated "
       "nodesassigned assignednodes nodesused executionnodesused hostlist"},
      {Field::state, "state jobstate"},
      {Field::exit, "exitcode exitstatus jobexitcode jobexitstatus"},
      {Field::seconds,
       "runtime elapsed elapsedtime jobwallclocktime wallclocktime walltimeused usedwalltime "
       "resourcesusedwalltime"},
      {Field::time_limit,
       "timelimit limit walltimerequested requestedwalltime reservedwalltime resourcelistwalltime"},
      {Field::memory, "maxrss memoryutilized memoryused maxmemory maxmemused resourcesusedmem"},
      {Field::memory_limit,
       "reqmem memoryrequested requestedmemory memreserved memoryefficiency resourcelistmem"},
      {Field::resources,
       "resources resourcelist limits reqresources resourcesrequested requestedresources rsrcused "
       "resourcesused usedresources tres alloctres"}};
  static const auto fields = [] {
    std::map<std::string_view, Field> all;
    for (const auto& [field, words] : names) {
      for (const std::string_view word : split(words, ' ')) all[word] = field;
    }
    return all;
  }();
  const auto found = fields.find(name);
  return found != fields.end() ? std::optional(found->second) : std::nullopt;
}

using Pairs = std::vector<std::pair<std::string, std::string>>;

/// Of "A=1 B=2", or of "A: 1   B b: 2". None for any other line.
Pairs pairs_in(std::string_view text) {
  static const RE2 assigned(R"(^[A-Z][\w:/]*=\S*(?: |$))");
  static const RE2 assignment(R"((?:^| )([A-Z][\w:/]*)=(\S*))");
  static const std::string label = R"(([A-Za-z](?:[\w./()-]| [\w(]){0,40})\s*)";
  static const RE2 first_label(label + "[:=]");
  static const RE2 next_label(R"((\s*\S.*?)(?:\s\s|, ))" + label + R"(:\s)");
  Pairs pairs;
  re2::StringPiece rest(text);
  if (RE2::PartialMatch(text, assigned)) {
    for (std::string name, value; RE2::FindAndConsume(&rest, assignment, &name, &value);)
      pairs.emplace_back(name, value);
    return pairs;
  }
  std::string name;
  if (!RE2::Consume(&rest, first_label, &name)) return {};
  for (std::string value, next; RE2::Consume(&rest, next_label, &value, &next); name = next)
    pairs.emplace_back(name, trim(value));
  pairs.emplace_back(name, trim(std::string_view(rest.data(), rest.size())));
  return pairs;
}

/// Without the frame that a site may draw around it.
std::string_view inside_frame(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t+|#*=-"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t|#*") + 1);
}

std::optional<Scheduler> scheduler_in_pair(const std::string& name, std::string_view value) {
  static const RE2 pbs_id(R"(^\d+(?:\[\d*\])?\.[A-Za-z])");
  static const RE2 slurm_name("^slurm|^(?:nodelist|partition|cpuefficiency|maxrss)$");
  if (name.starts_with("pbs") || (name == "jobid" && RE2::PartialMatch(value, pbs_id))) return Scheduler::pbs;
  if (name.starts_with("lsb")) return Scheduler::lsf;
  const bool has_signal = name == "exitcode" && contains(value, ":");
  return has_signal || RE2::PartialMatch(name, slurm_name) ? std::optional(Scheduler::slurm) : std::nullopt;
}

bool is_table_heading(std::string_view text) {
  static const RE2 heading(R"(^ *JobID(?:Raw)?[ |]+[A-Z]\w+(?:[ |]+[A-Z][\w+]*)*\|?$)");
  return RE2::PartialMatch(text, heading);
}

}  // namespace

bool SiteReport::starts_at(std::string_view text) {
  static const RE2 start(
      R"((?i)^[ \t+|#*=-]*(?:(?:slurm|pbs|lsb)[ _])?job[ _]?(?:id\s*[:=]\s*\d|name\s*:|nodelist\s*[:=])|^SLURM_NODELIST=)");
  // Every line of a job's output comes through here.
  const std::string_view inside = inside_frame(text);
  return !inside.empty() && contains("JjSsPpLl", inside.substr(0, 1)) &&
         (RE2::PartialMatch(text, start) || (inside.starts_with("JobID") && is_table_heading(text)));
}

SiteReport::Line SiteReport::read(std::int64_t number, std::string_view text) {
  const LogLine line{number, std::string(text)};
  if (is_table_heading(text)) {
    const std::string names = squeeze(text);
    const auto columns = split(names, contains(names, "|") ? '|' : ' ');
    columns_.assign(columns.begin(), columns.end());
    statement_.scheduler = Scheduler::slurm;
    return Line::known;
  }
  if (!columns_.empty()) return read_row(line) ? Line::known : Line::other;

  const std::string_view inside = inside_frame(text);
  if (inside.empty()) return Line::unknown;
  const Pairs pairs = pairs_in(inside);
  if (pairs.empty()) return awaits_nodes_ && read_nodes(inside) ? Line::known : Line::other;
  awaits_nodes_ = false;
  // All of `scontrol`'s lines but the first are indented so.
  bool is_known = text.starts_with("   " + pairs.front().first + '=');
  for (const auto& [name, value] : pairs) is_known = read_pair(name, value, line) || is_known;
  return is_known ? Line::known : Line::unknown;
}

bool SiteReport::read_row(const LogLine& line) {
  static const RE2 job_id(R"(\d+(?:[_+]\d+)?(\.\S*)?)");
  const std::string_view text = line.text;
  if (text.starts_with("---") && widths_.empty()) {
    for (const std::string_view dashes : split(text, ' ')) widths_.push_back(dashes.size() + 1);
    return true;
  }
  std::vector<std::string_view> cells = widths_.empty() ? split(text, '|') : std::vector<std::string_view>();
  for (std::size_t start = 0; const std::size_t width : widths_) {
    cells.push_back(trim(text.substr(std::min(start, text.size()), width)));
    start += width;
  }
  std::string step;
  if (!RE2::FullMatch(cells.front(), job_id, &step)) return false;
  const bool is_first_job = step.empty() && (statement_.job.id.empty() || statement_.job.id == cells.front());
  // The table is about several jobs, so it is not this one's report.
  if (step.empty() && !is_first_job) is_running_ = true;
  for (std::size_t index = 0; index < std::min(cells.size(), columns_.size()); ++index) {
    // Only steps have a figure for memory. A cell that is too narrow ends in "+".
    const bool is_whole = !cells[index].ends_with('+') || columns_[index] == "State";
    if ((is_first_job && is_whole) || columns_[index] == "MaxRSS")
      read_pair(columns_[index], cells[index], line);
  }
  return true;
}

bool SiteReport::read_pair(std::string_view name, std::string_view value, const LogLine& line) {
  static const RE2 job_id(R"(^(\d+(?:[_+]\d+|\[\d+\])?))");
  std::string key = to_lower(name);
  std::erase_if(key, [](unsigned char byte) { return std::isalnum(byte) == 0; });
  if (!statement_.scheduler) statement_.scheduler = scheduler_in_pair(key, value);
  const std::optional<Field> field = field_called(key);
  if (!field) return false;
  BatchJob& job = statement_.job;
  switch (*field) {
    case Field::id:
      return RE2::PartialMatch(value, job_id, &job.id);
    case Field::name:
      job.name = value;
      break;
    case Field::cluster:
      job.cluster = value;
      break;
    case Field::restarts:
      if (const auto restarts = parse_integer(value.substr(0, 6))) job.attempt = *restarts + 1;
      break;
    case Field::nodes:
      awaits_nodes_ = value.empty();
      read_nodes(value);
      break;
    case Field::state:
      read_state(value, line);
      break;
    case Field::exit:
      read_exit(value, line);
      break;
    case Field::seconds:
      job.seconds = std::max(job.seconds, seconds_in(value));
      break;
    case Field::time_limit:
      job.limit_seconds = std::max(job.limit_seconds, seconds_in(value));
      break;
    case Field::memory:
      job.memory_bytes = std::max(job.memory_bytes, bytes_in(value));
      break;
    case Field::memory_limit:
      // `seff` writes "0.4% of 4.00 GB".
      job.limit_memory_bytes =
          bytes_in(contains(value, "% of ") ? value.substr(value.find("% of ") + 5) : value);
      break;
    case Field::resources:
      read_resources(value);
      break;
  }
  return true;
}

/// "cput=00:00:02,mem=95772kb,walltime=00:30:58". Only a list of what was used has all three.
void SiteReport::read_resources(std::string_view list) {
  static const RE2 time(R"((?:^|,)walltime=([^,]+))");
  static const RE2 memory(R"((?:^|[,:])mem=([^,:]+))");
  const bool is_usage = contains(list, "cput=") && contains(list, "vmem=") && !contains(list, "nodes=");
  BatchJob& job = statement_.job;
  std::string value;
  if (RE2::PartialMatch(list, time, &value)) (is_usage ? job.seconds : job.limit_seconds) = seconds_in(value);
  if (RE2::PartialMatch(list, memory, &value))
    (is_usage ? job.memory_bytes : job.limit_memory_bytes) = bytes_in(value);
}

void SiteReport::read_state(std::string_view value, const LogLine& line) {
  static const RE2 running(R"(^(?:RUNNING|PENDING|SUSPENDED|R\b|Q\b))");
  static const RE2 exit_code(R"(\(exit code (\d+)\))");
  is_running_ = is_running_ || RE2::PartialMatch(value, running);
  const std::optional<BatchState> state = slurm_state(value);
  if (!state) return;
  if (std::string code; RE2::PartialMatch(value, exit_code, &code)) read_exit(code, line);
  statement_.job.state = state;
  statement_.ending = line;
}

void SiteReport::read_exit(std::string_view value, const LogLine& line) {
  static const RE2 status(R"(^(-?\d{1,3})(?::(\d{1,3}))?\b)");
  std::int64_t code = 0;
  std::string signal;
  if (!RE2::PartialMatch(value, status, &code, &signal)) return;
  statement_.job.exit_code = code;
  // For a job that ran out of memory, Slurm writes 125 there, which is no signal.
  constexpr std::int64_t last_signal = 64;
  if (const auto number = parse_integer(signal); number > 0 && number <= last_signal)
    statement_.job.signal = number;
  if (!statement_.job.state) statement_.ending = line;
}

/// Slurm's "n[1-2],n4", PBS's "n1/0*4+n2/0*4", or names between spaces.
bool SiteReport::read_nodes(std::string_view list) {
  static const RE2 processors(R"(/[\d*,-]+|:[^+ ]*|[()])");
  static const RE2 separator(R"(\s*[+\s]\s*)");
  static const RE2 numbered(R"(\d)");
  std::string names(list);
  RE2::GlobalReplace(&names, processors, "");
  RE2::GlobalReplace(&names, separator, ",");
  const std::vector<std::string> listed = expand_node_list(names);
  // "None assigned" and "End of the prologue" are lists of names too.
  const auto is_name = [](const std::string& name) { return RE2::PartialMatch(name, numbered); };
  if (listed.empty() || !std::ranges::all_of(listed, is_name)) return false;
  std::vector<std::string>& nodes = statement_.job.nodes;
  for (const std::string& name : listed) {
    if (nodes.size() < max_allocated_nodes && std::ranges::count(nodes, name) == 0) nodes.push_back(name);
  }
  return true;
}

Statement SiteReport::statement() const {
  Statement statement = statement_;
  BatchJob& job = statement.job;
  if (is_running_ || !statement.scheduler || !(job.state || job.seconds || job.memory_bytes)) {
    job.state.reset();
    job.exit_code = job.signal = job.seconds = std::nullopt;
    statement.ending = {};
  }
  return statement;
}

}  // namespace redherring
