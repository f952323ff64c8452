#pragma once

#include <string>
#include <vector>

namespace redherring {

struct ProgramResult {
  bool has_succeeded = false;
  std::string output;
  std::string errors;
};

/// Runs a program from the PATH to its end, with no shell. `settings`, as "NAME=value", take precedence over
/// our own environment. Throws std::system_error where it cannot be started.
ProgramResult run_program(std::vector<std::string> command, std::vector<std::string> settings);

}  // namespace redherring
