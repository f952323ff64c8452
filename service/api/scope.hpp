/// The filters that the routes share, and the jobs that they choose.
#pragma once

#include <algorithm>
#include <functional>
#include <span>

#include "api/query.hpp"
#include "daemon/services.hpp"
#include "history/counts/selection.hpp"
#include "json/json.hpp"
#include "model/history.hpp"

namespace redherring {

/// A request's view of the database.
struct RequestScope {
  const Services& services;
  Connection& db;
  Census census;
  JobFilter filter;

  [[nodiscard]] std::shared_ptr<const TestHistory> test_history(std::int64_t repository_id) const {
    return services.test_histories->of(census, repository_id);
  }
};

enum class Filters {
  period,    ///< repo, since and until
  jobs,      ///< Also workflow and branch.
  machines,  ///< Also host, node and cluster.
  failures,  ///< Also verdict, signature, fingerprint and problem.
};

/// Takes the filters, which must be the last of the query's parameters, and answers from one snapshot.
Response answer_in_scope(const Services& services, Query& query, Filters filters,
                         const std::function<Json(RequestScope&)>& answer);

/// The same jobs, on any host and with any failure: a host is judged against all its pool.
JobFilter whole_pools(const JobFilter& filter);

/// With the repository's own signatures, if one is named. Call it outside a scope.
std::shared_ptr<const Matcher> matcher_for(const Services& services, const std::string& repository);

/// Throws HttpError where there is none.
StoredJob require_failure(Connection& db, const std::string& repository, const std::string& id);

/// How many items a list inside an answer may have: `usual`, or all where the query says `whole=true`.
std::size_t inner_limit(Query& query, std::size_t usual);

template <typename Item>
std::span<const Item> first_items(const std::vector<Item>& items, std::size_t limit) {
  return std::span(items).first(std::min(items.size(), limit));
}

/// A page of a ranked list, whose cursor is an offset.
class RankedPage {
 public:
  explicit RankedPage(Query& query, std::int64_t default_limit = Query::default_limit);

  template <typename Item>
  [[nodiscard]] std::vector<Item> of(const std::vector<Item>& items) const {
    return {items.begin() + std::min(offset, std::ssize(items)),
            items.begin() + std::min(offset + limit, std::ssize(items))};
  }

  /// `{name: items, "total", "next"}`
  [[nodiscard]] Json encode(const std::string& name, Json items, std::int64_t total) const;

  std::int64_t limit;
  std::int64_t offset;
};

/// A page of failed jobs in the order of time, whose cursor is the last one that was seen.
class JobPage {
 public:
  explicit JobPage(Query& query);

  /// Sorts them, and returns those past the cursor.
  [[nodiscard]] std::span<const SelectedHit> remaining(std::vector<SelectedHit>& jobs) const;
  /// The cursor once `seen` of those are seen; null if they are all.
  [[nodiscard]] static Json next(std::span<const SelectedHit> remaining, std::size_t seen);

  std::size_t limit;
  bool is_oldest_first = false;

 private:
  std::optional<JobOrder> after_;
};

}  // namespace redherring
