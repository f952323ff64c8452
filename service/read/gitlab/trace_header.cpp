#include "read/gitlab/trace_header.hpp"

#include <re2/re2.h>

#include "read/bytes/redact.hpp"
#include "util/text.hpp"

namespace redherring {

bool is_gitlab_hosted_runner(std::string_view runner_name) {
  static const RE2 hosted(
      R"((?:\S+[.-])?runners-manager(?:-\d+)?\.gitlab\.com(?:/\S+)?|docker-auto-scale(?:-com)?)"
      R"(|windows-shared-runners-manager\S*)");
  return RE2::FullMatch(runner_name, hosted);
}

bool is_gitlab_throw_away_host(std::string_view hostname) {
  // A job's container or pod; then a machine of Docker Machine, with the time at which it was made.
  static const RE2 made_up(
      R"((?i)runner-[\w-]*-project-\d+-concurrent-[\w.-]+|runner-[\w-]+-\d{10}-[0-9a-f]{8}(?:\.[\w.-]+)?)");
  return RE2::FullMatch(hostname, made_up);
}

void TraceHeader::read(std::string_view text) {
  constexpr std::size_t max_line_length = 500;
  // The runner's name is followed by the start of its token, in brackets before release 10.
  static const RE2 runner(R"(on (.*?) ?\(?[\w-]{6,12}\)?(?:, system ID: \S*)?)");
  static const RE2 executor(R"(Using ([\w+-]+)(?: \(\w+\))? executor(?: with image (\S+))?.*)");
  static const RE2 hosts(R"(Running on ([\w.-]*?)(?: via ([\w.-]*?))?\.\.\.)");
  static const RE2 scheduled(
      R"((?:Successfully assigned \S+/runner-\S+ to|^Waiting for pod \S+ to be running on the node) ([\w.-]+))");
  if (text.size() > max_line_length) return;
  std::string first;
  std::string second;
  if (executor_.empty() && name_.empty() && RE2::FullMatch(text, runner, &first)) {
    name_ = redact(first);
  } else if (executor_.empty() && RE2::FullMatch(text, executor, &first, &second)) {
    executor_ = to_lower(first);
    image_ = redact(second);
  } else if (host_.empty() && RE2::FullMatch(text, hosts, &first, &second)) {
    read_hosts(first, second);
  } else if (RE2::PartialMatch(text, scheduled, &first)) {
    host_ = first;
  }
}

void TraceHeader::read_hosts(const std::string& own, const std::string& via) {
  // With Kubernetes, both are pods. Only newer runners, and the pod's events, name its node.
  if (executor_ == "kubernetes") return;
  const std::string& host = executor_ == "docker" || is_gitlab_throw_away_host(own) ? via : own;
  // A runner that itself runs in a container knows only that container's id.
  static const RE2 container("[0-9a-f]{12}");
  if (!is_gitlab_throw_away_host(host) && !RE2::FullMatch(host, container)) host_ = host;
}

Runner TraceHeader::runner() const {
  Runner runner{.name = name_, .image = image_, .ci = CiSystem::gitlab};
  if (is_gitlab_hosted_runner(name_)) {
    runner.kind = "hosted";
  } else if (!name_.empty() || !host_.empty()) {
    runner.kind = "self-hosted";
    runner.hostname = redact(host_);
    runner.hostname_from_header = !host_.empty();
  }
  return runner;
}

}  // namespace redherring
