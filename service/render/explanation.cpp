#include "render/explanation.hpp"

#include <set>

#include <fmt/core.h>

#include "render/terminal_page.hpp"

namespace redherring {
namespace {

std::string_view meaning_of(Rule rule) {
  switch (rule) {
    case Rule::excused:
      return "A fault of the machine or the set-up accounts for all that went wrong here.";
    case Rule::error_in_code:
      return "An error blames the code, and no fault accounts for it.";
    case Rule::unknown_blame:
      return "The error is known, but both the code and the machine can bring it about.";
    case Rule::earlier_failure:
      return "A fault struck, but something else had failed too, so the fault excuses nothing.";
    case Rule::silent_tests:
      return "Most tests failed, and none printed why.";
    case Rule::evidence_missing:
      return "A part of the log could not be read, and may show another cause.";
    case Rule::no_signature:
      return "No signature knows why it failed.";
    case Rule::no_failure_shown:
      return "The text shows no failure, and does not say how the job ended.";
    case Rule::reported_by_forge:
      return "The log does not show this failure. The CI system reports it.";
  }
  return {};
}

std::string meaning_of(const Weighed& weighed) {
  switch (weighed.part) {
    case Part::cause:
      return "decides the verdict";
    case Part::same_message:
      return "the same message as " + weighed.fault;
    case Part::listed_effect:
      return "a known effect of " + weighed.fault;
    case Part::test_result:
      return "the result of the test that " + weighed.fault + " struck";
    case Part::followed:
      return "followed from " + weighed.fault;
    case Part::unexplained:
      return weighed.verdict && blames_infrastructure(*weighed.verdict)
                 ? "a fault, but it does not decide the verdict"
                 : "no fault accounts for it";
    case Part::survived:
      return "the run went on after it";
  }
  return {};
}

}  // namespace

std::string render_explanation(const Diagnosis& diagnosis, std::string_view source, Colour colour) {
  TerminalPage page(colour);
  const auto explain = [&](const Failure& failure) {
    page.field("test", failure.test + (failure.parent.empty() ? "" : ", in " + failure.parent));
    if (failure.rule)
      page.paragraph("rule", fmt::format("{}. {}", name_of(*failure.rule), meaning_of(*failure.rule)));
    if (failure.rule == Rule::evidence_missing) {
      for (const std::string& notice : diagnosis.notices) page.paragraph("note", notice);
    }
    std::set<std::int64_t> quoted;
    for (const Weighed& weighed : failure.observations) {
      if (quoted.insert(weighed.line.number).second) page.quotation(weighed.line, failure);
      page.field("", fmt::format("  {} ({}{}): {}", weighed.signature,
                                 weighed.verdict ? name_of(*weighed.verdict) : "blocker",
                                 weighed.count > 1 ? fmt::format(", {} times", weighed.count) : "",
                                 meaning_of(weighed)));
    }
    if (failure.cause && !quoted.contains(failure.cause->line.number))
      page.quotation(failure.cause->line, failure);
    page.line("");
  };
  if (diagnosis.failures.empty())
    page.heading(source, {.verdict = Verdict::passed, .cause = Cause{.title = diagnosis.job}});
  for (const Failure& failure : diagnosis.failures) {
    page.heading(source, failure);
    explain(failure);
  }
  for (const Failure& failure : diagnosis.recovered) {
    page.heading(source, "recovered: ", failure);
    explain(failure);
  }
  return page.text();
}

}  // namespace redherring
