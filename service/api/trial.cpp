#include <algorithm>

#include "api/encode.hpp"
#include "api/handlers.hpp"
#include "api/plain_words.hpp"
#include "api/scan.hpp"
#include "authoring/check.hpp"
#include "catalog/signature_file.hpp"
#include "classify/replay.hpp"
#include "config/file_error.hpp"
#include "history/problems/predecessors.hpp"
#include "store/tables/hits.hpp"
#include "store/tables/kept_logs.hpp"

namespace redherring {
namespace {

constexpr std::size_t max_tried_signatures = 20;

/// What becomes of the first failure that the tried signatures decide or, where they only match, of the
/// gravest. Null where they do not match.
Json encode_trial_change(const std::vector<Signature>& tried, const Diagnosis& stored,
                         const DiagnosedJob& job) {
  const std::vector<Failure>& failures = job.diagnosis.failures;
  const auto is_tried = [&](const std::string& id) {
    return std::ranges::count(tried, id, &Signature::id) > 0;
  };
  const auto decided = std::ranges::find_if(failures, is_tried, &Failure::signature);
  // A winner is no failure's signature where a line that reads like an error then took its place.
  const bool wins = decided != failures.end() || std::ranges::any_of(job.winners, is_tried);
  if (!wins && std::ranges::none_of(job.matched, is_tried)) return nullptr;

  const auto index = static_cast<std::size_t>(decided != failures.end() ? decided - failures.begin() : 0);
  const Failure& before =
      stored.failures.at(find_predecessors(stored.failures, failures).at(index).value_or(0));
  const LogLine line = failures[index].cause.value_or(Cause{}).line;
  return {{"verdict", name_of(before.verdict)},
          {"wins", wins},
          {"new_verdict", name_of(failures[index].verdict)},
          {"line", {{"line", line.number}, {"text", line.text}}}};
}

}  // namespace

Response post_trial(const Services& services, const Request& request) {
  Query query(request);
  const JobPage page(query);
  const TextFile file{"draft.yaml", request.body};
  std::vector<Signature> tried;
  std::optional<Matcher> matcher;
  try {
    PatternBudget budget(Origin::repository);
    tried = parse_signatures(file, budget);
    if (tried.empty() || tried.size() > max_tried_signatures)
      throw HttpError(422, "the body must hold from 1 to 20 signatures",
                      "Write from 1 to 20 signatures to try.");
    matcher.emplace(matcher_for(services, Query(request).repository())->catalog().with({file}));
  } catch (const FileError& error) {
    throw HttpError(422, error.what(), explain_signature_error(error.what()));
  }
  std::vector<std::string> faults;
  for (const Signature& signature : tried) {
    if (Query(request).text("cursor").empty())
      std::ranges::move(check_signature(*matcher, signature), std::back_inserter(faults));
  }

  return answer_in_scope(services, query, Filters::failures, [&](RequestScope& scope) {
    Json matches = Json::array();
    std::int64_t untried = 0;
    Json object = LogScan(scope, page).run([&](const SelectedHit& selected) {
      const Hit stored = load_hit(scope.db, selected.job->diagnosis->key, selected.hit->problem_id);
      const Diagnosis diagnosis = load_diagnosis(scope.db, stored);
      const auto job = replay(*matcher, diagnosis, load_transcript(scope.db, stored.key, diagnosis));
      if (!job) {
        ++untried;
        return true;
      }
      Json change = encode_trial_change(tried, diagnosis, *job);
      if (change.is_null()) return true;
      Json match = encode_match(stored);
      match.update(change);
      matches.push_back(std::move(match));
      return matches.size() < page.limit;
    });
    object.update({{"faults", faults}, {"matches", matches}, {"untried", untried}});
    return object;
  });
}

}  // namespace redherring
