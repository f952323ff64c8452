#include "api/encode.hpp"

#include <algorithm>

#include "store/tables/hits.hpp"
#include "store/tables/issues.hpp"

namespace redherring {
namespace {

template <typename Encode>
Json encode_each_kind(const HitLocations& where, Encode encode_shares) {
  Json object{{"repos", encode_shares(where.repositories, false)},
              {"workflows", encode_shares(where.workflows, false)},
              {"branches", encode_shares(where.branches, false)},
              {"jobs", encode_shares(where.job_names, false)}};
  for (const auto& [attribute, places] : where.places)
    object[std::string(name_of(attribute)) + 's'] = encode_shares(places, attribute == Attribute::node);
  return object;
}

}  // namespace

Response json_response(const Json& body, unsigned status) {
  return {status, "application/json", to_text(body) + '\n'};
}

std::int64_t whole_seconds(Duration duration) {
  return duration / std::chrono::seconds(1);
}

Json repository_url(const Services& services, const Repository& repository) {
  const std::string& site =
      repository.forge == ForgeKind::github ? services.web_url : services.settings.gitlab.url;
  return or_null(repository.forge_id ? site + '/' + repository.path() : "");
}

std::optional<std::int64_t> issue_of(Connection& db, const Problem& problem) {
  const auto issue = find_issue(db, problem.repository_id, problem.fingerprint);
  return issue ? issue->number : problem.issue_number;
}

Json encode_tallies(const std::vector<Tally>& signatures) {
  return encode_each(signatures, [](const Tally& tally) {
    return Json{{"id", tally.name}, {"hits", tally.hits}};
  });
}

Json encode_signature_hits(const RequestScope& scope, const std::vector<SelectedHit>& hits) {
  return encode_each(tally_signatures(hits), [&](const Tally& tally) {
    // A hit knows its title even if the signature is a repository's own, or is gone.
    const auto& [job, hit] = *std::find_if(hits.rbegin(), hits.rend(), [&](const SelectedHit& each) {
      return *each.hit->signature == tally.name;
    });
    return Json{
        {"id", tally.name},
        {"title", load_hit(scope.db, job->diagnosis->key, hit->problem_id).failure.cause.value().title},
        {"verdict", name_of(hit->verdict)},
        {"hits", tally.hits}};
  });
}

Json encode_locations(const HitLocations& where, std::size_t limit) {
  return encode_each_kind(where, [&](const std::vector<Share>& shares, bool of_nodes) {
    return encode_each(first_items(shares, limit), [&](const Share& share) {
      const Json sample =
          share.sample ? Json{{"hits", share.sample->hits}, {"jobs", share.sample->jobs}} : Json();
      Json object{
          {"name", share.name}, {"hits", share.hits}, {"jobs", or_null(share.jobs)}, {"sample", sample}};
      if (of_nodes) object["cluster_name"] = or_null(share.cluster_name);
      return object;
    });
  });
}

Json encode_location_totals(const HitLocations& where) {
  return encode_each_kind(where,
                          [](const std::vector<Share>& shares, bool /*of_nodes*/) { return shares.size(); });
}

}  // namespace redherring
