#include <clocale>
#include <exception>

#include "cli/command_line/command_line.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"

int main(int argc, char** argv) {
  // libarchive converts the names in a zip to the locale's character set.
  static_cast<void>(std::setlocale(LC_CTYPE, "C.UTF-8"));  // NOLINT(concurrency-mt-unsafe): no threads yet
  try {
    return redherring::run_command_line(argc, argv);
  } catch (const std::exception& error) {
    redherring::print_error(error.what());
    return redherring::exit_bad_input;
  }
}
