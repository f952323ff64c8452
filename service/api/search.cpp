#include "api/search.hpp"

#include <algorithm>
#include <limits>

#include "api/encode.hpp"
#include "api/line_search.hpp"
#include "api/plain_words.hpp"
#include "api/scan.hpp"
#include "store/tables/hits.hpp"
#include "store/tables/kept_logs.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

constexpr std::size_t max_lines_shown = 3;
constexpr std::size_t max_context_bytes = 200;
constexpr std::size_t max_unfinished_searches = 8;

LineSearch read_line_search(Query& query) {
  SoughtLine sought{.is_pattern = query.flag("regex")};
  sought.text = sought.is_pattern ? query.text("q") : std::string(trim(query.long_text("q")));
  if (sought.text.empty()) Query::refuse("q", "the text to search for", "Type the text to search for.");
  const std::string letter_case = query.word("case", "match, ignore");
  sought.matches_case = letter_case.empty() ? sought.is_pattern : letter_case == "match";
  try {
    return LineSearch(sought);
  } catch (const std::invalid_argument& error) {
    Query::refuse("q", std::string("an RE2 pattern, but ") + error.what(),
                  explain_pattern_error(error.what()));
  }
}

Json encode_matching_line(const LogLine& line, const LineSearch& search) {
  const std::string_view text = line.text;
  const std::string_view match = search.match_in(text);
  const auto start = static_cast<std::size_t>(match.data() - text.data());
  std::size_t first = start - std::min(start, max_context_bytes);
  while (first < start && (text[first] & 0xC0) == 0x80) ++first;
  return {{"line", line.number},
          {"before", (first > 0 ? "…" : "") + std::string(text.substr(first, start - first))},
          {"match", shorten(match, max_context_bytes)},
          {"after", shorten(text.substr(start + match.size()), max_context_bytes)}};
}

/// Reads the logs of one page of a search, several at a time, since a query takes longer than a log.
class LogSearcher {
 public:
  /// `candidates` are the keys of the logs that may have the line, in order.
  LogSearcher(Connection& db, const LineSearch& search, const LogScan& scan,
              std::span<const std::int64_t> candidates)
      : db_(db), search_(search) {
    for (const SelectedHit& selected : scan.jobs()) {
      const std::int64_t key = selected.job->diagnosis->key;
      if (!std::ranges::binary_search(candidates, key)) continue;
      places_[key] = queue_.size();
      queue_.push_back(key);
    }
  }

  /// `will_be_listed` spares `encode_found` a second reading.
  bool has_line(const SelectedHit& selected, bool will_be_listed = false) {
    const std::int64_t key = selected.job->diagnosis->key;
    const auto place = places_.find(key);
    if (place == places_.end()) return false;
    if (!outcomes.contains(key)) {
      const auto rest = std::span(queue_).subspan(place->second);
      read_logs(rest.first(std::min(rest.size(), logs_per_query)), will_be_listed);
    }
    return outcomes[key];
  }

  /// Of a job that has the line.
  Json encode_found(const SelectedHit& selected) {
    const std::int64_t key = selected.job->diagnosis->key;
    if (!lines_.contains(key)) read_logs({&key, 1}, true);
    Json match = encode_match(load_hit(db_, key, selected.hit->problem_id));
    match.update(lines_.at(key));
    return match;
  }

  SearchMemory::Outcomes outcomes;

 private:
  void read_logs(std::span<const std::int64_t> keys, bool with_lines) {
    const auto is_wanted = [&](std::string_view line) { return search_.is_in(line); };
    const auto encode_line = [&](const LogLine& line) { return encode_matching_line(line, search_); };
    each_kept_log(db_, keys, [&](std::int64_t key, KeptRows log) {
      if (!with_lines) {
        outcomes[key] = log.has_line(is_wanted);
        return;
      }
      const std::vector<LogLine> lines = log.lines(is_wanted);
      outcomes[key] = !lines.empty();
      if (lines.empty()) return;
      const auto shown = std::span(lines).first(std::min(lines.size(), max_lines_shown));
      lines_[key] = {{"count", lines.size()}, {"lines", encode_each(shown, encode_line)}};
    });
  }

  Connection& db_;
  const LineSearch& search_;
  std::vector<std::int64_t> queue_;                       ///< The candidates, in the order of the scan.
  std::unordered_map<std::int64_t, std::size_t> places_;  ///< In `queue_`, by key.
  std::unordered_map<std::int64_t, Json> lines_;          ///< The members of a match that tell of its lines.
};

JobOrder order_of_hit(const SelectedHit& selected) {
  return order_of(selected.job);
}

/// Sorts them, the oldest first.
Json summarise_found(const Census& census, std::vector<SelectedHit>& found, std::size_t places) {
  std::ranges::sort(found, {}, order_of_hit);
  Selection selection{census};
  std::ranges::transform(found, std::back_inserter(selection.diagnosed), &SelectedHit::job);
  return {{"hits", found.size()},
          {"first_seen", found.empty() ? Json() : or_null(found.front().job->finished_at)},
          {"last_seen", found.empty() ? Json() : or_null(found.back().job->finished_at)},
          {"where", encode_locations(locate_hits(selection), places)}};
}

/// `found` are this page's.
Json encode_search_totals(const Census& census, const LogScan& scan, LogSearcher& searcher,
                          std::vector<SelectedHit> found) {
  for (const SelectedHit& job : scan.earlier_jobs()) {
    if (searcher.has_line(job)) found.push_back(job);
  }
  Json totals = summarise_found(census, found, std::numeric_limits<std::size_t>::max());
  const auto is_unread_and_older = [&](const SelectedHit& job) {
    return order_of_hit(job) < order_of_hit(found.front()) && !scan.has_log(job);
  };
  totals.update(
      {{"first", found.empty() ? Json() : searcher.encode_found(found.front())},
       {"last", found.empty() ? Json() : searcher.encode_found(found.back())},
       {"expired_before", found.empty() ? 0 : std::ranges::count_if(scan.jobs(), is_unread_and_older)}});
  return totals;
}

}  // namespace

SearchMemory::Outcomes SearchMemory::take(const std::string& search) {
  const std::scoped_lock lock(mutex_);
  const auto left = std::ranges::find(unfinished_, search, &std::pair<std::string, Outcomes>::first);
  if (left == unfinished_.end()) return {};
  Outcomes outcomes = std::move(left->second);
  unfinished_.erase(left);
  return outcomes;
}

void SearchMemory::leave(std::string search, Outcomes outcomes) {
  const std::scoped_lock lock(mutex_);
  unfinished_.emplace_front(std::move(search), std::move(outcomes));
  if (unfinished_.size() > max_unfinished_searches) unfinished_.pop_back();
}

Response get_search(const Services& services, SearchMemory& memory, const Request& request) {
  Query query(request);
  LineSearch search = read_line_search(query);
  const bool has_totals = query.flag("totals");
  const bool is_tally = query.flag("tally") || has_totals;
  JobPage page(query);
  page.is_oldest_first = query.word("order", "newest, oldest") == "oldest";

  return answer_in_scope(services, query, Filters::failures, [&](RequestScope& scope) {
    const LogScan scan(scope, page);
    const auto may_have_line = [&](std::string_view filter) { return search.may_be_in(filter); };
    LogSearcher searcher(scope.db, search, scan,
                         services.log_filters->select(scope.db, scan.kept(), may_have_line));
    if (has_totals && !scan.earlier_jobs().empty()) searcher.outcomes = memory.take(search.key());

    std::vector<SelectedHit> found;
    Json matches = Json::array();
    Json object = scan.run([&](const SelectedHit& job) {
      const bool has_room = matches.size() < page.limit;
      if (!searcher.has_line(job, has_room)) return true;
      found.push_back(job);
      if (has_room) matches.push_back(searcher.encode_found(job));
      return is_tally || matches.size() < page.limit;
    });
    object["matches"] = std::move(matches);
    object.update(summarise_found(scope.census, found, usual_places));
    object["without_prefix"] = or_null(search.without_prefix());
    object["totals"] = has_totals ? encode_search_totals(scope.census, scan, searcher, found) : Json();
    if (has_totals && !object["next"].is_null()) memory.leave(search.key(), std::move(searcher.outcomes));
    return object;
  });
}

}  // namespace redherring
