/// History as a witness: what is known around a hit, and what it adds up to.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/diagnosis.hpp"
#include "model/job.hpp"

namespace redherring {

/// Another hit of the same problem.
struct OtherHit {
  Job job;
  bool is_on_same_pull_request = false;
};

struct Execution {
  Job job;
  bool is_same_problem = false;
};

/// What is stored around one hit.
struct Surroundings {
  std::vector<Execution> attempts;  ///< The jobs of its name in its run, itself included.
  std::vector<OtherHit> other_hits;
  bool is_on_pull_request = false;
  std::optional<Time> base_passed_at;  ///< When its job last passed on the base branch, before the hit.
  std::int64_t jobs_elsewhere = 0;     ///< Of its name, on other branches. Counted only where none was hit.
  std::string setup_change;            ///< A workflow or list of dependencies that its pull request changes.
  bool is_overruled = false;
};

struct Reason {
  std::string text;  ///< A sentence with its counts. What stands between backticks is a file's name.
  std::string url;   ///< Of the job that shows it, if one does.
};

enum class RerunOutcome { none, passed, failed_alike, failed_otherwise };

struct Assessment {
  Verdict verdict = Verdict::unknown;
  std::vector<Reason> reasons;
  bool is_intermittent = false;  ///< The job passed on the same commit.
  bool fails_on_base = false;
  bool has_witness = false;  ///< It struck a branch that is unrelated to this one, and no fork's.
  RerunOutcome rerun = RerunOutcome::none;
};

}  // namespace redherring
