#include "daemon/recording/allocation.hpp"

#include <set>

#include <re2/re2.h>
#include <unistd.h>

#include "read/batch/node_list.hpp"
#include "read/bytes/container.hpp"
#include "read/bytes/line_splitter.hpp"
#include "read/output/hosts.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

constexpr int max_allocation_lines = 5000;

struct EnoughRead : std::exception {};

}  // namespace

std::vector<std::string> find_allocation(int descriptor, const Diagnosis& diagnosis) {
  static const RE2 listed(R"((?:SLURM_(?:JOB_|STEP_)?NODELIST(?:=|: )|\bNodeList=|salloc: Nodes )(\S+))");
  if (diagnosis.runner.kind == "hosted" || lseek(descriptor, 0, SEEK_SET) != 0) return {};
  std::set<std::string> nodes;
  int lines = 0;
  LineSplitter splitter([&](std::int64_t /*number*/, std::string_view text) {
    if (++lines > max_allocation_lines || nodes.size() >= max_allocated_nodes) throw EnoughRead();
    std::vector<std::string> names;
    if (std::string list; RE2::PartialMatch(text, listed, &list)) {
      names = expand_node_list(list);
    } else if (diagnosis.failures.empty()) {
      names = hosts_named_in(text);
    }
    for (const std::string& name : names) {
      if (!same_host(name, diagnosis.runner.hostname) && !same_host(name, diagnosis.runner.name))
        nodes.insert(name);
    }
  });
  try {
    Container(descriptor).read(0, [&](std::string_view bytes) { splitter.feed(bytes); });
    splitter.finish();
  } catch (const EnoughRead&) {
    // A job is given its nodes early on.
  }
  return {nodes.begin(), nodes.end()};
}

}  // namespace redherring
