#include "daemon/actions/updates.hpp"

#include "daemon/actions/carry_out.hpp"
#include "daemon/queue/tasks.hpp"
#include "daemon/snapshots/snapshots.hpp"
#include "history/duplicates/issue_text.hpp"
#include "store/tables/audit.hpp"
#include "store/tables/commands.hpp"
#include "store/tables/pull_requests.hpp"

namespace redherring {
namespace {

constexpr std::int64_t max_waits_for_run = 2;

RerunDecision rerun_on_request(const TaskContext& context, const Run& run, const Requester& requester) {
  const auto load = [&] {
    RunSnapshot snapshot = load_run_snapshot(context, run);
    snapshot.requester = requester;
    return std::optional(std::move(snapshot));
  };
  try {
    return plan_and_carry_out(context, load, plan_run).decision;
  } catch (const ForgeError& error) {
    if (error.is_transient()) throw;
    return {RerunDecision::Kind::decline, context.source_of(run.id).name() + " refused"};
  }
}

/// Returns the answer, as a Markdown list.
std::string run_commands_of(const TaskContext& context, const CommandComment& source) {
  const Comment& comment = source.comment;
  const Requester requester{comment.author.login,
                            context.forge.tracker().may_write(context.repository, comment.author.login)};
  std::optional<PullRequest> pull_request;
  if (comment.is_on_pull_request) {
    pull_request = context.forge.get_pull_request(context.repository, comment.number);
    context.write([&](Connection& db) { link_imported_hits(db, context.repository, *pull_request); });
  }

  std::string answers;
  for (const Command& command : commands_in(comment.body)) {
    const auto load = [&] {
      CommandSnapshot snapshot = load_command_snapshot(context, source, command);
      snapshot.may_write = requester.may_write;
      snapshot.pull_request = pull_request;
      return std::optional(std::move(snapshot));
    };
    CommandPlan plan = plan_and_carry_out(context, load, plan_command);
    if (plan.reruns) {
      std::vector<RerunDecision> decisions;
      for (const Run& run : plan.reruns->runs) decisions.push_back(rerun_on_request(context, run, requester));
      plan.answer = describe_reruns(*plan.reruns, decisions);
    }
    if (!plan.answer.empty()) answers += answer_item(comment, command, plan.answer);
  }
  return source.is_imported ? "" : answers;
}

}  // namespace

void update_pull_request(const TaskContext& context, std::int64_t number) {
  if (!may_need_comment(context, number)) return;
  context.forge.require_turn_to_write(context.repository);
  if (!context.config_for_writing().settings.comment) return;
  const PullRequest pull_request = context.forge.get_pull_request(context.repository, number);
  context.write([&](Connection& db) { save_pull_request(db, context.repository, pull_request); });
  plan_and_carry_out(
      context, [&] { return std::optional(load_pull_request_snapshot(context, pull_request)); },
      plan_pull_request);
}

void review_comment(const TaskContext& context, std::int64_t number) {
  const std::optional<PullRequest> stored =
      context.read([&](Connection& db) { return load_pull_request(db, context.repository, number); });
  if (stored && is_comment_outdated(load_pull_request_snapshot(context, *stored)))
    context.write([&](Connection& db) { context.note(db, change::PullRequestChanged{number}); });
}

void update_problem(const TaskContext& context, std::int64_t problem_id) {
  plan_and_carry_out(
      context, [&] { return load_problem_snapshot(context, problem_id); }, plan_problem);
  // Its state needs no settings, but they may ask for an issue or a fix.
  context.stored_config().require_known_settings();
}

void update_run(const TaskContext& context, const Task& task) {
  const RepositoryConfig config = context.stored_config();
  config.require_known_settings();
  if (!config.settings.rerun) return;
  const std::int64_t id = target_of(task).id;
  const std::optional<Run> run =
      unless_gone([&] { return std::optional(context.source_of(id).get_run(context.repository, id)); });
  if (!run) return;
  const auto load = [&] {
    RunSnapshot snapshot = load_run_snapshot(context, *run);
    snapshot.may_await_end = task.attempts < max_waits_for_run;
    return std::optional(std::move(snapshot));
  };
  plan_and_carry_out(context, load, plan_run);
}

void answer_issue(const TaskContext& context, const Task& task) {
  const Action answer{.kind = ActionKind::answer, .number = target_of(task).id};
  // An issue that has its answer needs no request for the settings.
  const auto last = context.read([&](Connection& db) { return last_action(db, context.repository, answer); });
  if (was_taken(last, context.is_dry_run())) return;
  const RepositoryConfig config = context.config_for_writing(context.now() - task.created_at);
  if (!config.settings.answer_duplicates) return;
  const std::vector<Failure> pasted = failures_in(*config.matcher, task.payload);
  plan_and_carry_out(
      context, [&] { return std::optional(load_new_issue_snapshot(context, answer.number, pasted)); },
      plan_new_issue);
}

void run_commands(const TaskContext& context, const Task& task) {
  const std::int64_t number = target_of(task).id;
  const bool are_allowed = context.config_for_writing(context.now() - task.created_at).settings.commands;
  for (CommandComment& source :
       context.read([&](Connection& db) { return open_commands(db, context.repository, number); })) {
    if (are_allowed) source.answer = run_commands_of(context, source);
    Facts none;
    carry_out(context, plan_reply(source), none);
    const bool changes_comment = !source.answer.empty() && source.comment.is_on_pull_request;
    if (context.is_dry_run()) source.answer.clear();
    context.write([&](Connection& db) {
      save_answer(db, context.repository, source);
      if (changes_comment) context.note(db, change::PullRequestChanged{number});
    });
  }
}

}  // namespace redherring
