#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace redherring {

inline constexpr std::size_t max_allocated_nodes = 1024;

/// The distinct names in a list as Slurm writes it: "cn[01-03,07],gpu2". Empty for anything else, and
/// for more than `max_allocated_nodes`.
std::vector<std::string> expand_node_list(std::string_view list);

}  // namespace redherring
