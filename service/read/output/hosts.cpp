#include "read/output/hosts.hpp"

#include <algorithm>
#include <span>

#include <re2/re2.h>

#include "needles/pattern_list.hpp"
#include "read/batch/node_list.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

constexpr std::size_t max_hosts_in_line = 256;

struct HostShape {
  HostRole role;
  Words words;              ///< Each match holds one of them.
  std::string pattern;      ///< HOST stands for a name, and HOSTS for a list such as "n[2-3],gpu7".
  std::string_view unless;  ///< A text with which a line has another meaning.
};

/// Rules out what merely stands where a host could: times, addresses, source files, functions and
/// log levels.
bool could_be_host(std::string_view name) {
  static const RE2 other(
      R"([\d.T_-]+|.*\.(?:c|cc|cpp|cxx|cu|h|hpp|[fF](?:90)?|py|jl|js|ts|go|rs|java|txt|cmake|sh|yml))"
      R"(|[a-z\d]+_[a-z_]+_[a-z]+|(?i:unknown|unset|error|warn|warning|info|debug|rank|line|pid|node|host|main|null|none|is|has))");
  constexpr std::size_t max_bytes = 100;
  return name.size() <= max_bytes && !RE2::FullMatch(name, other);
}

bool is_list(const HostShape& shape) {
  return contains(shape.pattern, "HOSTS");
}

/// With a group in the place of its hosts.
WordedPattern pattern_of(const HostShape& shape) {
  const std::string item = R"([A-Za-z](?:[\w.-]*(?:[A-Za-z0-9]|\[[\d,-]+\]))*)";
  const std::string hosts =
      is_list(shape) ? item + "(?:," + item + ")*" : "[A-Za-z0-9](?:[A-Za-z0-9._-]*[A-Za-z0-9])?";
  std::string pattern = shape.pattern;
  return {shape.words, pattern.replace(pattern.find("HOST"), is_list(shape) ? 5 : 4, '(' + hosts + ')')};
}

std::vector<WordedPattern> patterns_of(std::span<const HostShape> shapes) {
  std::vector<WordedPattern> patterns(shapes.size());
  std::ranges::transform(shapes, patterns.begin(), pattern_of);
  return patterns;
}

class HostShapes {
 public:
  HostShapes(std::initializer_list<HostShape> shapes) : shapes_(shapes), patterns_(patterns_of(shapes)) {}

  [[nodiscard]] std::vector<NamedHost> hosts_in(std::string_view text) const {
    std::vector<NamedHost> hosts;
    for (const std::size_t index : patterns_.possible_in(text)) {
      const HostShape& shape = shapes_[index];
      if (!shape.unless.empty() && contains(text, shape.unless)) continue;
      re2::StringPiece rest(text);
      for (std::string found;
           hosts.size() < max_hosts_in_line && RE2::FindAndConsume(&rest, patterns_[index], &found);) {
        for (std::string& name : is_list(shape) ? expand_node_list(found) : std::vector{found}) {
          if (hosts.size() < max_hosts_in_line && could_be_host(name))
            add(hosts, {std::move(name), shape.role});
        }
      }
    }
    return hosts;
  }

 private:
  static void add(std::vector<NamedHost>& hosts, NamedHost host) {
    const auto is_same = [&](const NamedHost& other) { return same_host(other.name, host.name); };
    // A launcher that can start nothing on its own host has lost no node.
    if (host.role == HostRole::unreachable && std::ranges::any_of(hosts, is_same))
      host.role = HostRole::origin;
    add_host(hosts, std::move(host));
  }

  std::vector<HostShape> shapes_;
  PatternList patterns_;
};

}  // namespace

std::vector<NamedHost> find_hosts(std::string_view text) {
  using enum HostRole;
  static const HostShapes shapes{
      // UCX, Open MPI
      {origin, {"["}, R"(\[HOST:\d+ *(?::\w+){0,2}\])"},
      // MVAPICH
      {origin, {":mpi"}, R"(\[HOST:mpi(?:_rank|spawn|run_rsh)_?\d*\])"},
      // Hydra. When one proxy goes, the others complain.
      {reporter, {"mpiexec@", "mpirun@"}, R"(\b(?:mpiexec|mpirun)@HOST\])"},
      {bystander, {"proxy:", "bstrap:"}, R"(\b(?:proxy(?::-?\d+)+|bstrap(?::\d+)+)@HOST\])"},
      {origin, {"RUNNING AT "}, R"(RUNNING AT HOST)"},
      {unreachable, {"proxy on "}, R"([Uu]nable to run (?:\w+_)?proxy on HOST)"},
      // PSM
      {origin, {":rank", ":pid"}, R"((?:^|\s)HOST:(?:rank|pid)\d+)"},
      {origin, {"hfi_", "ipath_", "PSM"}, R"((?:^|\s)HOST\.\d+(?:hfi_|ipath_|PSM))"},
      // libfabric
      {origin, {"libfabric:"}, R"(libfabric:\d+:\d+:[^ ]*<\w+> HOST: )"},
      // Open MPI's help texts. The HNP daemon is the launcher itself, in a report on another host.
      {origin,
       {"Local ", "Host:", "Hostname:", "Node:", "Node name:"},
       R"((?:^|\s)(?:Local host|Local node|Host|Hostname|Node|Node name): +HOST\s*$)"},
      {unreachable, {"Remote daemon: "}, R"(Remote daemon: \S+ on node HOST)"},
      {origin,
       {" on node", " on host"},
       R"((?:PID \d+|\]|rank \d+) (?:is )?on (?:node|host):? HOST)",
       "HNP daemon"},
      {unreachable,
       {"Peer host", "Remote host"},
       R"((?:^|\s)(?:Peer|Remote) host(?:name)?: +HOST(?: \(\S+\))?\s*$)"},
      {origin, {" exiting"}, R"(^node HOST exiting)"},
      {reporter, {"[prte"}, R"(\[prte(?:run)?-HOST-\d+@\d)"},
      // Cray MPICH
      {origin, {"] ["}, R"(\d\d:\d\d:\d\d \d{4}\] \[HOST\])"},
      // PALS passes a request down a tree of nodes, and a parent reports the child that does not answer.
      {unreachable, {"launch failed on "}, R"((?:^|\s)launch failed on HOST: )", " to child "},
      {reporter, {" failed on "}, R"((?:^|\s)(?:launch|ping) failed on HOST: )"},
      {unreachable, {"forward RPC "}, R"(forward RPC \S+ to child HOST)"},
      {unreachable,
       {"No reply from ", "RPC timeout from "},
       R"((?:: No reply|RPC timeout) from HOST after \d)"},
      // Slurm
      {bystander, {"srun: error: "}, R"(srun: error: HOST: tasks? \d)"},
      {origin,
       {"srun: error: "},
       R"(srun: error: HOST: tasks? [\d,-]+: (?:Segmentation|Bus|Illegal|Floating|Out Of))"},
      {reporter, {"*** STEP ", "*** JOB "}, R"(\*\*\* (?:STEP|JOB) [\w.+]+ ON HOST )"},
      {origin, {"slurmstepd: error: "}, R"(slurmstepd: error: .*: HOST \[\d+\]: )"},
      {unreachable, {"Task launch for "}, R"(Task launch for \S+ failed on node HOST)", "already completing"},
      {unreachable, {"STEPD TERMINATED ON "}, R"(STEPD TERMINATED ON HOST )"},
      {reporter, {"slurmstepd-"}, R"(\bslurmstepd-HOST: )"},
      {down, {" failure on "}, R"((?:error: Node failure on|Prolog failure on node) HOSTS)"},
      {down, {"FailedNode="}, R"(\bFailedNode=HOSTS)"},
      // PBS writes that a node "requested" the end also where the job's first node lost it.
      {unreachable, {"job killed: "}, R"(job killed: node \d+ \(HOST\) requested job )"},
      {down, {"job killed: "}, R"(job killed: node \d+ \(HOST\) requested job \w+, '?EOF)"},
      {down, {"ister "}, R"([Ss]ister (?:node|[Mm]om) HOST (?:is |has )?(?:down|failed|lost))"},
      // LSF's jsrun, which may print a date straight after the name
      {unreachable,
       {"JSM server "},
       R"(JSM server is not responding on host HOST(?:\d\d-\d\d-\d{4} |\.?\s*$))"},
      // NCCL
      {origin, {" ["}, R"((?:^|\s)HOST:\d+:\d+ \[\d+\] )"},
      // MS-MPI
      {origin, {"] on "}, R"(^\[\d+(?:-\d+)?\] on HOST)"},
      {reporter, {"mpiexec on "}, R"(mpiexec on HOST)"},
      // MPICH, where the machine cannot resolve its own name
      {origin,
       {"gethostbyname ", "host entry for "},
       R"((?:gethostbyname failed,|Unable to get host entry for) HOST)"},
  };
  return shapes.hosts_in(text);
}

std::vector<std::string> names_of(const std::vector<NamedHost>& hosts) {
  std::vector<std::string> names(hosts.size());
  std::ranges::transform(hosts, names.begin(), &NamedHost::name);
  return names;
}

void add_host(std::vector<NamedHost>& hosts, NamedHost host) {
  const auto known = std::ranges::find(hosts, host.name, &NamedHost::name);
  if (known == hosts.end()) {
    hosts.push_back(std::move(host));
  } else {
    known->role = std::max(known->role, host.role);
  }
}

bool may_concern_peer(std::string_view error) {
  static const RE2 words(
      R"((?i)peer|remote|connect|communicat|reach|route|retry|retries|time.?out|timed out|reset|closed|hang.?up)"
      R"(|hung up|broken pipe|\blost\b|respon|reply|recv|receiv|send|endpoint|transport|completion|\bcqe?\b|socket)"
      R"(|network|undeliver|\bdied\b|node failure|pmix?\b|pmix_)");
  return RE2::PartialMatch(error, words);
}

std::string_view short_name(std::string_view hostname) {
  return hostname.substr(0, hostname.find('.'));
}

std::string host_key(std::string_view hostname) {
  return to_lower(short_name(hostname));
}

bool same_host(std::string_view left, std::string_view right) {
  return host_key(left) == host_key(right);
}

}  // namespace redherring
