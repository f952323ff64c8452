#include "plan/problem_issue.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "render/history_markdown.hpp"
#include "render/markers.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

/// A forge can accept a longer edit, and store nothing.
constexpr std::size_t max_body_bytes = 65'000;

Action action_on(ActionKind kind, const Problem& problem, std::string body, std::string reason) {
  return {.kind = kind,
          .number = problem.issue_number.value_or(0),
          .subject = std::to_string(problem.id),
          .body = std::move(body),
          .reason = std::move(reason),
          .problem_id = problem.id};
}

/// A table from release 0.1 keeps its marker, by which the problems that shared it all find it.
std::string table_text(const Problem& problem, const TrackingContent& content) {
  const std::string& former = problem.former_fingerprint;
  const bool was_shared = !former.empty() && former == content.failure.former_fingerprint;
  const std::string table = tracking_table(content);
  return was_shared ? table_marker(former) + table.substr(table.find('\n') + 1) : table;
}

/// A marker for each fingerprint that the problem has had.
std::vector<std::string> markers_of(const ProblemSnapshot& snapshot,
                                    const std::function<std::string(const std::string&)>& marker_for) {
  const ProblemDetails& details = snapshot.facts[ask::DetailsOfProblem{.problem_id = snapshot.problem.id}];
  std::vector<std::string> markers = fingerprints_of(snapshot.problem, details.hits);
  for (std::string& each : markers) each = std::string(trim(marker_for(each)));
  return markers;
}

bool was_opened_by_self(const Facts& facts, const Issue& issue) {
  return facts[ask::IsSelf{.login = issue.author.login, .is_bot = issue.author.is_bot}];
}

/// Whether redherring opened it for this problem, whose fingerprint a new catalog may have changed since.
bool is_own_issue(const ProblemSnapshot& snapshot, const Issue& issue) {
  const Problem& problem = snapshot.problem;
  const std::string tracked = fingerprint_of_table(issue.body);
  if (tracked.empty() || problem.issue_comment_id) return false;
  const bool is_anothers = tracked != problem.fingerprint && tracked != problem.former_fingerprint &&
                           snapshot.facts[ask::ProblemWithFingerprint{.fingerprint = tracked}];
  return !is_anothers && was_opened_by_self(snapshot.facts, issue);
}

bool is_table_due(const ProblemSnapshot& snapshot, const Action& update) {
  if (last_like(snapshot.audit, update)) return is_due(update, snapshot);
  const Action opening{.kind = ActionKind::open_issue, .subject = update.subject};
  return last_like(snapshot.audit, opening).value_or(Action{}).body != update.body;
}

Effect writing_of_table(const ProblemSnapshot& snapshot, const Issue& issue, const std::string& table) {
  const std::optional<std::string> body = replace_table(issue.body, table);
  if (!body || body->size() > max_body_bytes || !is_own_issue(snapshot, issue))
    return effect::PutTableComment{snapshot.problem, markers_of(snapshot, table_marker)};
  return *body == issue.body ? Effect() : effect::EditIssue{*body};
}

std::string news_of(const Problem& problem) {
  return fmt::format("{} {}", name_of(problem.state), problem.fix.value().sha);
}

std::optional<Action> due_announcement(const ProblemSnapshot& snapshot, const TrackingContent& content) {
  const Problem& problem = snapshot.problem;
  const bool is_back = problem.state == ProblemState::regressed;
  if (!is_back && problem.state != ProblemState::retired) return std::nullopt;
  Action action = action_on(ActionKind::announce, problem,
                            marker(news_of(problem) + ' ' + problem.fingerprint) +
                                announcement(problem, content.record, content.occurrences.front().hit.stored),
                            record_phrase(content.record));
  action.subject += ' ' + news_of(problem);

  // A later merge that mentions the issue is another fix that failed, but no news while the issue is open.
  const auto last =
      std::ranges::find(snapshot.audit.rbegin(), snapshot.audit.rend(), ActionKind::announce, &Action::kind);
  const bool is_open = !snapshot.issues.empty() && snapshot.issues.front().is_open;
  const bool is_no_news = is_back && is_open && last != snapshot.audit.rend() &&
                          last->subject != action.subject && contains(last->subject, name_of(problem.state));
  return is_no_news || !is_due(action, snapshot) ? std::nullopt : std::optional(action);
}

Effect announcing(const ProblemSnapshot& snapshot, const Issue& issue) {
  const auto marker_for = [&](const std::string& fingerprint) {
    return marker(news_of(snapshot.problem) + ' ' + fingerprint);
  };
  if (snapshot.facts[ask::OwnCommentOn{.number = issue.number, .markers = markers_of(snapshot, marker_for)}])
    return effect::None{};
  const bool is_back = snapshot.problem.state == ProblemState::regressed;
  const bool must_change =
      is_back ? issue.fixed_at.has_value() : issue.is_open && is_own_issue(snapshot, issue);
  return effect::Announce{must_change ? std::optional(is_back) : std::nullopt};
}

}  // namespace

std::optional<FoundTable> find_own_table(const ProblemSnapshot& snapshot, const ProblemDetails& details) {
  const Facts& facts = snapshot.facts;
  for (const FoundTable& table : details.tables) {
    if (table.is_taken) continue;
    const std::optional<Issue>& issue = facts[ask::IssueNumbered{.number = table.number}];
    if (!issue) continue;
    // Anyone can paste a marker.
    const ask::OwnCommentOn is_in_comment{.number = table.number,
                                          .markers = {std::string(trim(table_marker(table.fingerprint)))}};
    const bool is_in_body = fingerprint_of_table(issue->body) == table.fingerprint;
    if ((is_in_body ? was_opened_by_self(facts, *issue) : is_own_issue(snapshot, *issue)) ||
        facts[is_in_comment])
      return table;
  }
  const auto taken = std::ranges::find(details.tables, true, &FoundTable::is_taken);
  return taken != details.tables.end() ? std::optional(*taken) : std::nullopt;
}

std::optional<std::int64_t> issue_to_adopt(std::vector<Issue> issues) {
  std::erase_if(issues, [](const Issue& issue) { return issue.is_duplicate; });
  std::ranges::stable_partition(issues, &Issue::is_open);
  return issues.empty() ? std::nullopt : std::optional(issues.front().number);
}

PlanStep opening_of_issue(const Problem& problem, const TrackingContent& content, const std::string& reason) {
  return {effect::OpenIssue{problem, tracking_title(content)},
          action_on(ActionKind::open_issue, problem, table_text(problem, content), reason)};
}

void add_issue_upkeep(Plan& plan, const ProblemSnapshot& snapshot, const TrackingContent& content) {
  const Action update =
      action_on(ActionKind::update_issue, snapshot.problem, table_text(snapshot.problem, content),
                "the problem's hits or state have changed");
  const bool updates_table = is_table_due(snapshot, update);
  const std::optional<Action> news = due_announcement(snapshot, content);
  if (!updates_table && !news) return;

  // A dry run only shows the texts, so it need not ask where they would go.
  if (snapshot.is_dry_run) {
    if (updates_table) plan.steps.push_back({effect::None{}, update});
    if (news) plan.steps.push_back({effect::None{}, news});
    return;
  }
  const std::optional<Issue>& issue = snapshot.facts[ask::IssueNumbered{.number = update.number}];
  if (!issue) return plan.steps.push_back({effect::ForgetIssue{update.number}});
  if (updates_table) plan.steps.push_back({writing_of_table(snapshot, *issue, update.body), update});
  if (news) plan.steps.push_back({announcing(snapshot, *issue), news});
}

}  // namespace redherring
