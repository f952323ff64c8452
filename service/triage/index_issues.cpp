#include "github/conversations.hpp"
#include "insight/issue_text.hpp"
#include "store/issues.hpp"
#include "store/pull_requests.hpp"
#include "store/repositories.hpp"
#include "triage/handlers.hpp"
#include "triage/tasks.hpp"

namespace redherring {

void index_issues(const Services& services, const Repository& repository, const std::vector<Issue>& issues) {
  std::vector<std::set<std::string>> fingerprints;
  fingerprints.reserve(issues.size());
  const Rules rules = services.rulebook.rules_of(repository);
  for (const Issue& issue : issues) {
    fingerprints.emplace_back();
    for (const Diagnosis& failure : failures_in(*rules.matcher, issue.text))
      fingerprints.back().insert(failure.fingerprint);
  }
  services.database.write([&](Connection& db) {
    for (std::size_t index = 0; index < issues.size(); ++index) {
      for (const std::string& changed : save_issue(db, repository, issues[index], fingerprints[index])) {
        mark_stale(db, repository, open_pull_requests_hit_by(db, repository, changed), services.clock());
      }
    }
  });
}

void index_issues(const Services& services, Session& session, const Task& task) {
  index_issues(services, session, services.database.read([&](Connection& db) {
    return load_repository(db, target_of(task).repository_id);
  }));
}

void index_issues(const Services& services, Session& session, const Repository& repository) {
  Database& database = services.database;
  const std::string catalog = services.rulebook.rules_of(repository).matcher->catalog().version();
  std::optional<Time> until =
      database.read([&](Connection& db) { return issues_read_until(db, repository, catalog); });
  try {
    for (IssuePage page = first_issues(session, repository, until);;) {
      index_issues(services, repository, page.issues);
      const bool has_advanced = page.updated_until > until;
      if (has_advanced) {
        until = page.updated_until;
        database.write([&](Connection& db) { set_issues_read_until(db, repository, catalog, until); });
      }
      if (page.next.empty()) return;
      // An issue that is updated meanwhile shifts the pages, and one would slip between them.
      page = has_advanced ? first_issues(session, repository, until) : next_issues(session, repository, page);
    }
  } catch (const GitHubError& error) {
    // The repository has its issues turned off.
    if (!error.is_gone()) throw;
  }
}

}  // namespace redherring
