#include "workflow/env_block.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include "util/text.hpp"

namespace redherring {
namespace {

std::string shell_exports(const Variables& env) {
  static const RE2 plain(R"([\w,./=:+-]+)");
  std::vector<std::string> lines;
  for (auto [name, value] : env) {
    const bool is_plain = RE2::FullMatch(value, plain);
    RE2::GlobalReplace(&value, "'", R"('\\'')");
    lines.push_back(fmt::format("export {}={}", name, is_plain ? value : '\'' + value + '\''));
  }
  return fmt::format("{}", fmt::join(lines, "\n"));
}

}  // namespace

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
  if (fix.ci == CiSystem::batch) return shell_exports(fix.env);
  std::string block = fix.ci == CiSystem::gitlab ? "variables:" : "env:";
  for (const auto& [name, value] : fix.env) block += fmt::format("\n  {}: {}", name, yaml_scalar(value));
  return block;
}

}  // namespace redherring
