#include "store/tables/census.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "json/diagnosis_json.hpp"
#include "read/output/hosts.hpp"
#include "read/runner_names.hpp"
#include "store/tables/nodes.hpp"
#include "store/tables/repositories.hpp"
#include "store/tables/test_results.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

constexpr std::int64_t block_size = 1024;  ///< As in db/0003_dashboard.sql.

bool is_hosted_machine(std::string_view hostname) {
  return hostname.starts_with("runnervm") || hostname.starts_with("fv-az");
}

std::string pool_of(const std::string& label_lines) {
  const std::string lower = to_lower(label_lines);
  std::vector<std::string_view> labels = split(lower, '\n');
  std::ranges::sort(labels);
  return fmt::format("{}", fmt::join(labels, ","));
}

void add_nodes(JobPlace& place, JobNodes nodes, Interner& intern) {
  std::erase_if(nodes.all, is_hosted_machine);
  std::erase_if(nodes.blamed, is_hosted_machine);
  for (const std::string& node : nodes.all) place.nodes.push_back(intern(host_key(node)));
  for (const std::string& node : nodes.blamed) place.blamed.push_back(intern(host_key(node)));
  place.has_node_down = nodes.has_node_down && !place.blamed.empty();
  if (std::ranges::equal(nodes.all, place.nodes, {}, {}, [](Interned key) { return *key; })) return;
  for (std::string& node : nodes.all) place.spellings.push_back(intern(std::move(node)));
}

JobPlace read_job_place(Row& row, Interner& intern) {
  const std::string host = row.text();
  const std::string runner_name = row.text();
  Runner runner{.kind = row.text(), .image = row.text(), .image_version = row.text(), .region = row.text()};
  JobNodes nodes = read_job_nodes(row);
  if (const std::string json = row.text(); !json.empty()) {
    runner = decode_diagnosis(Json::parse(json)).runner;
    nodes.all = distinct_nodes(runner.nodes);
  }

  JobPlace place{
      .host = intern(host),
      .runner = intern(host.empty() ? "" : runner_name),
      .image = intern(runner.image),
      .version = intern(runner.image_version.empty() ? "" : runner.image + ' ' + runner.image_version),
      .region = intern(runner.region),
      .is_hosted = runner.kind == "hosted" || is_hosted_runner(host) || is_hosted_machine(host),
      .cluster = intern(nodes.cluster)};
  if (!place.is_hosted) add_nodes(place, std::move(nodes), intern);
  return place;
}

/// Fills the block's `hits`, and returns those of each job by its key.
std::map<std::int64_t, std::span<const CountedHit>> read_block_hits(Connection& db, const Parameters& keys,
                                                                    Interner& intern, CensusBlock& block) {
  std::map<std::int64_t, std::size_t> counts;
  block.hits = db.all(
      "SELECT job_id, problem_id, verdict, has_recovered, signature FROM hits WHERE job_id >= $1 AND job_id "
      "< $2 ORDER BY "
      "job_id, ordinal",
      keys, [&](Row& row) {
        ++counts[row.integer()];
        return CountedHit{row.integer(), from_name<Verdict>(row.text()).value_or(Verdict::unknown),
                          row.flag(), intern(row.text())};
      });
  block.hits.shrink_to_fit();
  std::map<std::int64_t, std::span<const CountedHit>> by_job;
  std::span<const CountedHit> rest = block.hits;
  for (const auto& [key, count] : counts) {
    by_job[key] = rest.first(count);
    rest = rest.subspan(count);
  }
  return by_job;
}

std::shared_ptr<const CensusBlock> read_census_block(Connection& db, std::int64_t number, Interner& intern) {
  auto block = std::make_shared<CensusBlock>();
  const Parameters keys{number * block_size, (number + 1) * block_size};
  const auto hits = read_block_hits(db, keys, intern, *block);
  block->tests = load_counted_tests(db, keys, intern);
  block->jobs = db.all(
      R"(SELECT j.finished_at, j.repository_id, j.workflow, j.labels, j.name, j.host, j.runner_name,
                j.runner_kind, j.image, j.image_version, j.region, )" +
          std::string(job_node_columns) + R"(,
                CASE WHEN j.nodes IS NULL THEN d.diagnosis END, j.branch, j.id, j.run_id, j.attempt,
                d.job_id, j.workflow_file,
                CASE WHEN j.event LIKE 'pull_request%' THEN j.branch ELSE j.sha END, j.from_fork,
                j.finished_at - j.started_at
         FROM jobs j LEFT JOIN diagnoses d ON d.job_id = j.id
         WHERE j.id >= $1 AND j.id < $2 AND (j.is_counted = 1 OR d.job_id IS NOT NULL) ORDER BY j.id)",
      keys, [&](Row& row) {
        CountedJob job{row.time(),
                       intern(JobKind{row.integer(), intern(row.text()), intern(pool_of(row.text())),
                                      intern(row.text())}),
                       intern(read_job_place(row, intern)), intern(row.text())};
        job.cohorts = intern.cohorts_of(job.kind, job.place);
        if (const auto tests = block->tests.find(row.integer()); tests != block->tests.end())
          job.tests = &tests->second;
        const std::int64_t run_id = row.integer();
        const std::int64_t attempt = row.integer();
        if (attempt > 1) block->last_attempts[run_id] = std::max(block->last_attempts[run_id], attempt);
        if (const auto key = row.maybe_integer()) {
          job.diagnosis = &block->diagnoses.emplace_back(
              CountedDiagnosis{*key, hits.at(*key), intern(row.text()), std::hash<std::string>()(row.text()),
                               row.flag(), std::max(Duration(row.integer()), Duration()), run_id, attempt});
        }
        return job;
      });
  block->jobs.shrink_to_fit();
  // Most questions go through the failed jobs alone, which is far quicker where they lie together.
  std::ranges::stable_partition(block->jobs, [](const CountedJob& job) { return job.diagnosis != nullptr; });
  for (const CountedJob& job : block->jobs) {
    if (job.diagnosis != nullptr) block->diagnosed.push_back(&job);
    if (job.tests != nullptr) block->tested.push_back(&job);
  }
  return block;
}

}  // namespace

void touch_job(Connection& db, std::int64_t job_key) {
  db.run(R"(INSERT INTO job_blocks (block, version) VALUES ($1, 1)
            ON CONFLICT (block) DO UPDATE SET version = job_blocks.version + 1)",
         {job_key / block_size});
}

Census CensusCache::read(Connection& db) {
  Census census{.interner = interner_};
  const auto versions = db.all("SELECT block, version FROM job_blocks ORDER BY block", {}, [](Row& row) {
    return std::array{row.integer(), row.integer()};
  });
  {
    const std::scoped_lock lock(mutex_);
    for (const auto& [number, version] : versions) {
      Entry& entry = entries_[number];
      if (entry.version != version) entry = {version, read_census_block(db, number, *interner_)};
      census.blocks.push_back(entry.block);
    }
  }
  for (const Repository& repository : all_repositories(db)) census.repositories[repository.id] = repository;
  for (const std::int64_t id : db.all("SELECT id FROM problems WHERE is_overruled = 1", {}, &Row::integer))
    census.overruled_problems.insert(id);
  for (const std::int64_t id : db.all("SELECT id FROM problems WHERE state = 'regressed'", {}, &Row::integer))
    census.regressed_problems.insert(id);
  return census;
}

}  // namespace redherring
