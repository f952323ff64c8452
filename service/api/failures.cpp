#include "api/encode.hpp"
#include "api/handlers.hpp"
#include "api/job_json.hpp"
#include "api/test_json.hpp"
#include "render/wording.hpp"
#include "store/tables/hits.hpp"
#include "store/tables/jobs.hpp"
#include "store/tables/kept_logs.hpp"
#include "store/tables/mentions.hpp"
#include "store/tables/repositories.hpp"

namespace redherring {
namespace {

/// A page ends early once its jobs have this many between them.
constexpr std::size_t max_failures_on_page = 3000;

Response answer_for_failure(const Services& services, const Request& request,
                            const std::function<Json(Connection&, const StoredJob&)>& answer) {
  Query query(request);
  const std::string repository = query.repository();
  const std::string id = query.text("id");
  query.finish();
  return json_response(services.database.read(
      [&](Connection& db) { return answer(db, require_failure(db, repository, id)); }));
}

void keep_mentioning(Connection& db, const std::string& signature, std::vector<SelectedHit>& jobs) {
  std::set<std::int64_t> keys;
  each_mention(db, [&](std::int64_t key, std::string_view id) {
    if (id == signature) keys.insert(key);
  });
  std::erase_if(jobs, [&](const SelectedHit& each) { return !keys.contains(each.job->diagnosis->key); });
}

}  // namespace

Response get_failures(const Services& services, const Request& request) {
  Query query(request);
  JobPage page(query);
  page.is_oldest_first = query.word("order", "newest, oldest") == "oldest";
  const std::string mentioned = query.text("mentions");
  const bool with_recovered = query.flag("recovered");
  return answer_in_scope(services, query, Filters::failures, [&](RequestScope& scope) {
    scope.filter.with_recovered = with_recovered;
    std::vector<SelectedHit> jobs = select_hits(scope.census, scope.filter).first_hits();
    if (!mentioned.empty()) keep_mentioning(scope.db, mentioned, jobs);
    const auto remaining = page.remaining(jobs);
    Json rows = Json::array();
    std::size_t failures = 0;
    for (const auto& [job, hit] : remaining) {
      if (rows.size() == page.limit || failures >= max_failures_on_page) break;
      rows.push_back(encode_listed_job(scope.services, scope.db, load_job(scope.db, job->diagnosis->key),
                                       hit->problem_id));
      failures += rows.back()["failures"].size() + rows.back()["recovered"].size();
    }
    const Json next = JobPage::next(remaining, rows.size());
    return Json{{"failures", std::move(rows)}, {"total", jobs.size()}, {"next", next}};
  });
}

Response get_failure(const Services& services, const Request& request) {
  return answer_for_failure(services, request, [&](Connection& db, const StoredJob& job) {
    Json failure = encode_job(services, db, job);
    // Advice follows the assessment, which may have withdrawn the log's excuse.
    const Verdict assessed = from_name<Verdict>(text_at(failure["assessment"], "verdict")).value();
    const Repository repository = find_repository(db, job.repository).value();
    failure["repo_url"] = repository_url(services, repository);
    failure["repo_forge"] = repository.forge_id ? Json(name_of(repository.forge)) : Json();
    const ForgeKind ran_on = mirror_of_run(job.job.run_id) ? ForgeKind::gitlab : repository.forge;
    failure["forge"] = job.job.run_id ? Json(name_of(ran_on)) : Json();
    failure["advice"] = advice(
        job.has_failures() ? job.outline->failures.front() : Failure{.verdict = Verdict::passed}, assessed);
    Json known = encode_known_tests(db, repository.id, failure);
    failure["known_tests"] = std::move(known);
    failure["log"] = encode_marked_log(load_diagnosis(db, job), load_kept_log(db, job.key));
    return failure;
  });
}

Response get_log(const Services& services, const Request& request) {
  return answer_for_failure(services, request, [](Connection& db, const StoredJob& job) {
    const auto encode_line = [](const LogLine& line) {
      return Json{{"line", line.number}, {"text", line.text}};
    };
    return Json{{"lines", encode_each(load_kept_log(db, job.key), encode_line)}};
  });
}

}  // namespace redherring
