#include "read/runner_names.hpp"

#include <re2/re2.h>

#include "read/gitlab/trace_header.hpp"

namespace redherring {

bool identifies_machine(std::string_view hostname) {
  static const RE2 anonymous(
      R"((?i)|localhost|runner|depot-machine|buildkitsandbox|docker-desktop|[0-9a-f]{12}|[0-9a-f]{64})");
  constexpr std::size_t longest_in_dns = 253;
  return hostname.size() <= longest_in_dns &&
         !RE2::FullMatch(hostname.substr(0, hostname.find('.')), anonymous) && is_reusable_runner(hostname) &&
         !is_throw_away_host(hostname);
}

bool is_throw_away_host(std::string_view hostname) {
  return is_gitlab_throw_away_host(hostname);
}

bool is_hosted_runner(std::string_view runner_name) {
  static const RE2 hosted(R"(GitHub Actions \d+|Hosted Agent)");
  return RE2::FullMatch(runner_name, hosted) || is_gitlab_hosted_runner(runner_name);
}

bool is_reusable_runner(std::string_view runner_name) {
  // GitHub numbers its runners with a ten-digit serial; Actions Runner Controller names each pod
  // with five characters of Kubernetes' vowel-free alphabet; other scalers append a UUID.
  static const RE2 single_use(
      R"(|.*[ _-]\d{10,}|.*-[b-df-hj-np-tv-xz24-9]{5}-runner-[b-df-hj-np-tv-xz24-9]{5})"
      R"(|.*[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}.*)");
  return !RE2::FullMatch(runner_name, single_use);
}

}  // namespace redherring
