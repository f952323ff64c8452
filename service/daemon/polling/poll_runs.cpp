#include "daemon/polling/poll_runs.hpp"

#include <algorithm>

#include "daemon/intake/follow.hpp"
#include "store/tables/pull_requests.hpp"
#include "store/tables/repositories.hpp"
#include "store/tables/runs.hpp"

namespace redherring {
namespace {

/// Nothing older than 30 days can be re-run.
constexpr std::chrono::days horizon(31);
constexpr int max_pages = 100;
constexpr std::size_t runs_imported_at_first = 30;

}  // namespace

RunPage RunPoller::fetch_page(Forge& forge, const Repository& repository, const std::string& cursor) {
  const auto known = pages_.find(cursor);
  const std::optional<RunPage> changed =
      forge.get_run_page(repository, cursor, known != pages_.end() ? known->second.version : "");
  if (changed && !changed->version.empty()) pages_[cursor] = *changed;
  return changed ? *changed : pages_[cursor];
}

void RunPoller::follow_pull_requests(Forges& forges, const Repository& project, const RunPage& page) {
  const std::optional<Repository> mirrored = forges.mirrored_by(project);
  const TaskContext context = forges.context_of(mirrored.value_or(project));
  std::map<std::int64_t, std::string> heads;
  for (const PullRequest& open :
       mirrored ? forges.mirror(project.id).open_pull_requests(*mirrored) : page.pull_requests) {
    heads[open.number] = open.head_sha;
    if (const auto seen = heads_.find(open.number); seen != heads_.end() && seen->second == open.head_sha)
      continue;
    context.write([&](Connection& db) {
      const std::optional<PullRequest> stored = load_pull_request(db, context.repository, open.number);
      const bool is_news = !stored || !stored->is_open || stored->head_sha != open.head_sha;
      if (is_news && link_jobs_of_head(db, context.repository, open))
        context.note(db, change::PullRequestChanged{open.number});
    });
  }
  heads_ = std::move(heads);
}

void RunPoller::poll(Forges& forges, Repository repository, Depth depth) {
  Database& database = services_.database;
  const RepositoryStatus status =
      database.read([&](Connection& db) { return repository_status(db, repository); });
  const bool is_first = !status.polled_at;
  std::size_t imported = 0;
  std::int64_t newest = newest_run_;
  std::string cursor;
  for (int count = 0; count < max_pages; ++count) {
    const RunPage page = fetch_page(forges.of(repository.forge), repository, cursor);
    if (depth == Depth::all) page_count_ = static_cast<std::size_t>(count) + 1;
    if (page.repository && page.repository->forge_id == repository.forge_id &&
        (page.repository->name != repository.path() ||
         page.repository->is_private != repository.is_private)) {
      repository = database.write([&](Connection& db) { return save_repository(db, *page.repository); });
    }

    if (cursor.empty()) follow_pull_requests(forges, repository, page);
    bool has_news = false;
    std::vector<const Run*> passed_over;
    for (const Run& run : page.runs) {
      const KnownRun known = database.read([&](Connection& db) { return load_run(db, repository, run.id); });
      if (known.polled >= run.revision) continue;
      has_news = true;
      const bool is_new = !is_first && run.id > newest_run_;
      // What ended before the first poll is history, unless its deliveries should have arrived.
      const bool is_old =
          is_first && (!status.heard_since || (run.is_completed && run.updated_at < *status.heard_since));
      if (is_old && run.is_completed && (status.heard_since || ++imported > runs_imported_at_first)) {
        passed_over.push_back(&run);
        continue;
      }
      const bool is_due = run.is_completed || depth == Depth::all || is_first;
      if (!is_new && !is_due) continue;
      // One that was deleted since the list was made must not hold up the others.
      const auto placed = unless_gone([&] { return std::optional(forges.place(repository, run)); });
      if (placed && is_new) announce_run(*placed);
      if (placed && is_due) queue_jobs_of_run(repository, *placed, is_old ? run.revision : known.polled);
    }
    for (const Run& run : page.runs) newest = std::max(newest, run.id);
    if (!passed_over.empty()) {
      database.write([&](Connection& db) {
        for (const Run* run : passed_over) save_run(db, repository, run->id, {.polled = run->revision});
      });
    }

    const bool is_past_horizon =
        page.runs.empty() || page.runs.back().created_at < services_.clock() - horizon;
    if (page.next.empty() || is_past_horizon || (depth == Depth::newest && !is_first && !has_news)) break;
    cursor = page.next;
  }
  newest_run_ = newest;
  if (depth == Depth::all || is_first || !status.poll_error.empty()) {
    database.write([&](Connection& db) { set_poll_result(db, repository, services_.clock(), ""); });
  }
}

}  // namespace redherring
