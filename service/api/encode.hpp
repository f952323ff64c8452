/// The JSON that several routes share.
#pragma once

#include <future>

#include "api/scope.hpp"
#include "history/counts/totals.hpp"
#include "history/hosts/spread.hpp"
#include "history/hosts/suspects.hpp"
#include "http/message.hpp"
#include "json/json.hpp"

namespace redherring {

Response json_response(const Json& body, unsigned status = 200);

template <typename Items, typename Encode>
Json encode_each(const Items& items, Encode encode_item) {
  Json array = Json::array();
  for (const auto& item : items) array.push_back(encode_item(item));
  return array;
}

std::int64_t whole_seconds(Duration duration);
/// Null for one that only uploads have named.
Json repository_url(const Services& services, const Repository& repository);

/// The issue that tracks it.
std::optional<std::int64_t> issue_of(Connection& db, const Problem& problem);

Json encode_tallies(const std::vector<Tally>& signatures);
/// The hits of each signature, with its title.
Json encode_signature_hits(const RequestScope& scope, const std::vector<SelectedHit>& hits);
inline constexpr std::size_t usual_places = 20;
/// The first `limit` of each kind.
Json encode_locations(const HitLocations& where, std::size_t limit = usual_places);
/// How many there are of each kind.
Json encode_location_totals(const HitLocations& where);
Json encode_machine(const PlaceRecord& record);

using JudgedMachines = std::shared_future<std::vector<PlaceRecord>>;

/// `machines` are judged if they are needed and not given.
Json encode_problems(const RequestScope& scope, const std::vector<ProblemCost>& problems,
                     JudgedMachines machines = {});

}  // namespace redherring
