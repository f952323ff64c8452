#include <filesystem>

#include "api/encode.hpp"
#include "api/handlers.hpp"
#include "store/queue/queue.hpp"
#include "store/tables/lists.hpp"
#include "store/tables/passing_logs.hpp"
#include "store/tables/repositories.hpp"

namespace redherring {
namespace {

/// What the dashboard needs to write commands that reach this daemon's files.
Json encode_installation(const Settings& settings) {
  const auto absolute = [](const std::string& path) {
    return std::filesystem::absolute(path).lexically_normal().string();
  };
  return {{"database", describe_location(settings.database)},
          {"signature_folders", encode_each(settings.signatures, absolute)}};
}

}  // namespace

Response get_status(const Services& services, const Request& /*request*/) {
  return services.database.read([&](Connection& db) {
    const QueueStatus queue = queue_status(db);
    Json errors = Json::array();
    for (const Task& task : queue.troubled) {
      errors.push_back({{"kind", name_of(task.kind)},
                        {"attempts", task.attempts},
                        {"parked", task.is_parked},
                        {"queued_at", format_time(task.created_at)},
                        {"reason", task.last_error}});
    }
    Json repositories = Json::array();
    for (const RepositoryStatus& status : repository_statuses(db)) {
      repositories.push_back({{"repo", status.name},
                              {"polled_at", or_null(status.polled_at)},
                              {"poll_error", or_null(status.poll_error)},
                              {"settings_error", or_null(status.settings_error)},
                              {"webhook_error", or_null(status.webhook_error)}});
    }
    std::size_t jobs = 0;
    std::size_t failures = 0;
    for (const auto& block : services.census->read(db).blocks) {
      jobs += block->jobs.size();
      failures +=
          static_cast<std::size_t>(std::ranges::count_if(block->diagnosed, &CountedJob::has_failures));
    }
    const PassingLogCounts logs = count_passing_logs(db);
    const Catalog& catalog = services.configs.shared_matcher().catalog();
    return json_response(
        {{"queue", {{"pending", queue.pending}, {"failed", queue.parked}, {"errors", errors}}},
         {"repositories", repositories},
         {"jobs", jobs},
         {"failures", failures},
         {"problems", count_problems(db)},
         {"passing_logs",
          {{"share", services.passing_logs.text()},
           {"read", logs.read},
           {"missing", logs.missing},
           {"left_out", logs.left_out}}},
         {"installation", services.is_demo ? Json() : encode_installation(services.settings)},
         {"dry_run", static_cast<bool>(services.print_dry_run)},
         {"demo", services.is_demo},
         {"version", REDHERRING_VERSION},
         {"catalog", {{"version", catalog.version()}, {"signatures", catalog.signatures().size()}}}});
  });
}

}  // namespace redherring
