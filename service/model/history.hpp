/// What is stored about jobs, problems and the issues that track them.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/conversation.hpp"
#include "model/diagnosis.hpp"
#include "model/job.hpp"
#include "model/problem.hpp"

namespace redherring {

/// The compute nodes of a job, by their short names as its scheduler spells them.
struct JobNodes {
  std::string cluster;  ///< In lower case; empty where nobody has named it.
  std::vector<std::string> all;
  std::vector<std::string> blamed;  ///< Those that its log singles out. Without any, all share its hits.
  bool has_node_down = false;       ///< The scheduler itself says that `blamed` failed.
};

struct StoredJob {
  std::int64_t key = 0;  ///< The database's own id.
  std::string repository;
  Job job;
  std::string host;          ///< What it is grouped by; empty where nothing identifies a machine.
  bool is_counted = true;    ///< False if cancelled, a gate, or of a workflow that is not watched.
  bool is_imported = false;  ///< It is history, and starts no comment.
  std::string own_host;      ///< For a failed job: as it alone shows it, without other repositories.
  std::string catalog_version;
  /// Its diagnosis with only the gravest failure, since there may be thousands: its hits tell of the
  /// others. Null unless its log has been read, and shows a failure or one that it recovered from.
  std::shared_ptr<const Diagnosis> outline;
  JobNodes nodes;

  [[nodiscard]] bool has_failures() const { return outline && !outline->failures.empty(); }
};

/// One problem in one job. Many tests that fail for one reason are one hit.
struct Hit : StoredJob {
  static constexpr std::int64_t max_named_tests = 50;

  std::int64_t problem_id = 0;
  Failure failure;  ///< The first of the job's failures of this problem.
  std::int64_t failure_count = 1;
  std::vector<std::string> tests;  ///< The first of the tests that failed so.
  bool has_recovered = false;      ///< Each of them passed when it was tried again within the job.
};

struct JobWithHits : StoredJob {
  std::vector<Hit> hits;  ///< The gravest first. Empty unless it failed and its log has been read.
};

struct Tally {
  std::string name;
  std::int64_t hits = 0;
};

/// How often and where a problem has struck its repository in a period.
struct ProblemHistory {
  std::int64_t hits = 0;
  std::int64_t jobs = 0;  ///< All that passed or failed.
  Time since;             ///< When the first of those ended.
  std::vector<Tally> hosts;
  std::vector<Hit> latest_hits;
  std::vector<Issue> issues;  ///< Those that hold its failure, the original first.
  Problem problem;
};

}  // namespace redherring
