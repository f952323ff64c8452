#include "daemon/recording/suspects.hpp"

#include <algorithm>

#include "history/hosts/recovery.hpp"
#include "read/output/hosts.hpp"
#include "render/host_wording.hpp"

namespace redherring {

std::vector<PlaceRecord> current_suspects(const Census& census, std::optional<std::int64_t> repository_id,
                                          Time now) {
  std::vector<PlaceRecord> records =
      judge_machines(select(census, {.repository_id = repository_id, .since = now - evidence_lifetime}));
  std::erase_if(records, [](const PlaceRecord& record) { return record.health != Health::suspect; });
  return records;
}

std::optional<std::string> suspect_behind(const std::vector<PlaceRecord>& suspects, const StoredJob& hit) {
  const std::vector<std::string>& charged = hit.nodes.blamed.empty() ? hit.nodes.all : hit.nodes.blamed;
  for (const PlaceRecord& record : suspects) {
    const PoolComparison& finding = record.findings.front();
    if (record.attribute == Attribute::host) {
      if (record.name == hit.host && !hit.own_host.empty()) return describe_comparison(hit.own_host, finding);
    } else if (record.cluster_name == hit.nodes.cluster &&
               std::ranges::count(charged, record.name, host_key) > 0) {
      return describe_comparison(record.name, finding);
    }
  }
  return std::nullopt;
}

}  // namespace redherring
