#include "store/tables/census_blocks.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "json/diagnosis_json.hpp"
#include "read/output/hosts.hpp"
#include "read/runner_names.hpp"
#include "store/engine/compression.hpp"
#include "store/engine/packed_rows.hpp"
#include "store/tables/nodes.hpp"
#include "store/tables/test_results.hpp"
#include "util/digest.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

const std::string hits_of_block = R"(
    SELECT job_id, problem_id, verdict, has_recovered, signature FROM hits
    WHERE job_id >= $1 AND job_id < $2 ORDER BY job_id, ordinal)";

const std::string diagnoses_of_block = R"(
    SELECT j.id, j.workflow_file, CASE WHEN j.event LIKE 'pull_request%' THEN j.branch ELSE j.sha END,
           j.from_fork, j.finished_at - j.started_at, CASE WHEN j.nodes IS NULL THEN d.diagnosis END
    FROM diagnoses d JOIN jobs j ON j.id = d.job_id
    WHERE d.job_id >= $1 AND d.job_id < $2 AND j.id >= $1 AND j.id < $2)";

const std::string jobs_of_block = R"(
    SELECT j.id, j.is_counted, j.finished_at, j.branch, j.run_id, j.attempt,
           j.repository_id, j.workflow, j.labels, j.name,
           j.host, CASE WHEN j.host <> '' THEN j.runner_name END, j.runner_kind, j.image, j.image_version,
           j.region, )" + std::string(job_node_columns) +
                                  R"(
    FROM jobs j WHERE j.id >= $1 AND j.id < $2 ORDER BY j.id)";

/// Follows the queries by itself. Raise its number where `pack_block` alone changes.
const std::string& packed_layout() {
  static const std::string layout =
      "1 " + sha256(hits_of_block + diagnoses_of_block + jobs_of_block).substr(0, 16);
  return layout;
}

Parameters keys_of_block(std::int64_t number) {
  return {number * jobs_per_block, (number + 1) * jobs_per_block};
}

/// The hits as one text, and then each job. Its kind, its place and its diagnosis are a text each.
std::string pack_block(Connection& db, std::int64_t number) {
  const Parameters keys = keys_of_block(number);
  std::string bytes;
  std::string part;
  db.each(hits_of_block, keys, [&](Row& row) { pack_columns(part, row, "iitit"); });
  pack_text(bytes, part);

  std::map<std::int64_t, std::string> diagnoses;
  std::map<std::int64_t, Runner> old_runners;  // Release 0.1 kept them only in the diagnosis.
  db.each(diagnoses_of_block, keys, [&](Row& row) {
    const std::int64_t key = row.integer();
    pack_columns(diagnoses[key], row, "ttii");
    if (const std::string json = row.text(); !json.empty())
      old_runners[key] = decode_diagnosis(Json::parse(json)).runner;
  });

  db.each(jobs_of_block, keys, [&](Row& row) {
    const std::int64_t key = row.integer();
    const auto diagnosis = diagnoses.find(key);
    if (!row.flag() && diagnosis == diagnoses.end()) return;
    pack_integer(bytes, key - number * jobs_per_block);
    pack_columns(bytes, row, "itii");
    part.clear();
    pack_columns(part, row, "ittt");
    pack_text(bytes, part);
    part.clear();
    pack_columns(part, row, "ttttttttti");
    if (const auto old = old_runners.find(key); old != old_runners.end()) {
      const Runner& runner = old->second;
      for (const std::string& text : {runner.kind, runner.image, runner.image_version, runner.region})
        pack_text(part, text);
      for (const std::string& node : runner.nodes) pack_text(part, node);
    }
    pack_text(bytes, part);
    pack_text(bytes, diagnosis != diagnoses.end() ? std::string_view(diagnosis->second) : "");
  });
  return bytes;
}

std::optional<std::string> load_packed_block(Connection& db, BlockVersion block) {
  const auto stored =
      db.first("SELECT packed FROM packed_blocks WHERE block = $1 AND version = $2 AND layout = $3",
               {block.number, block.version, packed_layout()}, &Row::text);
  std::string bytes;
  return stored && decompress_blob(*stored, bytes) ? std::optional(std::move(bytes)) : std::nullopt;
}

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

JobKind unpack_kind(PackedRows& row, Interner& intern) {
  return {row.integer(), intern(row.text()), intern(pool_of(row.text())), intern(row.text())};
}

JobPlace unpack_place(PackedRows& row, Interner& intern) {
  const auto read_runner = [&] {
    return Runner{.kind = row.text(), .image = row.text(), .image_version = row.text(), .region = row.text()};
  };
  const std::string host = row.text();
  const std::string runner_name = row.text();
  Runner runner = read_runner();
  JobNodes nodes = read_job_nodes(row);
  if (row.has_more()) {
    runner = read_runner();
    while (row.has_more()) runner.nodes.push_back(row.text());
    nodes.all = distinct_nodes(runner.nodes);
  }

  JobPlace place{
      .host = intern(host),
      .runner = intern(runner_name),
      .image = intern(runner.image),
      .version = intern(runner.image_version.empty() ? "" : runner.image + ' ' + runner.image_version),
      .region = intern(runner.region),
      .is_hosted = runner.kind == "hosted" || is_hosted_runner(host) || is_hosted_machine(host),
      .cluster = intern(nodes.cluster)};
  if (!place.is_hosted) add_nodes(place, std::move(nodes), intern);
  return place;
}

/// Fills the block's `hits`, and returns those of each job by its key.
std::map<std::int64_t, std::span<const CountedHit>> unpack_hits(std::string_view bytes, Interner& intern,
                                                                CensusBlock& block) {
  std::map<std::int64_t, std::size_t> counts;
  for (PackedRows row(bytes); row.has_more();) {
    ++counts[row.integer()];
    block.hits.push_back({row.integer(), from_name<Verdict>(row.text()).value_or(Verdict::unknown),
                          row.flag(), intern(row.text())});
  }
  block.hits.shrink_to_fit();
  std::map<std::int64_t, std::span<const CountedHit>> by_job;
  std::span<const CountedHit> rest = block.hits;
  for (const auto& [key, count] : counts) {
    by_job[key] = rest.first(count);
    rest = rest.subspan(count);
  }
  return by_job;
}

}  // namespace

std::shared_ptr<const CensusBlock> CensusBlockReader::read(BlockVersion wanted) {
  std::optional<std::string> bytes = load_packed_block(db_, wanted);
  if (!bytes) bytes = pack_block(db_, wanted.number);
  PackedRows row(*bytes);
  const auto unpack_once = [&](auto& known, auto unpack) {
    const std::string_view packed = row.text_view();
    if (const auto found = known.find(packed); found != known.end()) return found->second;
    PackedRows columns(packed);
    return known.emplace(packed, intern_(unpack(columns, intern_))).first->second;
  };

  auto block = std::make_shared<CensusBlock>();
  const auto hits = unpack_hits(row.text_view(), intern_, *block);
  block->tests = load_counted_tests(db_, keys_of_block(wanted.number), intern_);
  block->jobs.reserve(jobs_per_block);
  for (Interned branch = intern_(""); row.has_more();) {
    const std::int64_t key = wanted.number * jobs_per_block + row.integer();
    const Time finished_at = row.time();
    if (const std::string_view name = row.text_view(); name != *branch) branch = intern_(std::string(name));
    const std::int64_t run_id = row.integer();
    const std::int64_t attempt = row.integer();
    if (attempt > 1) block->last_attempts[run_id] = std::max(block->last_attempts[run_id], attempt);

    CountedJob job{finished_at, unpack_once(kinds_, unpack_kind), unpack_once(places_, unpack_place), branch};
    if (const auto tests = block->tests.find(key); tests != block->tests.end()) job.tests = &tests->second;
    if (PackedRows more(row.text_view()); more.has_more()) {
      job.diagnosis = &block->diagnoses.emplace_back(
          CountedDiagnosis{key, hits.at(key), intern_(more.text()), std::hash<std::string>()(more.text()),
                           more.flag(), std::max(Duration(more.integer()), Duration()), run_id, attempt});
    }
    block->jobs.push_back(job);
  }
  block->jobs.shrink_to_fit();
  // Most of these look-ups miss the processor's cache. In a loop of their own, the waits overlap.
  for (CountedJob& job : block->jobs) job.cohorts = intern_.cohorts_of(job.kind, job.place);
  // Most questions go through the failed jobs alone, which is far quicker where they lie together.
  std::ranges::stable_partition(block->jobs, [](const CountedJob& job) { return job.diagnosis != nullptr; });
  for (const CountedJob& job : block->jobs) {
    if (job.diagnosis != nullptr) block->diagnosed.push_back(&job);
    if (job.tests != nullptr) block->tested.push_back(&job);
  }
  return block;
}

std::vector<PackedBlock> pack_changed_blocks(Connection& db, std::int64_t limit) {
  std::vector<PackedBlock> blocks = db.all(
      R"(SELECT b.block, b.version FROM job_blocks b
         LEFT JOIN packed_blocks p ON p.block = b.block AND p.version = b.version AND p.layout = $1
         WHERE p.block IS NULL AND b.block < (SELECT max(block) FROM job_blocks) ORDER BY b.block LIMIT $2)",
      {packed_layout(), limit}, [](Row& row) {
        return PackedBlock{{row.integer(), row.integer()}};
      });
  for (PackedBlock& block : blocks) block.compressed = compress_blob(pack_block(db, block.of.number));
  return blocks;
}

void save_packed_block(Connection& db, const PackedBlock& block) {
  db.run(R"(INSERT INTO packed_blocks (block, version, layout, packed) VALUES ($1, $2, $3, $4)
            ON CONFLICT (block) DO UPDATE SET version = $2, layout = $3, packed = $4)",
         {block.of.number, block.of.version, packed_layout(), Blob{block.compressed}});
}

}  // namespace redherring
