#include "store/tables/nodes.hpp"

#include <set>

#include <fmt/format.h>

#include "read/output/hosts.hpp"
#include "read/runner_names.hpp"
#include "store/tables/census.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

std::vector<std::string> read_node_names(const std::string& lines) {
  if (lines.empty()) return {};
  const std::vector<std::string_view> names = split(lines, '\n');
  return distinct_nodes({names.begin(), names.end()});
}

/// The first or the last in the alphabet; empty without any.
std::string cluster_in_logs(Connection& db, const Repository& repository, const std::string& runner_name,
                            std::string_view order) {
  return db
      .first(fmt::format(R"(SELECT cluster_name FROM jobs
                            WHERE repository_id = $1 AND runner_name = $2 AND cluster_from_log = 1
                            ORDER BY cluster_name {} LIMIT 1)",
                         order),
             {repository.id, runner_name}, &Row::text)
      .value_or("");
}

}  // namespace

JobNodes read_job_nodes(Row& row) {
  return {row.text(), read_node_names(row.text()), read_node_names(row.text()), row.flag()};
}

std::vector<std::string> distinct_nodes(const std::vector<std::string>& names) {
  std::vector<std::string> nodes;
  std::set<std::string> keys;
  for (const std::string& name : names) {
    if (identifies_machine(name) && keys.insert(host_key(name)).second) nodes.emplace_back(short_name(name));
  }
  return nodes;
}

void save_nodes(Connection& db, std::int64_t job_key, const JobNodes& nodes) {
  db.run("UPDATE jobs SET cluster_name = $2, nodes = $3, blamed_nodes = $4, has_node_down = $5 WHERE id = $1",
         {job_key, nodes.cluster, fmt::format("{}", fmt::join(nodes.all, "\n")),
          fmt::format("{}", fmt::join(nodes.blamed, "\n")), nodes.has_node_down});
  touch_job(db, job_key);
}

void learn_cluster(Connection& db, const Repository& repository, const StoredJob& job) {
  const bool is_first = cluster_in_logs(db, repository, job.job.runner_name, "ASC").empty();
  db.run("UPDATE jobs SET cluster_from_log = 1 WHERE id = $1", {job.key});
  if (!is_first) return;
  for (const std::int64_t key :
       db.all(R"(UPDATE jobs SET cluster_name = $3
                 WHERE repository_id = $1 AND runner_name = $2 AND cluster_name = '' AND nodes <> '' RETURNING id)",
              {repository.id, job.job.runner_name, job.nodes.cluster}, &Row::integer))
    touch_job(db, key);
}

std::string learned_cluster(Connection& db, const Repository& repository, const std::string& runner_name) {
  const std::string first = cluster_in_logs(db, repository, runner_name, "ASC");
  return !first.empty() && first == cluster_in_logs(db, repository, runner_name, "DESC") ? first : "";
}

}  // namespace redherring
