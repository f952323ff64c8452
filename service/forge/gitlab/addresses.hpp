#pragma once

#include "forge/forge.hpp"

namespace redherring {

/// Whether it has the shape of a page of some GitLab, and so is none of GitHub's.
bool is_gitlab_page(const std::string& url);

/// Throws std::runtime_error unless it is the page of a job, a pipeline or a merge request on that GitLab.
PageAddress parse_gitlab_page(const std::string& url, const std::string& instance_url);

}  // namespace redherring
