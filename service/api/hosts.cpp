#include <algorithm>
#include <map>

#include "api/encode.hpp"
#include "api/handlers.hpp"
#include "render/host_wording.hpp"

namespace redherring {
namespace {

constexpr std::size_t max_runners_listed = 20;
constexpr std::size_t max_images_listed = 100;

Json encode_rate(HitCount count) {
  const auto [low, high] = rate_interval(count);
  const double rate = static_cast<double>(count.hits) / static_cast<double>(count.jobs);
  return {{"hits", count.hits}, {"jobs", count.jobs}, {"rate", rate}, {"low", low}, {"high", high}};
}

Json encode_place(const PlaceRecord& record) {
  const auto encode_comparison = [&](const PoolComparison& comparison) {
    return Json{{"signature", or_null(comparison.signature)},
                {"own", encode_rate(comparison.own)},
                {"rest", encode_rate(comparison.rest)},
                {"since", or_null(comparison.since)},
                {"p_value", comparison.p_value ? Json(*comparison.p_value) : Json()},
                {"text", describe_comparison(record.name, comparison)}};
  };
  return {{"name", record.name},
          {"kind", name_of(record.attribute)},
          {"jobs", record.jobs},
          {"hits", record.hits},
          {"infrastructure_hits", record.infrastructure_hits},
          {"recovered", record.recovered},
          {"left_to_nodes", record.left_to_nodes},
          {"from_forks", record.from_forks},
          {"rated", record.is_rated},
          {"rate", record.rate ? encode_rate(*record.rate) : Json()},
          {"suspect", record.health == Health::suspect},
          {"state", name_of(record.health)},
          {"comparison", record.comparison ? encode_comparison(*record.comparison) : Json()},
          {"findings", encode_each(record.findings, encode_comparison)},
          {"cluster", record.cluster ? encode_comparison(*record.cluster) : Json()},
          {"signatures", encode_tallies(record.signatures)},
          {"pools", record.pools},
          {"last_seen", format_time(record.last_seen)}};
}

/// Those of one attribute and, unless it is empty, one name.
std::vector<PlaceRecord> places_of(const std::vector<PlaceRecord>& records, Attribute attribute,
                                   const std::string& name = "") {
  std::vector<PlaceRecord> chosen;
  std::ranges::copy_if(records, std::back_inserter(chosen), [&](const PlaceRecord& record) {
    return record.attribute == attribute && (name.empty() || record.name == name);
  });
  return chosen;
}

/// Slurm refuses a name that it does not know, and a name that two clusters share is two nodes. So a list
/// never mixes clusters: where several have one, `exclude` is that of the jobs that name no cluster.
Json encode_excludes(const std::vector<PlaceRecord>& nodes) {
  std::map<std::string, std::vector<PlaceRecord>> clusters;
  for (const PlaceRecord& node : nodes) clusters[node.cluster_name].push_back(node);
  Json listed = Json::array();
  std::map<std::string, std::string> options;
  for (const auto& [name, own] : clusters) {
    const std::string option = exclude_option(own);
    listed.push_back({{"name", or_null(name)}, {"nodes", own.size()}, {"exclude", or_null(option)}});
    if (!option.empty()) options[name] = option;
  }
  return {{"exclude", or_null(options.size() == 1 ? options.begin()->second : options[""])},
          {"clusters", listed}};
}

}  // namespace

Json encode_machine(const PlaceRecord& record) {
  Json object{{"hostname", record.name}};
  object.update(encode_place(record));
  std::vector<std::string> runners(record.runners.begin(), record.runners.end());
  runners.resize(std::min(runners.size(), max_runners_listed));
  object.update({{"hosted", record.is_hosted},
                 {"runners", runners},
                 {"total_runners", record.runners.size()},
                 {"advice", or_null(host_advice(record))},
                 {"exclude", or_null(exclude_option({&record, 1}))},
                 {"cluster_name", or_null(record.cluster_name)},
                 {"declared_down", record.declared_down},
                 {"explained_by", or_null(record.explained_by)},
                 {"alike", record.alike}});
  return object;
}

Response get_hosts(const Services& services, const Request& request) {
  Query query(request);
  const RankedPage page(query);
  const std::size_t max_nodes = inner_limit(query, static_cast<std::size_t>(page.limit));
  return answer_in_scope(services, query, Filters::machines, [&](RequestScope& scope) {
    const Selection selection = select(scope.census, whole_pools(scope.filter));
    const std::vector<PlaceRecord> machines = judge_machines(selection);
    const std::vector<PlaceRecord> hosts = places_of(machines, Attribute::host, scope.filter.host);
    const std::vector<PlaceRecord> nodes = places_of(machines, Attribute::node, scope.filter.node);
    std::vector<SelectedHit> faults = selection.hits;
    std::erase_if(faults, [&](const SelectedHit& each) {
      return !blames_infrastructure(scope.census.verdict_of(*each.hit));
    });

    Json object = page.encode("hosts", encode_each(page.of(hosts), encode_machine), std::ssize(hosts));
    object.update({{"nodes", encode_each(first_items(nodes, max_nodes), encode_machine)},
                   {"total_nodes", nodes.size()},
                   {"jobs", selection.jobs.size()},
                   {"signatures", encode_signature_hits(scope, once_for_each_signature(faults))}});
    object.update(encode_excludes(nodes));
    return object;
  });
}

Response get_host(const Services& services, const Request& request) {
  Query query(request);
  return answer_in_scope(services, query, Filters::machines, [&](RequestScope& scope) {
    const JobFilter& filter = scope.filter;
    if (filter.host.empty() == filter.node.empty()) throw HttpError(400, "give either host or node");
    const std::vector<PlaceRecord> found =
        places_of(judge_machines(select(scope.census, whole_pools(filter))),
                  filter.node.empty() ? Attribute::host : Attribute::node, filter.host + filter.node);
    if (found.empty()) throw HttpError(404, "no job of this period is known to have run there");
    return encode_machine(found.front());
  });
}

Response get_images(const Services& services, const Request& request) {
  Query query(request);
  const std::size_t limit = inner_limit(query, max_images_listed);
  return answer_in_scope(services, query, Filters::jobs, [&](RequestScope& scope) {
    const std::vector<PlaceRecord> records = judge_images(select(scope.census, scope.filter));
    Json object;
    for (const Attribute attribute : logged_attributes) {
      const std::vector<PlaceRecord> places = places_of(records, attribute);
      const std::string name = std::string(name_of(attribute)) + 's';
      object[name] = encode_each(first_items(places, limit), encode_place);
      object["total_" + name] = places.size();
    }
    return object;
  });
}

}  // namespace redherring
