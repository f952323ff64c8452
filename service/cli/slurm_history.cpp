#include <functional>

#include <fmt/core.h>
#include <spdlog/spdlog.h>
#include <unistd.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/daemon_catalog.hpp"
#include "cli/send_upload.hpp"
#include "cli/upgraded_database.hpp"
#include "daemon/recording/upload.hpp"
#include "read/batch/messages.hpp"
#include "read/bytes/clean.hpp"
#include "read/input_error.hpp"
#include "slurm/cluster.hpp"
#include "slurm/job_text.hpp"
#include "util/file.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

/// Throws InputError for a log that is refused.
using Recorder = std::function<void(const Upload&)>;

Upload upload_for(const SlurmAttempt& attempt, const std::string& repository) {
  constexpr std::size_t max_name_bytes = 200;
  const bool has_passed = slurm_state(attempt.state) == BatchState::completed;
  // A requeued job keeps its id, and ids start again from 1.
  const std::string id =
      fmt::format("slurm-{}-{}-{}", attempt.cluster, attempt.id, format_time(*attempt.started_at));
  return {.repository = repository,
          .job = {.id = id,
                  .name = shorten(squeeze(clean(attempt.name)), max_name_bytes),
                  .conclusion = has_passed ? Conclusion::success : Conclusion::failure,
                  .workflow = attempt.partition,
                  .started_at = attempt.started_at,
                  .finished_at = std::max(*attempt.started_at, attempt.ended_at.value_or(Time()))},
          .cluster = attempt.cluster};
}

void record_attempt(const AttemptText& text, Upload upload, const Recorder& record) {
  for (const std::string& notice : text.notices)
    print_error(fmt::format("job {}: {}", text.attempt.id, notice));
  const File file = temporary_file();
  upload.descriptor = fileno(file.get());
  read_text(text, [&](std::string_view bytes) { append(file, bytes); });
  lseek(*upload.descriptor, 0, SEEK_SET);
  try {
    record(upload);
  } catch (const InputError& error) {
    if (text.parts.empty()) throw;
    record_attempt({text.attempt, {}, {fmt::format("Its output was left out: {}.", error.what())}}, upload,
                   record);
  }
}

void record_history(const SlurmOptions& options, const Recorder& record) {
  std::int64_t passed = 0;
  std::int64_t failed = 0;
  std::int64_t left_out = 0;
  for (const SlurmJob& job : list_slurm_jobs({options.since, options.user, options.partition})) {
    for (const AttemptText& text : find_texts(job)) {
      const std::optional<BatchState> state = slurm_state(text.attempt.state);
      if (!state || state == BatchState::cancelled) {
        ++left_out;
        continue;
      }
      // Of a job that passed, only the record is needed, for its nodes.
      record_attempt(state == BatchState::completed ? AttemptText{text.attempt} : text,
                     upload_for(text.attempt, options.repository), record);
      ++(state == BatchState::completed ? passed : failed);
    }
  }
  print(fmt::format("Recorded {} in {}: {} passed, and {} failed.\n", counted(passed + failed, "job"),
                    options.repository, passed, failed));
  if (left_out > 0) print(fmt::format("Left out {} that had not ended, or had been cancelled.\n", left_out));
}

}  // namespace

int record_slurm_jobs(const Flags& flags, const SlurmOptions& options) {
  if (!is_project_path(options.repository))
    throw std::runtime_error("--repo: expected a name such as lab/ocean");
  if (!options.daemon_url.empty()) {
    UploadSender sender(options.daemon_url, environment_variable("REDHERRING_API_TOKEN"));
    record_history(options, [&](const Upload& upload) { sender.send(upload); });
    return exit_ok;
  }
  spdlog::set_level(spdlog::level::off);
  const Settings settings = read_settings(flags, environment_variable);
  UpgradedDatabase database(settings.database, Opener::command);
  ConfigCache configs(database, load_daemon_catalog(database, settings, IfUnreadable::warn), system_time);
  const Services services{.database = database, .configs = configs, .clock = system_time};
  record_history(options, [&](const Upload& upload) { record_upload(services, upload); });
  return exit_ok;
}

}  // namespace redherring
