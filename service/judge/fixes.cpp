#include "judge/fixes.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "catalog/stacks.hpp"
#include "read/batch/messages.hpp"
#include "read/output/system.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

std::string pass_through(const Variables& env, const Sandbox& sandbox) {
  std::vector<std::string> names;
  for (const auto& [name, value] : env) names.push_back(name);
  switch (sandbox.kind) {
    case Sandbox::Kind::container:
      return fmt::format("A container does not inherit the job's variables: add `-e {}` to `{}`.",
                         fmt::join(names, " -e "), sandbox.command);
    case Sandbox::Kind::cibuildwheel:
      return fmt::format(
          "cibuildwheel builds in a container on Linux: also set `CIBW_ENVIRONMENT_PASS_LINUX: {}`.",
          fmt::join(names, " "));
    case Sandbox::Kind::tox:
      return fmt::format("tox hides the job's variables: add `pass_env = {}` under `[testenv]`.",
                         fmt::join(names, ", "));
  }
  return {};
}

bool suits_job(const Fix& fix, const Failure& failure, const Diagnosis& diagnosis) {
  const Runner& runner = diagnosis.runner;
  // Nobody is root on a cluster's nodes.
  if ((fix.ci && fix.ci != runner.ci) || (runner.ci == CiSystem::batch && contains(fix.command, "sudo ")))
    return false;
  if (!fix.schedulers.empty()) {
    const auto scheduler =
        diagnosis.batch ? diagnosis.batch->scheduler : scheduler_shown_by(failure.evidence);
    if (std::ranges::count(fix.schedulers, scheduler) == 0) return false;
  }
  const auto system = fix.systems.empty() ? std::nullopt : system_shown_by(runner.image, failure.evidence);
  return !system || std::ranges::count(fix.systems, *system) > 0;
}

}  // namespace

std::vector<Fix> fixes_that_suit(const Observation& cause) {
  std::vector<Fix> fixes;
  for (std::size_t index = 0; index < cause.signature->fixes.size(); ++index) {
    if (std::ranges::count(cause.unsuited_fixes, index) == 0) fixes.push_back(cause.signature->fixes[index]);
  }
  return fixes;
}

void drop_fixes_for_other_systems(Diagnosis& diagnosis) {
  for (auto* failures : {&diagnosis.failures, &diagnosis.recovered, &diagnosis.tolerated}) {
    for (Failure& failure : *failures) {
      std::erase_if(failure.fixes, [&](const Fix& fix) { return !suits_job(fix, failure, diagnosis); });
      for (Fix& fix : failure.fixes) fix.ci = diagnosis.runner.ci;
    }
  }
}

std::vector<Fix> choose_fixes(const std::vector<Fix>& offered, const std::set<std::string>& stacks,
                              const Step& step) {
  std::vector<Fix> fixes;
  for (Fix fix : offered) {
    if (!suits(fix.stacks, stacks)) continue;
    if (!fix.env.empty()) {
      if (step.sandbox) fix.pass_through = pass_through(fix.env, *step.sandbox);
      fix.already_set = std::ranges::all_of(fix.env, [&](const auto& variable) {
        return std::ranges::find(step.env, variable) != step.env.end();
      });
    }
    fixes.push_back(std::move(fix));
  }
  // A variable that is set, and may not arrive, is still the best fix.
  std::ranges::stable_partition(fixes,
                                [](const Fix& fix) { return !fix.already_set || !fix.pass_through.empty(); });
  return fixes;
}

}  // namespace redherring
