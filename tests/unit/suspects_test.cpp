#include "history/hosts/suspects.hpp"

#include <random>

#include <boost/math/distributions/hypergeometric.hpp>
#include <doctest/doctest.h>

#include "history/hosts/spread.hpp"
#include "render/host_wording.hpp"

namespace redherring {
namespace {

struct SimulatedJob {
  std::string host;
  int hour = 0;
  Verdict verdict = Verdict::passed;
  std::string name = "test";
  std::string pool = "gpu";
  std::vector<std::string> nodes;
  std::string version;
  std::string signature = "gpu-hardware-fault";
  std::size_t change = 0;
  bool from_fork = false;
  bool is_hosted = false;
  bool has_bug_too = false;
  std::string node_down;  ///< By the scheduler's word.
};

class Simulation {
 public:
  explicit Simulation(unsigned seed = 1) : random_(seed) {}

  void add(const SimulatedJob& job) { add(job, 1, 1, 1); }

  /// `jobs` like this one, `hours` apart, of which `hits` fail, evenly spread and the last among them.
  void add(const SimulatedJob& job, int hits, int jobs, int hours = 1) {
    add_each(job, jobs, hours, [&](int index) { return (index + 1) * hits / jobs > index * hits / jobs; });
  }

  void add_at_random(const SimulatedJob& job, unsigned percent, int jobs, int hours) {
    add_each(job, jobs, hours, [&](int) { return random_() % 100 < percent; });
  }

  std::mt19937& random() { return random_; }

  Selection all() {
    block_->diagnosed.clear();
    for (const CountedJob& job : block_->jobs) {
      if (job.diagnosis != nullptr) block_->diagnosed.push_back(&job);
    }
    return select(census_, {});
  }

  PlaceRecord record_of(const std::string& name) {
    const std::vector<PlaceRecord> records = judge_machines(all());
    const auto found = std::ranges::find(records, name, &PlaceRecord::name);
    REQUIRE(found != records.end());
    return *found;
  }

  /// With the nodes that stand out.
  std::set<std::string> accused() { return names_up_to(Health::stands_out); }
  std::set<std::string> suspects() { return names_up_to(Health::suspect); }

  std::set<std::string> names_up_to(Health health) {
    std::set<std::string> names;
    for (const PlaceRecord& record : judge_machines(all())) {
      if (record.health <= health) names.insert(record.name);
    }
    return names;
  }

 private:
  void add_each(const SimulatedJob& job, int jobs, int hours, const auto& fails) {
    const JobKind* kind = intern_(JobKind{1, intern_("CI"), intern_(job.pool), intern_(job.name)});
    const std::string image = job.version.empty() ? "" : "ubuntu";
    JobPlace place{.host = intern_(job.host),
                   .runner = intern_(job.host),
                   .image = intern_(image),
                   .version = intern_(image.empty() ? "" : image + ' ' + job.version),
                   .region = intern_(""),
                   .is_hosted = job.is_hosted,
                   .has_node_down = !job.node_down.empty(),
                   .cluster = intern_("")};
    for (const std::string& node : job.nodes) place.nodes.push_back(intern_(node));
    if (place.has_node_down) place.blamed = {intern_(job.node_down)};
    CountedJob counted{Time(std::chrono::hours(job.hour)), kind, intern_(place), intern_("main")};
    counted.cohorts = intern_.cohorts_of(kind, counted.place);
    for (int index = 0; index < jobs; ++index, counted.finished_at += std::chrono::hours(hours)) {
      counted.diagnosis = nullptr;
      if (job.verdict != Verdict::passed && fails(index)) {
        const std::size_t key = block_->jobs.size() + 1;
        auto& hits = hits_.emplace_back();
        if (job.has_bug_too)
          hits.push_back({.problem_id = 2, .verdict = Verdict::code, .signature = intern_("segfault")});
        hits.push_back({.problem_id = 1, .verdict = job.verdict, .signature = intern_(job.signature)});
        counted.diagnosis = &block_->diagnoses.emplace_back(CountedDiagnosis{
            .hits = hits, .change = job.change != 0 ? job.change : key, .from_fork = job.from_fork});
      }
      block_->jobs.push_back(counted);
    }
  }

  std::mt19937 random_;
  std::deque<std::vector<CountedHit>> hits_;
  Interner intern_;
  std::shared_ptr<CensusBlock> block_ = std::make_shared<CensusBlock>();
  Census census_{.blocks = {block_}};
};

/// 19 hosts with 9 hits in 760 jobs.
struct HealthyPool : Simulation {
  HealthyPool() {
    for (int host = 0; host < 19; ++host)
      add({"ok-" + std::to_string(host), 0, Verdict::flake}, host < 9 ? 1 : 0, 40);
  }
};

/// More with REDHERRING_TRIALS, which also prints the counts.
class Trials {
 public:
  Trials(const std::function<void(Simulation&)>& fill, int usual, Health mildest = Health::stands_out) {
    for (int trial = 0; trial < (wanted_ != nullptr ? std::stoi(wanted_) : usual); ++trial) {
      Simulation simulation(static_cast<unsigned>(trial));
      fill(simulation);
      accused_.push_back(simulation.names_up_to(mildest));
    }
  }

  /// Of the trials in which `holds` is true of the names that were accused.
  double share(const std::function<bool(const std::set<std::string>&)>& holds) const {
    const auto count = std::ranges::count_if(accused_, holds);
    if (wanted_ != nullptr) MESSAGE(count << " of " << accused_.size());
    return static_cast<double>(count) / static_cast<double>(accused_.size());
  }

 private:
  const char* wanted_ = std::getenv("REDHERRING_TRIALS");  // NOLINT(concurrency-mt-unsafe): no threads
  std::vector<std::set<std::string>> accused_;
};

double share_of_trials(const std::function<void(Simulation&)>& fill,
                       const std::function<bool(const std::set<std::string>&)>& holds) {
  return Trials(fill, 200).share(holds);
}

/// Over 27 days, so that the latest week is judged too.
auto two_hundred_hosts(unsigned percent_of_first, int jobs_of_first) {
  return [=](Simulation& simulation) {
    simulation.add_at_random({"0", 0, Verdict::flake}, percent_of_first, jobs_of_first,
                             16 * 40 / jobs_of_first);
    for (int host = 1; host < 200; ++host)
      simulation.add_at_random({std::to_string(host), 0, Verdict::flake}, 2, 40, 16);
  };
}

TEST_CASE("simulation: a host that fails at 30% among 200 at 2% is found") {
  CHECK(share_of_trials(two_hundred_hosts(30, 40), [](const auto& names) { return names.contains("0"); }) >=
        0.95);
}

TEST_CASE("a flake beside a bug counts against its host, and the job counts once") {
  HealthyPool pool;
  pool.add({.host = "bad", .verdict = Verdict::flake, .has_bug_too = true}, 12, 40);
  const PlaceRecord record = pool.record_of("bad");
  CHECK(record.health == Health::suspect);
  CHECK(record.hits == 12);
  CHECK(record.infrastructure_hits == 12);
  CHECK(record.comparison.value().own.jobs == 40);
  CHECK(record.signatures.size() == 2);
}

TEST_CASE("simulation: with no bad host, one is seldom accused") {
  CHECK(share_of_trials(two_hundred_hosts(2, 40), [](const auto& names) { return !names.empty(); }) <= 0.05);
}

TEST_CASE("simulation: a host with ten times the jobs is not accused") {
  CHECK(share_of_trials(two_hundred_hosts(2, 400), [](const auto& names) { return names.contains("0"); }) <=
        0.001);
}

TEST_CASE("simulation: a bad compute node is accused, and not the only login node that sends jobs to it") {
  const auto cluster = [](Simulation& simulation) {
    for (int node = 0; node < 50; ++node) {
      simulation.add_at_random({.host = node < 5 ? "login-1" : "login-2",
                                .verdict = Verdict::flake,
                                .nodes = {"cn" + std::to_string(node)}},
                               node == 0 ? 30 : 2, 40, 16);
    }
  };
  CHECK(share_of_trials(cluster, [](const auto& names) {
          return names.contains("login-1") || names.contains("login-2");
        }) == 0);
  CHECK(share_of_trials(cluster, [](const auto& names) { return names.contains("cn0"); }) >= 0.95);
}

enum class Allocation { scattered, neighbours };

/// 200 nodes with 40 jobs each on average, of 1 to 16 nodes, over 27 days. No log names a node.
auto two_hundred_nodes(Allocation allocation, const std::set<std::string>& bad) {
  return [=](Simulation& simulation) {
    constexpr int jobs = 200 * 40 * 2 / 17;
    std::mt19937& random = simulation.random();
    for (int index = 0; index < jobs; ++index) {
      const std::size_t size = 1 + random() % 16;
      std::set<std::string> nodes;
      for (auto node = random(); nodes.size() < size;
           node = allocation == Allocation::scattered ? random() : node + 1)
        nodes.insert(std::to_string(node % 200));
      const bool is_struck = std::ranges::any_of(bad, [&](const auto& node) { return nodes.contains(node); });
      simulation.add_at_random(
          {.hour = index * 27 * 24 / jobs, .verdict = Verdict::flake, .nodes = {nodes.begin(), nodes.end()}},
          is_struck ? 30 : 2, 1, 0);
    }
  };
}

/// The shares of trials in which all the bad nodes were accused, and in which a sound one was.
std::pair<double, double> found_and_wronged(Allocation allocation, const std::set<std::string>& bad) {
  const Trials trials(two_hundred_nodes(allocation, bad), 100);
  const double found = trials.share([&](const auto& names) { return std::ranges::includes(names, bad); });
  return {found, trials.share([&](const auto& names) { return !std::ranges::includes(bad, names); })};
}

TEST_CASE("simulation: a bad node is found from the allocations alone, and its companions are not accused") {
  const auto [found, wronged] = found_and_wronged(Allocation::scattered, {"77"});
  CHECK(found >= 0.9);
  CHECK(wronged <= 0.05);
}

TEST_CASE("simulation: where jobs of several nodes fail alike, a node is seldom accused") {
  CHECK(found_and_wronged(Allocation::scattered, {}).second <= 0.05);
}

TEST_CASE(
    "simulation: among neighbours that share most jobs, the bad node is listed, and no other is suspect") {
  CHECK(found_and_wronged(Allocation::neighbours, {"77"}).first >= 0.85);
  const Trials suspects(two_hundred_nodes(Allocation::neighbours, {"77"}), 100, Health::suspect);
  CHECK(suspects.share([](const auto& names) { return names.size() > names.count("77"); }) <= 0.05);
}

TEST_CASE("simulation: two bad nodes are both found") {
  const auto [found, wronged] = found_and_wronged(Allocation::scattered, {"77", "150"});
  CHECK(found >= 0.75);
  CHECK(wronged <= 0.05);
}

/// 20 nodes, in pairs that have each passed 20 jobs.
struct HealthyNodes : Simulation {
  HealthyNodes() {
    for (int pair = 0; pair < 10; ++pair)
      add({.nodes = {"a" + std::to_string(pair), "b" + std::to_string(pair)}}, 0, 20);
  }
};

TEST_CASE_FIXTURE(HealthyNodes, "nodes that always ran together are not told apart, until they run apart") {
  add({.verdict = Verdict::flake, .nodes = {"x", "y"}}, 12, 20);
  CHECK(suspects().empty());
  CHECK(accused() == std::set<std::string>{"x", "y"});
  CHECK(record_of("x").alike == std::set<std::string>{"y"});
  add({.nodes = {"x"}}, 0, 8);
  CHECK(accused() == std::set<std::string>{"y"});
  CHECK(record_of("y").health == Health::suspect);
  CHECK(record_of("x").explained_by == "y");
}

TEST_CASE_FIXTURE(HealthyNodes, "a companion that also fails on its own stays suspect") {
  add({.verdict = Verdict::flake, .nodes = {"x", "y"}}, 10, 10);
  add({.verdict = Verdict::flake, .nodes = {"x"}}, 20, 20);
  add({.verdict = Verdict::flake, .nodes = {"y"}}, 12, 12);
  CHECK(suspects() == std::set<std::string>{"x", "y"});
}

TEST_CASE_FIXTURE(HealthyNodes, "a node that was declared down is excluded until it has proved sound") {
  add({.hour = 30, .verdict = Verdict::flake, .nodes = {"a0", "b0"}, .node_down = "b0"});
  add({.hour = 31, .nodes = {"b0"}}, 0, 5);
  CHECK(accused() == std::set<std::string>{"b0"});
  add({.hour = 40, .nodes = {"b0"}}, 0, 15, 24);
  CHECK(accused().empty());
}

TEST_CASE_FIXTURE(HealthyNodes,
                  "where many nodes were declared down, those that are back at work are not excluded") {
  for (const std::string node : {"a0", "a1", "a2", "a3", "a4"}) {
    add({.hour = 30, .verdict = Verdict::flake, .nodes = {node}, .node_down = node});
    if (node != "a4") add({.hour = 31, .nodes = {node}});
  }
  CHECK(accused() == std::set<std::string>{"a4"});
}

TEST_CASE("the exact test agrees with the hypergeometric distribution") {
  const boost::math::hypergeometric_distribution<> one(21, 40, 800);
  CHECK(chance_of_excess({{{6, 40}, {15, 760}}}) / cdf(complement(one, 5)) == doctest::Approx(1));
  // Two strata: all 2 + 3 hits fall on the one job in ten, and on the three in twenty.
  CHECK(chance_of_excess({{{1, 1}, {1, 9}}, {{3, 3}, {0, 17}}}) * 5 * 1140 == doctest::Approx(1));
  CHECK(rate_interval({12, 40}).low == doctest::Approx(0.16563).epsilon(0.0001));
  CHECK(rate_interval({12, 40}).high == doctest::Approx(0.46532).epsilon(0.0001));
}

TEST_CASE_FIXTURE(HealthyPool, "a suspect comes with its counts, and other pools are left out") {
  add({"gpu-07", 0, Verdict::flake}, 12, 40);
  add({.host = "cpu-1", .verdict = Verdict::flake, .pool = "cpu"}, 30, 40);
  CHECK(suspects() == std::set<std::string>{"gpu-07"});
  CHECK(describe_comparison("gpu-07", record_of("gpu-07").findings.at(0)) ==
        "gpu-07: 12 of 40 jobs; the rest of its pool: 9 of 760");
  CHECK(record_of("cpu-1").health == Health::uncompared);
}

TEST_CASE_FIXTURE(HealthyPool, "a host is not accused for taking the flakiest job") {
  add({"big", 0, Verdict::flake, "stress"}, 20, 60);
  add({"ok-0", 0, Verdict::flake, "stress"}, 3, 10);
  CHECK(suspects().empty());
}

TEST_CASE_FIXTURE(HealthyPool, "one signature accuses a host whose total is lost among other failures") {
  for (int host = 0; host < 19; ++host)
    add({.host = "ok-" + std::to_string(host), .verdict = Verdict::flake, .signature = "download-failed"}, 20,
        40);
  add({.host = "gpu-07", .verdict = Verdict::flake, .signature = "verbs-adapter-down"}, 8, 40);
  CHECK(record_of("gpu-07").findings.at(0).signature == "verbs-adapter-down");
}

TEST_CASE_FIXTURE(HealthyPool, "forks and GitHub's own machines accuse no host") {
  add({.host = "gpu-07", .verdict = Verdict::flake, .from_fork = true}, 30, 40);
  add({.host = "runnervm4k2pq", .verdict = Verdict::flake, .is_hosted = true}, 30, 40);
  CHECK(suspects().empty());
}

TEST_CASE_FIXTURE(HealthyPool, "failures in code cluster apart, and only across changes") {
  add({"gpu-07", 0, Verdict::code}, 12, 40);
  add({.host = "gpu-08", .verdict = Verdict::code, .change = 99'999}, 12, 40);
  CHECK(suspects().empty());
  CHECK(record_of("gpu-07").cluster);
  CHECK_FALSE(record_of("gpu-08").cluster);
}

TEST_CASE_FIXTURE(HealthyPool, "a suspect recovers, and is found again when it relapses") {
  add({"gpu-07", 0, Verdict::flake}, 12, 40);
  add({"gpu-07", 40}, 0, 15, 6);
  CHECK(record_of("gpu-07").health == Health::suspect);
  add({"gpu-07", 130}, 0, 20, 1);
  CHECK(record_of("gpu-07").health == Health::recovered);
  add({"gpu-07", 150}, 0, 2000, 1);
  add({"ok-0", 150, Verdict::flake}, 60, 2400, 1);
  add({"gpu-07", 2500, Verdict::flake}, 16, 40, 1);
  CHECK(record_of("gpu-07").health == Health::suspect);
  CHECK(record_of("gpu-07").findings.at(0).since);
}

TEST_CASE_FIXTURE(HealthyPool, "a node that only failures name has counts and no rate") {
  add({.host = "ok-0", .verdict = Verdict::flake, .nodes = {"cn17"}}, 9, 9);
  add({.host = "ok-0", .verdict = Verdict::flake, .nodes = {"cn03"}}, 2, 2);
  CHECK(suspects().empty());
  CHECK(record_of("cn17").health == Health::stands_out);
  CHECK_FALSE(record_of("cn17").is_rated);
  CHECK(record_of("cn03").health == Health::uncompared);
}

TEST_CASE("where nothing has a rate, nothing is suspect") {
  Simulation simulation;
  simulation.add({.host = "runnervm4k2pq", .verdict = Verdict::flake, .is_hosted = true}, 9, 9);
  CHECK(simulation.record_of("runnervm4k2pq").health == Health::uncompared);
}

TEST_CASE("a problem began with an image only if it came with it, and never struck the one before") {
  const auto onset = [](int old_hits, int quiet_jobs) {
    Simulation simulation;
    simulation.add({.verdict = Verdict::environment, .version = "1"}, old_hits, 100);
    simulation.add({.hour = 100, .version = "2"}, 0, quiet_jobs);
    simulation.add({.hour = 100 + quiet_jobs, .verdict = Verdict::environment, .version = "2"}, 10, 20);
    return find_image_onset(simulation.all());
  };
  CHECK(onset(0, 0).value().previous_version == "1");
  CHECK_FALSE(onset(1, 0));
  CHECK_FALSE(onset(0, 50));
}

}  // namespace
}  // namespace redherring
