#pragma once

namespace redherring {

/// Parses the command line, and runs the command that it names. Returns the exit status.
int run_command_line(int argc, char** argv);

}  // namespace redherring
