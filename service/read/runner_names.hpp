/// What a runner's name tells about it.
#pragma once

#include <string_view>

namespace redherring {

/// Whether this is the name of one of a CI system's own runners.
bool is_hosted_runner(std::string_view runner_name);

/// False for a runner that is created for one job.
bool is_reusable_runner(std::string_view runner_name);

/// Whether a runner made up this name for one job's container or machine.
bool is_throw_away_host(std::string_view hostname);

/// False for `localhost`, a container's id and other names that unrelated machines share.
bool identifies_machine(std::string_view hostname);

}  // namespace redherring
