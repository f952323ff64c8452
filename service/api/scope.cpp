#include "api/scope.hpp"

#include <algorithm>
#include <limits>

#include <fmt/core.h>
#include <re2/re2.h>

#include "api/encode.hpp"
#include "daemon/recording/job_nodes.hpp"
#include "read/output/hosts.hpp"
#include "store/tables/jobs.hpp"
#include "store/tables/lists.hpp"
#include "store/tables/repositories.hpp"

namespace redherring {

Response answer_in_scope(const Services& services, Query& query, Filters filters,
                         const std::function<Json(RequestScope&)>& answer) {
  const std::string repository = query.repository();
  JobFilter filter{.since = query.time("since"), .until = query.time("until")};
  std::string fingerprint;
  if (filters >= Filters::jobs) {
    filter.workflow = query.text("workflow");
    filter.branch = query.text("branch");
  }
  if (filters >= Filters::machines) {
    filter.host = query.text("host");
    filter.node = host_key(query.text("node"));
    if (const std::string cluster = query.text("cluster"); !cluster.empty())
      filter.cluster = cluster_key(cluster);
  }
  if (filters >= Filters::failures) {
    filter.job_verdict = from_name<Verdict>(query.word("verdict", "flake, environment, code, unknown"));
    filter.signature = query.text("signature");
    fingerprint = query.text("fingerprint");
    if (const auto id = query.number("problem", "a problem's id")) filter.problems = std::set{*id};
  }
  query.finish();

  return json_response(services.database.read([&](Connection& db) {
    if (!repository.empty()) filter.repository_id = find_repository(db, repository).value_or(Repository{}).id;
    if (!fingerprint.empty()) {
      std::set<std::int64_t> ids = problems_with_fingerprint(db, fingerprint);
      std::erase_if(ids, [&](std::int64_t id) { return filter.problems && !filter.problems->contains(id); });
      filter.problems = ids;
    }
    RequestScope scope{services, db, services.census->read(db), filter};
    return answer(scope);
  }));
}

JobFilter whole_pools(const JobFilter& filter) {
  return {.repository_id = filter.repository_id,
          .since = filter.since,
          .until = filter.until,
          .workflow = filter.workflow,
          .branch = filter.branch,
          .cluster = filter.cluster};
}

std::shared_ptr<const Matcher> matcher_for(const Services& services, const std::string& repository) {
  const auto known = services.database.read(
      [&](Connection& db) { return repository.empty() ? std::nullopt : find_repository(db, repository); });
  return services.configs.config_of(known.value_or(Repository{})).matcher;
}

StoredJob require_failure(Connection& db, const std::string& repository, const std::string& id) {
  const auto job = find_job(db, repository, id);
  if (!job || !job->outline)
    throw HttpError(404, "no failure has this repo and id", "This failure is not stored. Check the address.");
  return *job;
}

std::size_t inner_limit(Query& query, std::size_t usual) {
  return query.flag("whole") ? std::numeric_limits<std::size_t>::max() : usual;
}

RankedPage::RankedPage(Query& query, std::int64_t default_limit)
    : limit(query.limit(default_limit)), offset(query.number("cursor", Query::expected_cursor).value_or(0)) {}

Json RankedPage::encode(const std::string& name, Json items, std::int64_t total) const {
  return {{name, std::move(items)},
          {"total", total},
          {"next", or_null(offset + limit < total ? std::to_string(offset + limit) : "")}};
}

JobPage::JobPage(Query& query) : limit(static_cast<std::size_t>(query.limit())) {
  static const RE2 place(R"((-?\d{1,18})_(\d{1,18}))");
  const std::string cursor = query.text("cursor");
  if (cursor.empty()) return;
  std::int64_t milliseconds = 0;
  std::int64_t key = 0;
  if (!RE2::FullMatch(cursor, place, &milliseconds, &key)) Query::refuse("cursor", Query::expected_cursor);
  after_ = {Time(Duration(milliseconds)), key};
}

std::span<const SelectedHit> JobPage::remaining(std::vector<SelectedHit>& jobs) const {
  const auto precedes = [this](const JobOrder& left, const JobOrder& right) {
    return is_oldest_first ? left < right : left > right;
  };
  const auto order = [](const SelectedHit& each) { return order_of(each.job); };
  std::ranges::sort(jobs, precedes, order);
  return {after_ ? std::ranges::upper_bound(jobs, *after_, precedes, order) : jobs.begin(), jobs.end()};
}

Json JobPage::next(std::span<const SelectedHit> remaining, std::size_t seen) {
  if (seen >= remaining.size()) return nullptr;
  const auto [time, key] = order_of(remaining[seen - 1].job);
  return fmt::format("{}_{}", time.time_since_epoch().count(), key);
}

}  // namespace redherring
