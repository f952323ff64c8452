#include "render/wording.hpp"

#include <fmt/format.h>

#include "catalog/stacks.hpp"
#include "util/text.hpp"

namespace redherring {

std::string blame(const Failure& failure, Verdict verdict) {
  std::string tests;
  if (failure.tests_lost) {
    tests = failure.tests_lost == TestsLost::all
                ? " MPI could not start, so the tests never ran."
                : " MPI could not start, so the tests that need it never ran.";
  }
  switch (verdict) {
    case Verdict::flake:
      return "The machine or a service is at fault." + tests;
    case Verdict::environment:
      return "The job's set-up is at fault." + tests;
    case Verdict::code:
      return "The code under test is at fault.";
    case Verdict::unknown:
      if (failure.rule == Rule::no_failure_shown)
        return "If you know its exit status, give it with `--exit-code`.";
      return "Treat it as a real failure until you know better.";
    case Verdict::passed:
      break;
  }
  return "The job did not fail.";
}

std::string advice(const Failure& failure, Verdict verdict) {
  if (!blames_infrastructure(verdict)) return blame(failure, verdict);
  return blame(failure, verdict) +
         (verdict == Verdict::flake ? " A re-run will probably get past it." : " A re-run will not help.");
}

std::string fix_notes(const Fix& fix) {
  std::string notes;
  if (fix.already_set) {
    notes = fix.pass_through.empty()
                ? "The step has this setting already, and failed all the same. "
                : "The step has this setting already, but it may not reach the program. ";
  }
  if (!fix.pass_through.empty()) notes += fix.pass_through + ' ';
  std::vector<std::string> stacks;
  stacks.reserve(fix.stacks.size());
  for (const std::string& name : fix.stacks) stacks.emplace_back(stack_title(name));
  if (!stacks.empty()) notes += "For " + join_words(stacks) + ". ";
  if (!fix.cost.empty()) notes += "Cost: " + fix.cost + (fix.cost.ends_with('.') ? " " : ". ");
  if (!fix.proof.empty()) notes += "Proved with " + fix.proof + '.';
  return std::string(trim(notes));
}

std::string silence(const Interruption& interruption) {
  const std::int64_t seconds = interruption.silent_seconds.value_or(0);
  if (seconds < 10) return {};
  return fmt::format("The log was silent for {} before the step was stopped.",
                     seconds < 120 ? counted(seconds, "second") : counted((seconds + 30) / 60, "minute"));
}

std::string tries_sentence(const Failure& failure) {
  return failure.tries > 1 ? fmt::format("It failed on {} tries.", failure.tries) : "";
}

std::string recovery_sentence(const Failure& failure) {
  return failure.tries > 1 ? fmt::format("It failed on {} tries, and passed on a later one.", failure.tries)
                           : "It failed once, and passed on a later try.";
}

std::string line_label(const LogLine& line) {
  return line.number > 0 ? std::to_string(line.number) : "";
}

std::string join_words(const std::vector<std::string>& words) {
  if (words.size() < 2) return words.empty() ? "" : words.front();
  return fmt::format("{} and {}", fmt::join(words.begin(), words.end() - 1, ", "), words.back());
}

std::string in_minutes(Duration time) {
  return counted(std::chrono::round<std::chrono::minutes>(time).count(), "minute");
}

}  // namespace redherring
