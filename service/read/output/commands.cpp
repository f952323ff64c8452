#include "read/output/commands.hpp"

#include <string>

#include <re2/re2.h>

namespace redherring {

LineKind CommandFinder::kind_of_echo(std::string_view text) {
  static const RE2 echo(R"(^(?:\++|\$) (?:\w+=(?:'[^']*'|\S*) |sudo )*([a-zA-Z_./~][\w./~+-]*)(?: |$))");
  static const RE2 trivial(
      R"(\.|echo|printf|exit|return|true|false|test|set|unset|export|local|declare|readonly|shift|read|trap|cd)"
      R"(|pushd|popd|pwd|for|case|break|continue|sleep|wait|date|cat|tee|head|tail|ls)");
  static const RE2 tidying(R"(rm|rmdir|kill|pkill|killall|chown|umount|scancel|df|du|free|dmesg|s?ccache)");
  static const RE2 container_tidying(
      R"( (?:docker|podman)(?:[ -]compose)? (?:rm|rmi|kill|stop|down|logs)\b)");
  static const RE2 trap(R"((?i)\w*(?:clean_?up|epilog|tear_?down|(?:on|at)_?exit)\w*|finish)");
  std::string program;
  // Without its group, RE2 refuses a line of a diff many times more quickly.
  if (!RE2::PartialMatch(text, echo)) return LineKind::output;
  if (!RE2::PartialMatch(text, echo, &program) || RE2::FullMatch(program, trivial) ||
      (is_in_diff_ && !program.starts_with("./")))
    return LineKind::output;
  is_in_diff_ = false;
  is_leaving_ = is_leaving_ || RE2::FullMatch(program, trap);
  const bool tidies = RE2::FullMatch(program, tidying) || RE2::PartialMatch(text, container_tidying);
  return tidies ? LineKind::clean_up : kind_of_command();
}

bool CommandFinder::is_diff_line(std::string_view text) const {
  if (text.size() < 2) return false;
  if (text.front() == ' ') return is_in_diff_;
  return (text.front() == '-' && text[1] != '-') || text.starts_with("? ") || text.starts_with("@@ ");
}

std::optional<Sandbox> sandbox_in(std::string_view script) {
  static const RE2 container(R"(\b(docker|podman)(?: compose|-compose| container)? (run|exec)\b)");
  static const RE2 cibuildwheel(R"(\bcibuildwheel\b)");
  static const RE2 tox(R"((?m)(?:^|[\s/])tox(?:\s|$))");
  if (std::string tool, verb; RE2::PartialMatch(script, container, &tool, &verb))
    return Sandbox{Sandbox::Kind::container, tool + ' ' + verb};
  if (RE2::PartialMatch(script, cibuildwheel)) return Sandbox{Sandbox::Kind::cibuildwheel};
  if (RE2::PartialMatch(script, tox)) return Sandbox{Sandbox::Kind::tox};
  return std::nullopt;
}

}  // namespace redherring
