/// The commands. Each returns its exit status, and may throw an error that main prints.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "config/settings.hpp"
#include "supervise/retry/retry_policy.hpp"

namespace redherring {

inline constexpr int exit_ok = 0;
inline constexpr int exit_failed = 1;
inline constexpr int exit_bad_input = 2;

using Paths = std::vector<std::string>;

enum class Format { terminal, json, markdown };

struct ClassifyOptions {
  Paths inputs;
  Paths baselines;
  Paths signature_folders;
  Format format = Format::terminal;
  bool explain = false;
  bool list_tests = false;
  std::optional<std::int64_t> exit_code;
  unsigned threads = 0;  ///< 0 for one per core.
};

int classify(const ClassifyOptions& options);

struct SlurmOptions {
  std::vector<std::string> ids;
  Format format = Format::terminal;
  std::string since;
  std::string repository;
  std::string user;
  std::string partition;
  std::string daemon_url;  ///< In place of the database.
};

int diagnose_slurm_jobs(const Flags& flags, const SlurmOptions& options);
int record_slurm_jobs(const Flags& flags, const SlurmOptions& options);

struct FixOptions {
  std::string workflow;
  std::string log;
  std::vector<std::string> jobs;  ///< In place of the names in the log.
  Paths signature_folders;
  bool write = false;
};

int fix_workflow(const FixOptions& options);

struct RunOptions {
  std::vector<std::string> command;
  RetryPolicy policy;
  std::optional<Duration> hang_after;
  Paths signature_folders;
};

/// Ends the process as the command ended.
int run_command(const RunOptions& options);

/// Runs until SIGTERM or SIGINT.
int serve(const Flags& flags);
int serve_demo(Flags flags);
int backfill(const Flags& flags, const std::string& repository, int days);
int reclassify(const Flags& flags);
int retry(const Flags& flags);
int backup(const Flags& flags, const std::string& file);
int copy_to(const Flags& flags, const std::string& target);

struct ReportOptions {
  std::string subject;  ///< A run's address, or OWNER/REPO.
  Paths logs;           ///< In its place, local logs or test reports.
  int days = 30;
};

int report(const Flags& flags, const ReportOptions& options);

int doctor(const Flags& flags, const std::vector<std::string>& repositories);

struct SetupOptions {
  std::string webhook_url;
  std::string organisation;
  std::string name;
  std::string folder;
  std::string listen = "127.0.0.1:0";
  bool allow_code_writes = false;
  bool comments_only = false;
};

int setup(const SetupOptions& options);

int list_signatures(const Paths& folders, Format format);
int show_signature(const Paths& folders, const std::string& id, Format format);
/// Tests the signatures of `folders`, or the built-in ones where there are none.
int test_signatures(const Paths& folders);
/// Prints a signature for the input's first `unknown` failure or, without one, its first failure.
int draft_signature_from(const Paths& folders, const std::string& input, const std::string& verdict);

}  // namespace redherring
