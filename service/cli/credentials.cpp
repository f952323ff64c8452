#include "cli/credentials.hpp"

#include <array>
#include <cstdio>
#include <stdexcept>

#include <re2/re2.h>

#include "forge/github/addresses.hpp"
#include "util/handle.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

int close_pipe(std::FILE* pipe) {
  return pclose(pipe);
}

std::string token_of_gh(const std::string& host) {
  // The host goes through a shell.
  static const RE2 plain_host(R"(\w[\w.:-]*)");
  static const RE2 token(R"([!-~]+)");
  if (!RE2::FullMatch(host, plain_host)) return {};
  const std::string command = "gh auth token --hostname " + host + " </dev/null 2>/dev/null";
  const Handle<std::FILE, close_pipe> pipe(popen(command.c_str(), "re"));
  std::array<char, 4096> output{};
  const std::string_view printed =
      trim({output.data(), pipe ? std::fread(output.data(), 1, output.size(), pipe.get()) : 0});
  return RE2::FullMatch(printed, token) ? std::string(printed) : "";
}

}  // namespace

void borrow_login(GitHubAccess& access) {
  if (!access.has_credentials()) access.token = token_of_gh(host_of_url(web_url(access.api_url)));
}

void require_credentials(Settings& settings, ForgeKind forge) {
  if (forge == ForgeKind::github) return require_credentials(settings.github);
  if (!settings.gitlab.has_credentials()) {
    throw std::runtime_error(
        "GitLab gives out no logs without a token: set GITLAB_TOKEN to one with the scope read_api or api; "
        "CI_JOB_TOKEN will not do");
  }
}

void require_credentials(GitHubAccess& access) {
  borrow_login(access);
  if (!access.has_credentials()) {
    throw std::runtime_error(
        "GitHub gives out no logs without a token: set GITHUB_TOKEN, or run `gh auth login`");
  }
}

}  // namespace redherring
