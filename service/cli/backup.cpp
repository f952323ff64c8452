#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "store/engine/copy.hpp"
#include "supervise/signals.hpp"

namespace redherring {

int backup(const Flags& flags, const std::string& file) {
  SignalQueue signals;
  const std::stop_source stop;
  const ExitOnSignal exit_on_signal(signals, {}, {}, stop);
  back_up_database(read_settings(flags, environment_variable).database, parse_database(file),
                   stop.get_token());
  print("wrote " + file + '\n');
  return exit_ok;
}

}  // namespace redherring
