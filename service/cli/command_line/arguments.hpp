/// What the files that declare the commands share.
#pragma once

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "cli/commands.hpp"

namespace redherring {

/// What the command line is parsed into. The chosen command's callback sets `status`.
struct Arguments {
  ClassifyOptions classify;
  SlurmOptions slurm;
  FixOptions fix;
  RunOptions run;
  Flags flags;
  SetupOptions setup;
  ReportOptions report;
  std::string repository;
  std::vector<std::string> repositories;
  int days = 30;
  bool is_demo = false;
  Paths signature_folders;
  Paths tested_folders;
  Format format = Format::terminal;
  std::string target;
  std::string id;
  std::string log;
  std::string verdict = "code";
  std::vector<std::string> typed_words;
  int status = exit_ok;
};

CLI::Option* add_format(CLI::App& command, const std::string& flag, Format format, Arguments& arguments,
                        const std::string& description);
void add_signatures_option(CLI::App& command, Paths& folders);
/// A command that uses the daemon's settings and database.
CLI::App& add_database_command(CLI::App& app, Arguments& arguments, const std::string& name,
                               const std::string& description);

// job_commands.cpp
void add_classify(CLI::App& app, Arguments& arguments);
void add_slurm(CLI::App& app, Arguments& arguments);
void add_run(CLI::App& app, Arguments& arguments);
void add_fix(CLI::App& app, Arguments& arguments);
/// Takes what `run` is to run out of the words, and leaves a stand-in. CLI11 would split "[a,b]" in two.
std::vector<std::string> take_command_to_run(const CLI::App& app, std::vector<std::string>& words);

// daemon_commands.cpp
void add_serve(CLI::App& app, Arguments& arguments);
void add_report(CLI::App& app, Arguments& arguments);
void add_setup(CLI::App& app, Arguments& arguments);
void add_maintenance(CLI::App& app, Arguments& arguments);

// signature_commands.cpp
void add_signatures(CLI::App& app, Arguments& arguments);

}  // namespace redherring
