#include <fmt/core.h>

#include "forge/gitlab/gitlab.hpp"
#include "forge/gitlab/pipelines.hpp"
#include "util/digest.hpp"

namespace redherring {
namespace {

std::string ref_or_default(const Repository& repository, const std::string& ref) {
  if (!ref.empty()) return url_encode(ref);
  return repository.default_branch.empty() ? "HEAD" : url_encode(repository.default_branch);
}

}  // namespace

Repository GitLab::get_repository(const std::string& name) {
  return describe_repository({.name = name});
}

Repository GitLab::describe_repository(const Repository& repository) {
  return session_.project(repository, Duration()).repository;
}

std::optional<RemoteFile> GitLab::get_file(const Repository& repository, std::string_view path,
                                           const std::string& ref) {
  const std::string url = fmt::format("{}/repository/files/{}?ref={}", project_path(repository),
                                      url_encode(path), ref_or_default(repository, ref));
  return unless_gone([&] {
    return session_.get(url, [&](const Json& object) {
      return std::optional(RemoteFile{{std::string(path), from_base64(text_at(object, "content"))},
                                      text_at(object, "blob_id")});
    });
  });
}

std::vector<FolderEntry> GitLab::list_folder(const Repository& repository, std::string_view path) {
  const std::string url =
      fmt::format("{}/repository/tree?per_page=100&path={}&ref={}", project_path(repository),
                  url_encode(path), ref_or_default(repository, ""));
  return unless_gone([&] {
    return session_.list(url, [](const Json& entry) {
      return FolderEntry{text_at(entry, "path"), text_at(entry, "id"), 0, text_at(entry, "type") == "tree"};
    });
  });
}

bool GitLab::contains_commit(const Repository& repository, const std::string& sha,
                             const std::string& ancestor) {
  const std::string url = fmt::format("{}/repository/merge_base?refs%5B%5D={}&refs%5B%5D={}",
                                      project_path(repository), url_encode(ancestor), url_encode(sha));
  return sha == ancestor || unless_refused([&] {
           return session_.get(url, [&](const Json& base) { return text_at(base, "id") == ancestor; });
         });
}

std::string GitLab::commit_at(const Repository& repository, const std::string& branch, Time time) {
  const std::string url =
      fmt::format("{}/repository/commits?per_page=1&ref_name={}&until={}", project_path(repository),
                  url_encode(branch), url_encode(format_time(time)));
  return unless_refused([&] {
    return session_.get(url,
                        [](const Json& array) { return array.empty() ? "" : text_at(array.at(0), "id"); });
  });
}

std::string GitLab::head_of(const Repository& repository, const std::string& branch) {
  return unless_gone([&] {
    return session_.get(project_path(repository) + "/repository/branches/" + url_encode(branch),
                        [](const Json& object) { return text_at(member(object, "commit"), "id"); });
  });
}

std::vector<std::string> GitLab::commits_merged_by(const Repository& repository, const std::string& sha) {
  return parents_of_merge(session_, project_path(repository), sha);
}

}  // namespace redherring
