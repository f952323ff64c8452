#pragma once

#include <string_view>

#include "config/settings.hpp"
#include "render/terminal.hpp"

namespace redherring {

/// Writes and flushes standard output. Throws std::system_error.
void print(std::string_view text);

/// "redherring: <message>" on standard error.
void print_error(std::string_view message);

/// Sends the log of a long-running command to standard error, a line for each event, with whatever looks
/// like a credential masked. It may be called again, before there are threads.
void start_logging(LogFormat format = LogFormat::text);

/// On for a terminal, unless NO_COLOR is set.
Colour output_colour();

/// Empty where it is not set.
std::string environment_variable(const char* name);

}  // namespace redherring
