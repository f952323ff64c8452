#include "render/proposal.hpp"

#include <fmt/core.h>

#include "render/diagnosis_markdown.hpp"
#include "render/history_markdown.hpp"
#include "render/markdown.hpp"
#include "render/markers.hpp"
#include "render/wording.hpp"
#include "util/text.hpp"

namespace redherring {

std::string proposal_title(const Failure& failure, const Fix& fix) {
  std::vector<std::string> names;
  names.reserve(fix.env.size());
  for (const auto& [name, value] : fix.env) names.push_back(name);
  return shorten(fmt::format("Set {} in CI: {}", join_words(names), failure.cause.value_or(Cause{}).title),
                 200);
}

std::string proposal_body(const Failure& failure, const WorkflowFix& edit, const ProblemHistory& history,
                          Time now) {
  std::string text =
      fmt::format("{}### {}\n\n{}\n\n{}", marker("proposal"), headline(failure, failure.verdict, {}),
                  prose(failure.explanation), fix_markdown(edit.fix));
  for (const std::string& note : edit.notes) text += "- " + plain_text(note) + '\n';
  text += "\n### Evidence\n\n" + evidence_markdown(failure);
  // A word such as "fixes" before the number would close the issue before the fix is confirmed.
  if (const std::optional<std::int64_t>& issue = history.problem.issue_number) {
    text += fmt::format("See #{} for how often and where it strikes.\n\n", *issue);
  } else {
    text += dated_rate_sentence(history, now) + "\n\n" + occurrences(history);
    if (!history.issues.empty()) text += fmt::format("See #{}.\n\n", history.issues.front().number);
  }
  return text +
         "<sub>Once this is merged, redherring watches whether the failure is gone. If you close it, "
         "it will not be opened again.</sub>\n";
}

}  // namespace redherring
