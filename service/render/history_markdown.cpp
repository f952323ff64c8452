#include "render/history_markdown.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "render/markdown.hpp"
#include "render/wording.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

constexpr std::size_t max_named_hosts = 5;

std::string jobs_struck(const ProblemHistory& history) {
  std::vector<std::string> places;
  std::int64_t elsewhere = history.hits;
  for (const Tally& host : history.hosts) {
    if (host.name.empty() || places.size() == max_named_hosts) break;
    places.push_back(fmt::format("{} on {}", host.hits, code_span(host.name)));
    elsewhere -= host.hits;
  }
  if (!places.empty() && elsewhere > 0) places.push_back(fmt::format("{} elsewhere", elsewhere));
  return fmt::format("{} of {} in this repository since {}{}.", history.hits, counted(history.jobs, "job"),
                     format_date(history.since), places.empty() ? "" : ": " + join_words(places));
}

}  // namespace

std::string commit_span(const std::string& sha) {
  return code_span(sha.substr(0, 7));
}

std::string job_and_host(const StoredJob& job) {
  const std::string name = link(job.job.name.empty() ? "A job" : code_span(job.job.name), job.job.url);
  return name + (job.job.trigger.event == "merge_group" ? " in the merge queue" : "") +
         (job.own_host.empty() ? "" : " on " + code_span(job.own_host));
}

std::string rate_sentence(const ProblemHistory& history) {
  return "It has struck " + jobs_struck(history);
}

std::string dated_rate_sentence(const ProblemHistory& history, Time now) {
  return fmt::format("When this was written, on {}, it had struck {}", format_date(now),
                     jobs_struck(history));
}

std::string issue_sentence(const std::vector<Issue>& issues) {
  if (issues.empty()) return {};
  const Issue& original = issues.front();
  if (original.is_open) return fmt::format("Issue #{} already tracks it.", original.number);
  const auto open =
      std::ranges::find_if(issues, [](const Issue& issue) { return issue.is_open && !issue.is_duplicate; });
  return fmt::format(
      "Issue #{}, now closed{}, holds the same failure{}.", original.number,
      original.fixed_at ? " as fixed" : "",
      open != issues.end() ? fmt::format(", and so does #{}, which is open", open->number) : "");
}

std::string fix_phrase(const MergedFix& fix) {
  return fix.pull_request ? fmt::format("the fix in #{}", *fix.pull_request)
                          : "the fix of " + format_date(fix.at);
}

std::string record_phrase(const FixRecord& record) {
  std::string since =
      counted(record.own_hits_since, "hit") + " in " + counted(record.jobs_since, "job") + " since the fix";
  if (const std::int64_t forks = record.hits_since - record.own_hits_since; forks > 0)
    since += fmt::format(", leaving out {} on forks and the passes before", counted(forks, "hit"));
  if (record.hits_before == 0) return since;
  const double percent =
      100.0 * static_cast<double>(record.hits_before) / static_cast<double>(record.jobs_before);
  return fmt::format("{}; {:.{}f}% before ({} of {})", since, percent,
                     percent < 0.1 ? 2
                     : percent < 1 ? 1
                                   : 0,
                     record.hits_before, record.jobs_before);
}

std::string reasons_markdown(const Assessment& assessment) {
  std::string list;
  for (const Reason& reason : assessment.reasons)
    list += "- " + prose(reason.text) + (reason.url.empty() ? "" : ' ' + link("See that job.", reason.url)) +
            '\n';
  return list.empty() ? "" : "From its history:\n\n" + list + '\n';
}

std::string occurrences(const ProblemHistory& history) {
  if (history.latest_hits.size() < 2) return {};
  std::string list;
  for (const StoredJob& hit : history.latest_hits) {
    list += fmt::format("- {}: {}{}\n", format_date(hit.job.finished_at), job_and_host(hit),
                        hit.job.branch.empty() ? "" : ", branch " + code_span(hit.job.branch));
  }
  return "Where it had struck last:\n\n" + list + '\n';
}

}  // namespace redherring
