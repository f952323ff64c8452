#include "forge/gitlab/addresses.hpp"

#include <re2/re2.h>

#include "config/gitlab_address.hpp"

namespace redherring {

bool is_gitlab_page(const std::string& url) {
  static const RE2 page(R"(^\w+://(?:[^/?#]+/){3,}(?:-/|(?:pipelines|merge_requests)/\d))");
  return RE2::PartialMatch(url, page);
}

PageAddress parse_gitlab_page(const std::string& url, const std::string& instance_url) {
  static const RE2 page(R"((.+?)(?:/-)?/(jobs|pipelines|merge_requests)/(\d{1,18})(?:/[a-z_]+)*)");
  using enum PageAddress::Kind;
  PageAddress address{.forge = ForgeKind::gitlab};
  std::string kind;
  if (!RE2::FullMatch(path_on_gitlab(url, instance_url), page, &address.repository, &kind, &address.id) ||
      !is_project_path(address.repository))
    throw std::runtime_error("expected the address of a job, a pipeline or a merge request");
  address.kind = kind == "jobs" ? job : kind == "pipelines" ? run : pull_request;
  return address;
}

}  // namespace redherring
