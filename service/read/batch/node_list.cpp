#include "read/batch/node_list.hpp"

#include <set>

#include <fmt/core.h>
#include <re2/re2.h>

#include "util/text.hpp"

namespace redherring {

std::vector<std::string> expand_node_list(std::string_view list) {
  static const RE2 item(R"( *([A-Za-z][\w.-]{0,98})(?:\[([\d,-]+)\]([\w.-]{0,98}))? *(?:,|$))");
  static const RE2 range(R"((\d{1,9})(?:-(\d{1,9}))?)");
  std::set<std::string> nodes;
  re2::StringPiece rest(list);
  for (std::string prefix, ranges, suffix; RE2::Consume(&rest, item, &prefix, &ranges, &suffix);) {
    if (ranges.empty()) {
      nodes.insert(prefix);
      continue;
    }
    for (const std::string_view part : split(ranges, ',')) {
      std::string first;
      std::string last;
      if (!RE2::FullMatch(part, range, &first, &last)) return {};
      const std::int64_t end = std::stoll(last.empty() ? first : last);
      for (std::int64_t number = std::stoll(first); number <= end && nodes.size() <= max_allocated_nodes;
           ++number)
        nodes.insert(fmt::format("{}{:0{}}{}", prefix, number, first.size(), suffix));
    }
  }
  if (!rest.empty() || nodes.size() > max_allocated_nodes) return {};
  return {nodes.begin(), nodes.end()};
}

}  // namespace redherring
