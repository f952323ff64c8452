/// How often and where a problem strikes, and what became of it, in Markdown.
#pragma once

#include <string>

#include "model/assessment.hpp"
#include "model/history.hpp"

namespace redherring {

std::string commit_span(const std::string& sha);

/// The job's name, linked to its page, and its host.
std::string job_and_host(const StoredJob& job);

/// "It has struck 3 of 40 jobs in this repository since ...: 2 on `a` and 1 on `b`."
/// Only for a text that is rewritten at each hit.
std::string rate_sentence(const ProblemHistory& history);

/// The same in words that stay true: "When this was written, on ..., it had struck 3 of 40 jobs ...".
std::string dated_rate_sentence(const ProblemHistory& history, Time now);

/// `issues` hold the failure, the original first. Empty where there are none.
std::string issue_sentence(const std::vector<Issue>& issues);

/// "the fix in #530", or "the fix of 2026-08-14"
std::string fix_phrase(const MergedFix& fix);

/// "0 hits in 74 jobs since the fix; 8% before (6 of 75)". It is plain text too.
std::string record_phrase(const FixRecord& record);

/// A list of what history says, to stand apart from what the log says. Empty where it says nothing.
std::string reasons_markdown(const Assessment& assessment);

/// A list of the latest hits. Empty where there is only one.
std::string occurrences(const ProblemHistory& history);

}  // namespace redherring
