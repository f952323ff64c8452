#include "daemon/report/catch_up.hpp"

#include "daemon/intake/import_run.hpp"
#include "daemon/intake/index_issues.hpp"
#include "daemon/report/recall.hpp"
#include "daemon/report/report_steps.hpp"

namespace redherring {

bool catch_up(const TaskContext& context, ForgeAccount& account, const CatchUp& options) {
  // Other reports, which save nothing, may have spent the hour's share for these logs.
  constexpr std::int64_t requests_for_passing_logs = 50;
  ReportSteps steps(context, account, options);
  const Time oldest = context.now() - options.history;

  // Commands among the issues' comments need the problems that the runs bring.
  steps.as_far_as_possible("runs", [&] {
    // Going through all of them again, to notice re-runs of old ones, is left to calls without a run.
    const std::optional<Time> known = options.run ? steps.complete_until() : std::nullopt;
    const std::vector<Run> runs = context.forge.list_runs_created(
        context.repository, known ? std::max(oldest, *known - longest_run) : oldest,
        context.now() + clock_margin);
    recall_reruns(context, runs);
    if (steps.read_missed(steps.unread(runs), std::nullopt)) steps.note_complete();
  });
  steps.as_far_as_possible("issues", [&] { index_issues(context); });
  steps.queue_leftovers();
  // No comment waits for a passing job's log.
  steps.work_off_queue();
  steps.as_far_as_possible("logs of passing jobs", [&] {
    const bool wants_all = context.services.passing_logs.is_all();
    steps.read_passing_logs(oldest, wants_all ? std::nullopt : std::optional(requests_for_passing_logs));
  });
  steps.work_off_queue();
  return steps.tell_of_trouble();
}

}  // namespace redherring
