#include <algorithm>
#include <unordered_map>

#include "api/encode.hpp"
#include "api/handlers.hpp"
#include "api/signature_finder.hpp"
#include "authoring/signature_json.hpp"
#include "store/tables/mentions.hpp"
#include "store/tables/repositories.hpp"

namespace redherring {
namespace {

bool is_repositorys_own(const Signature& signature) {
  return signature.file.starts_with(repository_signatures_path);
}

struct OwnCatalog {
  Repository repository;
  std::shared_ptr<const Matcher> matcher;
};

/// Those of the repositories that have signatures of their own. Call it outside a scope.
std::vector<OwnCatalog> own_catalogs(const Services& services) {
  std::vector<OwnCatalog> catalogs;
  for (const Repository& repository : services.database.read(
           [](Connection& db) { return repositories_with_files(db, repository_signatures_path); }))
    catalogs.push_back({repository, services.configs.config_of(repository).matcher});
  return catalogs;
}

/// In how many jobs each signature is a cause, and in how many others it matched.
class SignatureCounts {
 public:
  explicit SignatureCounts(const RequestScope& scope) {
    const Selection selection = select_hits(scope.census, scope.filter);
    for (const auto& [job, hit] : once_for_each_signature(selection.hits)) {
      Count& count = count_of(*hit->signature, *job);
      ++count.hits;
      count.last_seen = std::max(count.last_seen, std::optional(job->finished_at));
    }
    std::unordered_map<std::int64_t, const CountedJob*> jobs(selection.diagnosed.size());
    for (const CountedJob* job : selection.diagnosed) jobs[job->diagnosis->key] = job;
    each_mention(scope.db, [&](std::int64_t key, std::string_view id) {
      if (const auto job = jobs.find(key); job != jobs.end()) ++count_of(id, *job->second).mentions;
    });
  }

  /// `owner` is null for a signature that all repositories have.
  [[nodiscard]] Json encode(const Signature& signature, const Repository* owner) const {
    Count total;
    if (const auto counts = counts_.find(signature.id); counts != counts_.end()) {
      for (const auto& [repository_id, count] : counts->second) {
        if (owner != nullptr && owner->id != repository_id) continue;
        total = {total.hits + count.hits, total.mentions + count.mentions,
                 std::max(total.last_seen, count.last_seen)};
      }
    }
    Json entry = encode_signature(signature);
    entry.update({{"hits", total.hits},
                  {"last_seen", or_null(total.last_seen)},
                  {"mentions", total.mentions},
                  {"repo", owner != nullptr ? Json(owner->name) : Json()}});
    return entry;
  }

 private:
  struct Count {
    std::int64_t hits = 0;
    std::int64_t mentions = 0;
    std::optional<Time> last_seen;
  };
  using ByRepository = std::map<std::int64_t, Count>;

  Count& count_of(std::string_view id, const CountedJob& job) {
    auto counts = counts_.find(id);
    if (counts == counts_.end()) counts = counts_.emplace(id, ByRepository()).first;
    return counts->second[job.kind->repository_id];
  }

  std::map<std::string, ByRepository, std::less<>> counts_;
};

}  // namespace

Response get_signatures(const Services& services, const Request& request) {
  Query query(request);
  const std::vector<OwnCatalog> owners = own_catalogs(services);
  return answer_in_scope(services, query, Filters::jobs, [&](RequestScope& scope) {
    const SignatureCounts counts(scope);
    const OwnCatalog* chosen = nullptr;
    Json others = Json::array();
    for (const OwnCatalog& owner : owners) {
      if (owner.repository.id == scope.filter.repository_id) {
        chosen = &owner;
        continue;
      }
      for (const Signature& signature : owner.matcher->catalog().signatures()) {
        if (is_repositorys_own(signature)) others.push_back(counts.encode(signature, &owner.repository));
      }
    }
    const Catalog& catalog =
        (chosen != nullptr ? *chosen->matcher : services.configs.shared_matcher()).catalog();
    Json signatures = encode_each(catalog.signatures(), [&](const Signature& signature) {
      return counts.encode(
          signature, chosen != nullptr && is_repositorys_own(signature) ? &chosen->repository : nullptr);
    });
    Json object{{"version", catalog.version()}};
    object["signatures"] = std::move(signatures);
    object["own_signatures"] = std::move(others);
    return object;
  });
}

Response post_signature_search(const Services& services, const Request& request) {
  Query query(request);
  query.finish();
  std::vector<std::pair<FoundSignature, std::string>> found;
  const std::vector<OwnCatalog> owners = own_catalogs(services);
  for (const auto& [repository, matcher] : owners) {
    for (const FoundSignature& each : find_signatures(*matcher, request.body, is_repositorys_own))
      found.emplace_back(each, repository.name);
  }
  for (const FoundSignature& each : find_signatures(services.configs.shared_matcher(), request.body))
    found.emplace_back(each, "");
  std::ranges::stable_sort(found, {}, [](const auto& each) { return each.first.by; });
  const auto encode_found = [](const auto& each) {
    const auto& [match, owner] = each;
    return Json{{"id", match.signature->id}, {"repo", or_null(owner)}, {"by", name_of(match.by)}};
  };
  return json_response({{"signatures", encode_each(found, encode_found)}});
}

}  // namespace redherring
