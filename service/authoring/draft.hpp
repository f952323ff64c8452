#pragma once

#include <string>

#include "classify/diagnoser.hpp"

namespace redherring {

/// The failure that a draft is for: the first `unknown` one that has a cause, or else the gravest.
/// Null where that has no cause, or the job passed.
const Failure* failure_to_draft(const DiagnosedJob& job);

/// The failure, recovered or not, whose cause is on this line. Null where there is none.
const Failure* failure_at(const DiagnosedJob& job, std::int64_t line);

/// Of several jobs, the draft is for the first with the greatest need. 0 where it shows no failure.
int need_of_signature(const DiagnosedJob& job);

struct DraftedSignature {
  std::string yaml;
  LogLine line;  ///< The one that it matches.
};

/// A signature file for the program's own message in one of the job's failures, which must have a cause, with
/// that line as its example. What varies between runs (numbers, folders, hosts) is matched loosely. It has
/// passed `signatures test` beside the matcher's catalog. Throws std::invalid_argument where there is no such
/// line, it has too few words to be told from others, or no draft passes.
DraftedSignature draft_signature(const Matcher& matcher, const DiagnosedJob& job, const Failure& failure,
                                 Verdict verdict);

/// The same for `failure_to_draft`. It throws where there is none.
std::string draft_signature(const Matcher& matcher, const DiagnosedJob& job, Verdict verdict);

}  // namespace redherring
