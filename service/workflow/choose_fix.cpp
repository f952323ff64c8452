#include "workflow/choose_fix.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <re2/re2.h>

namespace redherring {
namespace {

bool is_only_variables(const Fix& fix) {
  // `env:` does not expand $NAME, and an expression could hand a secret to every step.
  static const RE2 needs_a_person(R"(<.*>|\$|\.\.\.|…|/path/to|[\pC\p{Zl}\p{Zp}])");
  static const RE2 only_shows_more("(?i)DEBUG|LOG_LEVEL|VERBOSE");
  return fix.command.empty() &&
         std::ranges::none_of(
             fix.env, [](const auto& set) { return RE2::PartialMatch(set.second, needs_a_person); }) &&
         !std::ranges::all_of(fix.env,
                              [](const auto& set) { return RE2::PartialMatch(set.first, only_shows_more); });
}

/// Intel MPI fails in MPICH's words, so its fixes are also offered for logs that may well be MPICH's.
bool is_for_absent_mpi(const Fix& fix, const FailureToFix& target,
                       const std::vector<std::string_view>& files) {
  static const RE2 intel(R"((?im)^[^#\n]*(?:intel|oneapi|\bimpi))", RE2::Latin1);
  const auto names_intel = [](std::string_view text) { return RE2::PartialMatch(text, intel); };
  return fix.stacks == std::vector<std::string>{"intel-mpi"} && !names_intel(target.job) &&
         std::ranges::none_of(target.failure.evidence, names_intel, &LogLine::text) &&
         std::ranges::none_of(files, names_intel);
}

}  // namespace

FixChoice choose_fix(const FailureToFix& target, const std::vector<std::string_view>& files) {
  if (target.failure.verdict == Verdict::passed) return {{}, "The job did not fail."};
  const Fix best = target.failure.fixes.empty() ? Fix() : target.failure.fixes.front();
  if (!blames_infrastructure(target.failure.verdict) || !target.failure.cause) {
    return {
        best,
        fmt::format(R"(The verdict is "{}": only a runner's or the set-up's fault is fixed with variables.)",
                    name_of(target.failure.verdict))};
  }
  if (target.failure.fixes.empty()) return {best, "No fix is known for this failure."};
  for (const Fix& fix : target.failure.fixes) {
    if (fix.is_advice_only || !is_only_variables(fix) || is_for_absent_mpi(fix, target, files)) continue;
    if (!fix.already_set) return {fix, ""};
    return {fix, "The failed step had the fix's variables already. " +
                     (fix.pass_through.empty() ? "It failed all the same." : fix.pass_through)};
  }
  if (best.env.empty() || !is_only_variables(best))
    return {best, "The fix takes more than variables with fixed values."};
  return {best, is_for_absent_mpi(best, target, files)
                    ? "The fix is for Intel MPI, which the file does not mention."
                    : "The fix is not marked as safe for this fault, so it takes a person's judgement."};
}

}  // namespace redherring
