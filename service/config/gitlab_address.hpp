/// The addresses of GitLab's web pages. Each call throws std::runtime_error, with what was expected.
#pragma once

#include <string>

namespace redherring {

/// The address of an instance, without a closing slash. It also takes that of its API, or a bare host name.
std::string parse_gitlab_url(const std::string& text);

/// What follows the instance's own address in that of one of its pages, without a query or outer slashes.
std::string path_on_gitlab(const std::string& url, const std::string& instance_url);

/// "group/subgroup/project", from that itself, or from the address of any of the project's pages.
std::string parse_project(const std::string& text, const std::string& instance_url);

}  // namespace redherring
