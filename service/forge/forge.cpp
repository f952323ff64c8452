#include "forge/forge.hpp"

namespace redherring {

Tracker& Forge::tracker() {
  throw ForgeError("redherring has no issues, commands or fixes on " + name(), ForgeError::Kind::refused);
}

std::vector<std::int64_t> Forge::runs_on_page(const Repository& repository, const PageAddress& address) {
  if (address.kind != PageAddress::Kind::pull_request) return {address.id};
  std::vector<std::int64_t> ids;
  for (const Run& run : list_runs_of_commit(repository, get_pull_request(repository, address.id).head_sha))
    ids.push_back(run.id);
  return ids;
}

}  // namespace redherring
