#include "daemon/actions/carry_out.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "daemon/actions/effects.hpp"
#include "read/bytes/clean.hpp"
#include "read/bytes/redact.hpp"
#include "render/terminal.hpp"
#include "store/tables/audit.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

/// "comment on lab/heat#7"
std::string describe(const Action& action, const Repository& repository) {
  constexpr std::array phrases{"comment on {}#{}",           "answer {}#{}",
                               "open an issue in {}",        "update the table on {}#{}",
                               "announce a change on {}#{}", "re-run the failed jobs of {}'s run {}",
                               "open a pull request in {}",  "reply on {}#{}",
                               "obey a command on {}#{}",    "change a problem's state in {}"};
  static_assert(phrases.size() == Names<ActionKind>::words.size());
  return fmt::format(fmt::runtime(phrases.at(static_cast<std::size_t>(action.kind))), repository.name,
                     own_run_id(action.number));
}

bool is_tolerated(const ForgeError& error, Tolerate tolerate) {
  return error.kind() == ForgeError::Kind::locked || tolerate == Tolerate::any_refusal ||
         (tolerate == Tolerate::gone && error.is_gone());
}

std::string stored_reason(const ForgeError& error) {
  std::string reason = redact(clean(error.what()));
  if (error.kind() == ForgeError::Kind::locked && !contains(reason, locked_phrase))
    reason += fmt::format("; the conversation{}", locked_phrase);
  return reason;
}

/// Carries out one step that has an action.
class AuditedStep {
 public:
  AuditedStep(const TaskContext& context, const PlanStep& step)
      : context_(context),
        step_(step),
        action_(step.action.value()),
        rerun_(std::get_if<effect::RerunJobs>(&step.effect)) {
    if (context.is_dry_run() && action_.outcome == ActionOutcome::intended)
      action_.outcome = ActionOutcome::dry_run;
  }

  /// False where it must be planned again.
  bool run(Facts& facts) {
    const Start start = context_.write([&](Connection& db) { return store_entry(db); });
    if (start != Start::stored) return start == Start::not_due;

    const std::string description = describe(action_, context_.repository);
    if (action_.outcome == ActionOutcome::dry_run) {
      context_.services.print_dry_run(defuse_commands(
          fmt::format("Would {}, because {}:\n\n{}\n", description, action_.reason, action_.body)));
    }
    if (action_.outcome != ActionOutcome::intended) return true;
    try {
      apply_effect(context_, step_.effect, action_, facts);
    } catch (const ForgeError& error) {
      if (error.is_transient()) throw;
      store_outcome(ActionOutcome::refused, stored_reason(error));
      if (!is_tolerated(error, step_.tolerate)) throw;
      spdlog::warn("cannot {}: {}", description, stored_reason(error));
      return true;
    }
    store_outcome(ActionOutcome::done, "");
    spdlog::info("done: {}, because {}", description, action_.reason);
    return true;
  }

 private:
  enum class Start { stored, not_due, over_budget };

  /// Checks again in this transaction what another task can have changed since the snapshot, so that two
  /// runs cannot both get the day's last re-run.
  Start store_entry(Connection& db) {
    const Repository& repository = context_.repository;
    const std::optional<Action> last = last_action(db, repository, action_);
    if (!is_due(action_, last, context_.is_dry_run())) return Start::not_due;
    const bool was_interrupted = last && last->outcome == ActionOutcome::intended;
    if (rerun_ != nullptr && rerun_->budget && !was_interrupted) {
      const std::vector<std::string> spent =
          reruns_since(db, repository, context_.now() - rerun_budget_period, context_.is_dry_run());
      if (!exhausted_limit(*rerun_->budget, spent).empty()) return Start::over_budget;
    }

    const bool is_resumed = was_interrupted && action_.outcome == last->outcome && action_.body == last->body;
    action_.id = is_resumed ? last->id : save_action(db, repository, action_, context_.now());
    if (action_.outcome != ActionOutcome::intended) note_outcome(db);
    return Start::stored;
  }

  void store_outcome(ActionOutcome outcome, const std::string& error) {
    context_.write([&](Connection& db) {
      set_outcome(db, action_.id, outcome, error);
      note_outcome(db);
    });
  }

  /// Of the audit log, comments show only the re-runs.
  void note_outcome(Connection& db) {
    if (rerun_ != nullptr) context_.note(db, change::RerunDecided{rerun_->sha});
  }

  const TaskContext& context_;
  const PlanStep& step_;
  Action action_;
  const effect::RerunJobs* rerun_;
};

}  // namespace

bool carry_out(const TaskContext& context, const Plan& plan, Facts& facts) {
  for (const PlanStep& step : plan.steps) {
    if (!step.action) {
      apply_effect(context, step.effect, {}, facts);
    } else if (!AuditedStep(context, step).run(facts)) {
      return false;
    }
  }
  return plan.is_final;
}

}  // namespace redherring
