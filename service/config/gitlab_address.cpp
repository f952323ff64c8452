#include "config/gitlab_address.hpp"

#include <stdexcept>

#include <re2/re2.h>

#include "model/job.hpp"
#include "util/text.hpp"

namespace redherring {

std::string parse_gitlab_url(const std::string& text) {
  static const RE2 instance(R"((https?://[^\s?#@/]+[^\s?#@]*?)(?:/api/v4)?/*)");
  std::string url;
  if (!RE2::FullMatch((contains(text, "://") ? "" : "https://") + std::string(trim(text)), instance, &url))
    throw std::runtime_error("expected an address such as https://gitlab.example.org");
  return url;
}

std::string path_on_gitlab(const std::string& url, const std::string& instance_url) {
  static const RE2 page(R"((?i)https?://(?:www\.)?([^?#]*?)/*(?:[?#].*)?)");
  std::string instance;
  std::string place;
  RE2::FullMatch(instance_url, page, &instance);
  if (!RE2::FullMatch(trim(url), page, &place) || !to_lower(place).starts_with(to_lower(instance) + '/')) {
    throw std::runtime_error("it is not on " + instance_url +
                             "; for another GitLab, set GITLAB_URL to its address");
  }
  return place.substr(instance.size() + 1);
}

std::string parse_project(const std::string& text, const std::string& instance_url) {
  std::string path = Repository{.name = text}.path();
  if (contains(text, "://")) {
    try {
      path = path_on_gitlab(text, instance_url);
    } catch (const std::runtime_error& error) {
      throw std::runtime_error("expected OWNER/REPO or a project on GitLab, not \"" + text +
                               "\": " + error.what());
    }
    static const RE2 after_project(R"(/-/.*|\.git$)");
    RE2::Replace(&path, after_project, "");
  }
  if (!is_project_path(path)) throw std::runtime_error("expected GROUP/PROJECT, not \"" + text + '"');
  return path;
}

}  // namespace redherring
