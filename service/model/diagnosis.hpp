/// What one job's log says. An empty string stands for "not known" throughout.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "model/batch_job.hpp"
#include "util/names.hpp"

namespace redherring {

/// Ordered so that, of several failed steps, the greatest verdict is the job's.
enum class Verdict { passed, flake, environment, unknown, code };

template <>
struct Names<Verdict> {
  static constexpr std::array words{"passed", "flake", "environment", "unknown", "code"};
};

constexpr bool blames_infrastructure(Verdict verdict) {
  return verdict == Verdict::flake || verdict == Verdict::environment;
}

enum class Role {
  cause,        ///< Starts a failure.
  consequence,  ///< May follow from another failure, and stands in for the cause where there is none.
  harmless,     ///< Looks alarming, and does not fail a run.
  marker,       ///< Tells which test is running, or which MPI; never reported.
  blocker,      ///< Reads like a failure of the program's own, and so stands in the way of an excuse.
};

template <>
struct Names<Role> {
  static constexpr std::array words{"cause", "consequence", "harmless", "marker", "blocker"};
};

/// Environment variables, in the order in which they were written.
using Variables = std::vector<std::pair<std::string, std::string>>;

/// The first value of that name, or an empty string.
inline std::string value_of(const Variables& variables, std::string_view name) {
  for (const auto& [key, value] : variables) {
    if (key == name) return value;
  }
  return {};
}

struct LogLine {
  std::int64_t number = 0;  ///< The file's own, from 1; 0 for an annotation.
  std::string text;

  bool operator==(const LogLine&) const = default;
};

enum class System { gnu_linux, macos, windows };

template <>
struct Names<System> {
  static constexpr std::array words{"linux", "macos", "windows"};
};

/// What started a job. `batch` is a scheduler, with no CI system around it.
enum class CiSystem { github, gitlab, batch };

template <>
struct Names<CiSystem> {
  static constexpr std::array words{"github", "gitlab", "batch"};
};

struct Fix {
  std::string summary;
  Variables env;
  std::string command;
  std::vector<std::string> stacks;  ///< The MPIs that it suits; empty for all.
  std::string cost;
  std::string proof;                  ///< With what it was seen to work; empty where it is not proved.
  bool is_safe = false;               ///< Its variables may be set for this fault without asking anyone.
  bool already_set = false;           ///< The failed step had `env` already.
  std::string pass_through;           ///< What else it takes for `env` to reach the step's program.
  std::vector<System> systems;        ///< Those that it suits; empty for all. Not stored.
  std::vector<Scheduler> schedulers;  ///< Likewise.
  std::optional<CiSystem> ci;  ///< The only one that it suits, or that of the job that it is offered for.
  /// It is built in and not safe, so only a person may apply it. Not stored.
  bool is_advice_only = false;
};

struct Cause {
  std::string signature;  ///< Empty where the verdict is `unknown`.
  std::string title;
  LogLine line;
};

/// A signature that matched and is not the cause.
struct Mention {
  std::string signature;
  std::string title;
  Role role = Role::consequence;  ///< `cause` marks a second, independent failure.
  std::optional<Verdict> verdict;
  std::int64_t line = 0;
  std::int64_t count = 0;
};

struct FailedStep {
  std::string header;
  std::string name;
  std::optional<std::int64_t> exit_code;
  Verdict verdict = Verdict::unknown;
};

struct Runner {
  std::string hostname;
  bool hostname_from_header = false;  ///< The runner wrote it, not a program under test.
  std::string name;
  std::vector<std::string> nodes;
  /// Those that the scheduler declared down or, without any, that a launcher could not reach.
  std::vector<std::string> nodes_at_fault;
  bool has_node_down = false;        ///< They are the scheduler's. Not stored.
  std::vector<std::string> origins;  ///< The hosts on which the causes arose. Not stored.
  std::string kind;                  ///< "hosted" or "self-hosted"
  std::string image;
  std::string image_version;
  std::string region;
  CiSystem ci = CiSystem::github;  ///< Also where the log does not tell.
};

/// Which tests a fault in MPI's start-up kept from running.
enum class TestsLost { all, some };

template <>
struct Names<TestsLost> {
  static constexpr std::array words{"all", "some"};
};

/// Where a step stood when it was timed out or cancelled.
struct Interruption {
  std::string last_test;
  std::optional<std::int64_t> silent_seconds;
};

/// The rule that decided a failure's verdict. docs/reference/verdicts.md explains each.
enum class Rule {
  excused,            ///< A fault of the machine or the set-up accounts for all that went wrong.
  error_in_code,      ///< No fault accounts for an error that blames the code.
  unknown_blame,      ///< The error is known, and may be either side's.
  earlier_failure,    ///< A fault struck, but something had failed before it.
  silent_tests,       ///< Most tests failed, and none printed why.
  evidence_missing,   ///< A part of the log could not be read, and may show another cause.
  no_signature,       ///< No signature knows the failure.
  reported_by_forge,  ///< The log does not show it; the forge does.
  no_failure_shown,   ///< The text shows no failure, and not how the job ended.
};

template <>
struct Names<Rule> {
  static constexpr std::array words{"excused",         "error-in-code",     "unknown-blame",
                                    "earlier-failure", "silent-tests",      "evidence-missing",
                                    "no-signature",    "reported-by-forge", "no-failure-shown"};
};

/// The part that an observation plays in a failure. The four in the middle are the rules by which a fault
/// accounts for it.
enum class Part { cause, same_message, listed_effect, test_result, followed, unexplained, survived };

template <>
struct Names<Part> {
  static constexpr std::array words{"cause",    "same-message", "listed-effect", "test-result",
                                    "followed", "unexplained",  "survived"};
};

/// An observation, and what the judge made of it.
struct Weighed {
  std::string signature;
  std::optional<Verdict> verdict;  ///< Empty for a blocker.
  LogLine line;
  std::int64_t count = 0;
  Part part = Part::unexplained;
  std::string fault;  ///< The signature that accounts for it, if one does.
};

/// One thing that failed in a job: a test or, outside tests, a command or a step. Every text that comes
/// from the log is cleaned, and its tokens are redacted. Of many with one fingerprint, only the first 20
/// have advice, observations, and evidence besides their cause.
struct Failure {
  std::string test;    ///< Empty outside tests.
  std::string parent;  ///< The test that runs it, as CTest's runs GoogleTest's.
  Verdict verdict = Verdict::unknown;
  std::optional<Rule> rule;  ///< Empty where an older release stored the failure.
  std::optional<Cause> cause;
  std::string signature;  ///< The one behind the cause, also where it leaves the verdict `unknown`.
  std::string explanation;
  std::vector<LogLine> evidence;
  std::vector<Fix> fixes;  ///< Best first.
  std::vector<std::string> references;
  /// Failures that share it are one problem, as are many tests that fail for one reason.
  std::string fingerprint;
  /// What release 0.1 keyed this failure by, where that differs. Stored problems and the markers in
  /// issues may still hold it. That release gave one key to all the ways in which a test can fail.
  std::string former_fingerprint;
  bool is_distinctive = false;  ///< Unrelated failures are unlikely to share the fingerprint.
  /// A key of the way in which it failed. One test can fail in several ways under one fingerprint, as on
  /// two different assertions. Empty where an older release stored the failure.
  std::string manner;
  std::int64_t tries = 1;  ///< How often it was tried, and failed, within the job.
  std::optional<FailedStep> step;
  std::optional<TestsLost> tests_lost;
  std::optional<Interruption> interruption;
  std::vector<Weighed> observations;  ///< For `classify --explain`. Not stored.
};

/// What one job's log says.
struct Diagnosis {
  std::string job;
  std::vector<Failure> failures;  ///< The gravest first. Empty where the job passed.
  /// What failed, and passed when it was tried again within the job. It has no part in the verdict.
  std::vector<Failure> recovered;
  /// What failed in a batch job whose script carried on, and exited with 0. Not stored.
  std::vector<Failure> tolerated;
  std::vector<Mention> also;  ///< What else matched, besides the gravest failure's cause.
  std::vector<FailedStep> failed_steps;
  /// Each is a sentence about a part of the log that could not be read, such as a line that was cut.
  std::vector<std::string> notices;
  Runner runner;
  std::optional<BatchJob> batch;  ///< Where the log has a scheduler's lines.
};

/// That of its gravest failure.
inline Verdict verdict_of(const Diagnosis& diagnosis) {
  return diagnosis.failures.empty() ? Verdict::passed : diagnosis.failures.front().verdict;
}

}  // namespace redherring
