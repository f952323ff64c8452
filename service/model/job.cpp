#include "model/job.hpp"

#include <stdexcept>

#include <re2/re2.h>

namespace redherring {

bool is_repository_name(std::string_view name) {
  static const RE2 shape(R"(\w[\w.-]{0,99}/[\w.-]{1,100})");
  return RE2::FullMatch(name, shape) && !name.ends_with("/.") && !name.ends_with("/..");
}

bool is_project_path(std::string_view path) {
  // GitLab nests groups up to 20 deep.
  static const RE2 shape(R"(\w[\w.-]*(?:/[\w.-]+){1,21})");
  static const RE2 reserved(R"(/(?:\.\.?|-)(?:/|$))");
  constexpr std::size_t max_bytes = 1000;
  return is_repository_name(path) ||
         (path.size() <= max_bytes && RE2::FullMatch(path, shape) && !RE2::PartialMatch(path, reserved));
}

std::string require_repository_name(const std::string& name) {
  if (!is_repository_name(name)) throw std::runtime_error("expected OWNER/REPO, not \"" + name + '"');
  return name;
}

std::string owner_of(std::string_view repository_name) {
  return std::string(repository_name.substr(0, repository_name.find('/')));
}

std::optional<std::int64_t> merge_queue_number(std::string_view branch) {
  static const RE2 queued(R"(gh-readonly-queue/.+/pr-(\d{1,18})-\w+)");
  std::int64_t number = 0;
  return RE2::FullMatch(branch, queued, &number) ? std::optional(number) : std::nullopt;
}

}  // namespace redherring
