#include "daemon/report/summaries.hpp"

#include <ranges>

#include "daemon/report/costly_tests.hpp"
#include "daemon/snapshots/findings.hpp"
#include "daemon/snapshots/published.hpp"
#include "render/trends_markdown.hpp"
#include "store/tables/hits.hpp"
#include "store/tables/issues.hpp"
#include "store/tables/jobs.hpp"
#include "store/tables/problems.hpp"
#include "store/tables/repositories.hpp"
#include "util/text.hpp"

namespace redherring {

constexpr std::size_t max_costly_problems = 10;

Summary summarise_run(const TaskContext& context, const Run& run) {
  const RepositoryConfig config = context.services.configs.config_of(context.repository);
  CommentContent content = context.read([&](Connection& db) {
    std::vector<JobWithHits> jobs = jobs_of_commit(db, context.repository, run.sha);
    std::erase_if(jobs, [&](const StoredJob& stored) { return stored.job.run_id != run.id; });
    return gather_findings(context, db, config, run.sha, jobs);
  });
  content.head.is_partial = true;
  name_suspects(context, content.head.groups);

  return Summary{render_findings(content), reported_failures(content.head, run.has_failed)};
}

Summary summarise_history(const TaskContext& context, std::chrono::days period) {
  constexpr std::chrono::weeks week(1);
  const std::int64_t weeks = std::max<std::int64_t>(1, period / week);
  const Time start = std::chrono::ceil<std::chrono::days>(context.now()) - weeks * week;
  const RepositoryConfig config = context.stored_config();
  return context.read([&](Connection& db) {
    const Published published(context.services, db, config, context.repository.id);
    const Census census = context.services.census->read(db);
    const Selection selection = select(census, {.repository_id = context.repository.id, .since = start});
    Trends trends{.weeks = {start, week, weeks}, .whole = add_up(selection)};
    // Counts do not tell from which job a name comes.
    if (!published.withholds_any()) {
      trends.machines = judge_machines(selection);
      trends.flaky_tests = find_flaky_tests(db, census, context.repository, start);
    }
    trends.by_week = add_up(selection, trends.weeks);
    const std::vector<ProblemCost> ranked = rank_problems(selection, ProblemOrder::cost);
    for (const ProblemCost& cost : ranked | std::views::take(max_costly_problems)) {
      const Hit latest = published(load_hit(db, cost.latest->diagnosis->key, cost.id));
      trends.problems.push_back({cost, latest, cost.verdict, load_problem(db, cost.id).value().state,
                                 find_issue(db, context.repository.id, latest.failure.fingerprint)});
    }
    return Summary{render_trends(trends)};
  });
}

std::string warn_of_missing_history(const TaskContext& context) {
  const std::optional<Time> saved_at =
      context.read([&](Connection& db) { return repository_status(db, context.repository).polled_at; });
  const std::int64_t days = (context.now() - saved_at.value_or(context.now())) / std::chrono::days(1);
  if (saved_at && days < 2) return {};
  return "\n> **" +
         (saved_at ? "The history was last saved " + counted(days, "day") + " ago."
                   : "The history has not been imported yet.") +
         "** Counts and tracking issues need it, and this job cannot save it. In the Actions tab, run this "
         "workflow by hand, and check that its schedule is enabled: GitHub disables a schedule after 60 days "
         "without activity.\n";
}

}  // namespace redherring
