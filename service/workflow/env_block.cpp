#include "workflow/env_block.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include "util/text.hpp"

namespace redherring {

std::string yaml_scalar(std::string value, bool in_brackets) {
  static const RE2 plain(R"([A-Za-z/][\w,./=+-]*)");
  static const RE2 keyword("(?i)y|n|yes|no|on|off|true|false|null");
  if (RE2::FullMatch(value, plain) && !RE2::FullMatch(value, keyword) &&
      !(in_brackets && contains(value, ",")))
    return value;
  RE2::GlobalReplace(&value, "'", "''");
  return "'" + value + "'";
}

std::string env_block(const Fix& fix) {
  std::string block = fix.ci == CiSystem::gitlab ? "variables:" : "env:";
  for (const auto& [name, value] : fix.env) block += fmt::format("\n  {}: {}", name, yaml_scalar(value));
  return block;
}

}  // namespace redherring
