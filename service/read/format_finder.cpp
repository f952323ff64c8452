#include "read/format_finder.hpp"

#include "read/github/github_log.hpp"
#include "read/gitlab/gitlab_log.hpp"
#include "util/text.hpp"

namespace redherring {

FormatFinder::FormatFinder() : splitter_([this](std::int64_t, std::string_view text) { read(text); }) {}

void FormatFinder::read(std::string_view text) {
  if (is_sure_ || trim(text).empty()) return;
  ++lines_;

  const FormatSign gitlab = GitlabLog::sign_in(text, splitter_.uncleaned_line());
  const FormatSign github = GithubLog::sign_in(text);
  // GitLab's timestamp is one of GitHub's with more behind it.
  const bool is_gitlab = gitlab != FormatSign::none && gitlab >= github;
  const FormatSign sign = is_gitlab ? gitlab : github;
  if (sign == FormatSign::none) return;
  // A tail may start in the middle of a line.
  is_sure_ = lines_ == 1 ? sign != FormatSign::marker : lines_ == 2 && !format_ && sign == FormatSign::stamp;
  format_ = is_gitlab ? CiSystem::gitlab : CiSystem::github;
}

CiSystem FormatFinder::finish() {
  splitter_.finish();
  return format_.value_or(CiSystem::github);
}

}  // namespace redherring
