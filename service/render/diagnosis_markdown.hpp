/// The Markdown for one diagnosis, whole and in the parts that a comment arranges differently.
/// Each part ends with a blank line, or is empty.
#pragma once

#include <string>
#include <string_view>

#include "model/diagnosis.hpp"
#include "render/failed_tests.hpp"

namespace redherring {

/// "Flake in 251 tests: UCX cannot open ...", on one line and without a heading's marks. The verdict is the
/// log's, or an assessment's.
std::string headline(const Failure& failure, Verdict verdict, const FailedTests& tests);

/// The same with a label of the caller's own in place of "Flake".
std::string labelled_headline(std::string_view label, const Failure& failure, const FailedTests& tests);

/// The line that says what went wrong, as inline code. Empty where there is none.
std::string message_span(const Failure& failure);

/// Where an interrupted step stood.
std::string interruption_markdown(const Failure& failure);

/// The other causes that a log names, for a job with only this problem.
std::string mentions_markdown(const Failure& failure, const std::vector<Mention>& also);

std::string evidence_markdown(const Failure& failure);

/// Its variables and its command.
std::string fix_blocks(const Fix& fix);

std::string fix_markdown(const Fix& fix);

/// Every fix and reference, for a place that is folded already.
std::string unfolded_fixes(const Failure& failure);

/// The best fix, with the others and the references folded below it.
std::string fixes_markdown(const Failure& failure);

/// A list of what passed on a later try, under its heading.
std::string recovered_markdown(const std::vector<Failure>& recovered);

/// Every problem of the log, short enough for a comment on GitHub. `source` names the log.
std::string render_markdown(const Diagnosis& diagnosis, std::string_view source);

}  // namespace redherring
