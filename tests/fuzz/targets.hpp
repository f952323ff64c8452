/// What must hold for any input to each of the parsers. Each target throws where it does not.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "match/matcher.hpp"

namespace redherring::fuzz {

/// A log or a test report, or a compressed file or archive of them.
void check_log(std::string_view bytes);
/// A trace of GitLab's, which is also tried as what a script prints in another.
void check_trace(std::string_view bytes);
/// A batch job's output, with each kind of exit code.
void check_batch(std::string_view bytes);
/// A file of signatures, or a repository's settings.
void check_signatures(std::string_view yaml);
/// A webhook's event, a line feed, and its body.
void check_payload(std::string_view delivery);
/// The Markdown of an issue or a comment.
void check_issue(std::string_view markdown);
/// A workflow and, after a NUL byte, the one that it may call. Or a .gitlab-ci.yml.
void check_workflow(std::string_view files);

inline void require(bool holds, const char* rule) {
  if (!holds) throw std::logic_error(std::string("it is not so that ") + rule);
}

/// The same pattern, which RE2 is asked about on every line and at every line feed.
inline Pattern without_short_cuts(const Pattern& pattern) {
  Pattern::Analysis analysis = pattern.analysis();
  analysis.clues = {};
  analysis.joints = {Joint{}};
  return Pattern(std::move(analysis));
}

inline const Matcher& shipped_matcher() {
  static const Matcher matcher(builtin_catalog());
  return matcher;
}

}  // namespace redherring::fuzz
