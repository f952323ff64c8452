#include "render/trends_markdown.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/core.h>

#include "render/diagnosis_markdown.hpp"
#include "render/host_wording.hpp"
#include "render/markdown.hpp"
#include "render/wording.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

constexpr std::size_t max_listed_machines = 20;
constexpr std::int64_t longest_bar = 20;

double share_of_flakes(const PeriodTotals& totals) {
  return totals.jobs == 0
             ? 0
             : 100.0 * static_cast<double>(totals.count(Verdict::flake)) / static_cast<double>(totals.jobs);
}

std::string week_table(const Trends& trends) {
  double worst = 1;
  for (const PeriodTotals& week : trends.by_week) worst = std::max(worst, share_of_flakes(week));
  std::string text = table_head({"Week from", "Jobs", "Failed", "Flakes", "Lost to flakes"});
  Time start = trends.weeks.start;
  for (const PeriodTotals& week : trends.by_week) {
    std::string bar;
    for (double length = 0; length < share_of_flakes(week) / worst * longest_bar; length += 1) bar += "█";
    text += table_row(
        {format_date(start), std::to_string(week.jobs), std::to_string(week.failed),
         std::to_string(week.count(Verdict::flake)),
         week.jobs == 0 ? "" : std::string(trim(fmt::format("{:.1f}% {}", share_of_flakes(week), bar)))});
    start += trends.weeks.width;
  }
  return text + '\n';
}

std::string problem_table(const std::vector<CostlyProblem>& problems) {
  if (problems.empty()) return {};
  std::string text = "### The costliest problems\n\n" +
                     table_head({"Problem", "Hits", "Runner time", "Last hit", "State", "Issue"});
  for (const auto& [cost, latest, verdict, state, issue] : problems) {
    const bool needs_line = latest.failure.cause && !blames_infrastructure(verdict);
    text += table_row({headline(latest.failure, verdict, one_test(own_test(latest))) +
                           (needs_line ? ": " + message_span(latest.failure) : ""),
                       std::to_string(cost.hits.size()), in_minutes(cost.time_lost),
                       format_date(cost.latest->finished_at), std::string(name_of(state)),
                       issue ? fmt::format("#{}", issue->number) : ""});
  }
  return text + '\n';
}

std::string machine_table(const std::vector<PlaceRecord>& machines) {
  if (machines.empty()) return {};
  std::string text =
      "### Hosts\n\n" + table_head({"Host", "Jobs", "Failed", "Faults of the infrastructure", "Finding"});
  for (const PlaceRecord& machine : machines | std::views::take(max_listed_machines)) {
    const bool is_suspect = machine.health == Health::suspect;
    const std::string cluster = machine.cluster_name.empty() ? "" : " on " + code_span(machine.cluster_name);
    text += table_row({code_span(machine.name) + cluster,
                       machine.is_rated ? std::to_string(machine.jobs) : "not known",
                       std::to_string(machine.hits), std::to_string(machine.infrastructure_hits),
                       (is_suspect ? "**Suspect.** " : "") + plain_text(host_advice(machine))});
  }
  if (machines.size() > max_listed_machines)
    text += fmt::format("\n{} more have fewer faults.\n", machines.size() - max_listed_machines);
  return text + '\n';
}

}  // namespace

std::string render_trends(const Trends& trends) {
  const PeriodTotals& whole = trends.whole;
  const std::string beside_flakes =
      trends.flaky_tests.count == 0 ? "" : " Besides, " + flaky_tests_headline(trends.flaky_tests) + '.';
  return fmt::format(
      "### {} of {} since {} failed on a flake ({:.1f}%)\n\nThat cost {} of runner time, and "
      "{}.{}\n\n{}{}{}{}",
      whole.count(Verdict::flake), counted(whole.jobs, "job"), format_date(trends.weeks.start),
      share_of_flakes(whole), in_minutes(whole.time_lost), counted(whole.reruns, "re-run"), beside_flakes,
      week_table(trends), flaky_tests_markdown(trends.flaky_tests), problem_table(trends.problems),
      machine_table(trends.machines));
}

}  // namespace redherring
